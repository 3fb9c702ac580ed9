// Finding, tapping and reading on any screen, by test id. A space in an id means "inside".

import type { CDPSession, Locator, Page } from "@playwright/test";
import type { Bridge } from "./bridge";
import { expect } from "./fixtures";

/** The element with the last test id, inside those before it. */
export function within(page: Page, ...ids: string[]): Locator {
  const [outer = "", ...inner] = ids.flatMap((id) => id.split(" "));
  return inner.reduce((found, id) => found.getByTestId(id), page.getByTestId(outer));
}

export function named(page: Page, id: string, text: string): Locator {
  return page.getByTestId(id).filter({ hasText: text });
}

/** Clicks each in turn. */
export async function tap(page: Page, ...ids: string[]): Promise<void> {
  for (const id of ids) await within(page, id).click();
}

/** Clicks so many times before the page can draw or answer any. */
export function tapFast(target: Locator, times: number): Promise<void> {
  return target.evaluate((button: HTMLElement, times) => {
    for (let count = 0; count < times; count++) button.click();
  }, times);
}

/** Clicks each, and waits for it to show as chosen. */
export async function choose(page: Page, ...ids: string[]): Promise<void> {
  for (const id of ids) {
    await page.getByTestId(id).click();
    await expect(page.getByTestId(id)).toBeChecked();
  }
}

/** Compares the texts of elements, by test id. */
export async function expectFigures(page: Page, figures: Record<string, string>): Promise<void> {
  for (const [id, text] of Object.entries(figures)) {
    // As a list it waits for exactly one match. A lone text fails at once while an older screen still shows two.
    await expect(within(page, id), id).toHaveText([text]);
  }
}

/** Kills the backend and opens the same page on a new one. */
export async function restart(page: Page, bridge: Bridge): Promise<void> {
  const url = page.url();
  await page.goto("about:blank");
  await bridge.restart();
  await page.goto(url);
}

interface Point {
  x: number;
  y: number;
}

export async function centre(target: Locator): Promise<Point> {
  await target.scrollIntoViewIfNeeded();
  // A press where the last tap fell would be taken for the second of a double tap.
  await expect(target.page().locator(".tap-shield:visible")).toHaveCount(0);
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Real touch events, through Chromium's own input pipeline. */
export class Finger {
  private at: Point = { x: 0, y: 0 };

  private constructor(private readonly browser: CDPSession) {}

  static async on(page: Page): Promise<Finger> {
    return new Finger(await page.context().newCDPSession(page));
  }

  async down(at: Point): Promise<void> {
    this.at = at;
    await this.send("touchStart", [at]);
  }

  async slide(to: Point): Promise<void> {
    const from = this.at;
    for (let share = 0.125; share <= 1; share += 0.125) {
      this.at = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      await this.send("touchMove", [this.at]);
    }
  }

  jump(to: Point): Promise<void> {
    this.at = to;
    return this.send("touchMove", [to]);
  }

  joinedBy(second: Point): Promise<void> {
    return this.send("touchStart", [this.at, second]);
  }

  up(): Promise<void> {
    return this.send("touchEnd", []);
  }

  cancel(): Promise<void> {
    return this.send("touchCancel", []);
  }

  private async send(type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel", points: Point[]): Promise<void> {
    await this.browser.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((at, id) => ({ ...at, id })) });
  }
}

/** Gives the page a wake lock that says how it stands in `data-lock` on the root. */
export async function watchWakeLock(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const mark = (state: string): void => document.documentElement.setAttribute("data-lock", state);
    const request = async (): Promise<object> => {
      mark("held");
      return { release: async () => mark("released") };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
}
