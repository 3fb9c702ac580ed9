// These functions find, tap and read elements by test id. In an id, "a b" means the element b inside a.

import type { CDPSession, Locator, Page } from "@playwright/test";
import type { Bridge } from "./bridge";
import { expect } from "./fixtures";

/** Locates the element with the last test id, inside the elements with the ids before it. */
export function within(page: Page, ...ids: string[]): Locator {
  const [outer = "", ...inner] = ids.flatMap((id) => id.split(" "));
  return inner.reduce((locator, id) => locator.getByTestId(id), page.getByTestId(outer));
}

export function withText(page: Page, id: string, text: string): Locator {
  return page.getByTestId(id).filter({ hasText: text });
}

/** Clicks each element in turn. */
export async function tap(page: Page, ...ids: string[]): Promise<void> {
  for (const id of ids) await within(page, id).click();
}

/** Clicks several times in one task, before the page can render or get a response for any of the clicks. */
export function tapFast(target: Locator, times: number): Promise<void> {
  return target.evaluate((button: HTMLElement, times) => {
    for (let count = 0; count < times; count++) button.click();
  }, times);
}

/** Clicks each element in turn, and waits until it is checked. */
export async function choose(page: Page, ...ids: string[]): Promise<void> {
  for (const id of ids) {
    await page.getByTestId(id).click();
    await expect(page.getByTestId(id)).toBeChecked();
  }
}

/** Checks the text of each element. The keys are test ids. */
export async function expectTexts(page: Page, texts: Record<string, string>): Promise<void> {
  for (const [id, text] of Object.entries(texts)) {
    // Given a list, Playwright waits for exactly one match. Given a string, it fails at once if the previous screen
    // still shows two.
    await expect(within(page, id), id).toHaveText([text]);
  }
}

/** Kills the backend, starts it again, and reopens the same page. */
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

/** A finger that sends real touch events, through Chromium's own input pipeline. */
export class Finger {
  private at: Point = { x: 0, y: 0 };

  private constructor(private readonly session: CDPSession) {}

  static async on(page: Page): Promise<Finger> {
    return new Finger(await page.context().newCDPSession(page));
  }

  async down(at: Point): Promise<void> {
    this.at = at;
    await this.send("touchStart", [at]);
  }

  async slide(to: Point): Promise<void> {
    const from = this.at;
    for (let fraction = 0.125; fraction <= 1; fraction += 0.125) {
      this.at = { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
      await this.send("touchMove", [this.at]);
    }
  }

  /** Slides onto an element of the page, and follows it if the page has scrolled on the way. */
  async slideOnto(target: Locator): Promise<void> {
    await this.slide(await centre(target));
    await expect(async () => {
      const aim = await centre(target);
      await this.jump(aim);
      await target.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      expect(await centre(target)).toEqual(aim);
    }).toPass({ intervals: [0] });
  }

  jump(to: Point): Promise<void> {
    this.at = to;
    return this.send("touchMove", [to]);
  }

  addSecondFinger(second: Point): Promise<void> {
    return this.send("touchStart", [this.at, second]);
  }

  /** Moves the second finger, while the first stays still. */
  spread(second: Point): Promise<void> {
    return this.send("touchMove", [this.at, second]);
  }

  up(): Promise<void> {
    return this.send("touchEnd", []);
  }

  cancel(): Promise<void> {
    return this.send("touchCancel", []);
  }

  private async send(type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel", points: Point[]): Promise<void> {
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((at, id) => ({ ...at, id })) });
  }
}

/** Mocks the page's wake lock. The mock records its state in the root element's `data-lock`. */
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
