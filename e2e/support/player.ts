import type { CDPSession, Locator, Page } from "@playwright/test";
import type { Bridge } from "./bridge";
import { expect } from "./fixtures";

interface Point {
  x: number;
  y: number;
}

export async function centre(target: Locator): Promise<Point> {
  await target.scrollIntoViewIfNeeded();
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

/** Carries an item to a place, by touch on a phone and by mouse elsewhere. Returns the way to let go. */
export async function carry(page: Page, touch: boolean, item: string, place: string): Promise<() => Promise<void>> {
  const from = await centre(page.getByTestId(`item-${item}`));
  const target = page.getByTestId(`target-${place}`);
  if (touch) {
    const finger = await Finger.on(page);
    await finger.down(from);
    await finger.slide(await centre(target));
    await expect(target).toHaveClass(/target-over/);
    return () => finger.up();
  }
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x - 10, from.y);
  const to = await centre(target);
  await page.mouse.move(to.x, to.y, { steps: 5 });
  await expect(target).toHaveClass(/target-over/);
  return () => page.mouse.up();
}

/** Likewise, onto anything in the list. `across` is how far along its width. */
export async function carryOnto(
  page: Page,
  touch: boolean,
  item: Locator,
  target: Locator,
  across = 0.5,
): Promise<() => Promise<void>> {
  // Clear of the dock, and of the edges at which the list scrolls.
  await target.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - innerHeight * 0.25));
  const [from, to, box] = [await centre(item), await centre(target), await target.boundingBox()];
  to.x += (across - 0.5) * (box?.width ?? 0);
  if (touch) {
    const finger = await Finger.on(page);
    await finger.down(from);
    await expect(page.getByTestId("ghost")).toBeVisible();
    await finger.jump(to);
    return () => finger.up();
  }
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await expect(page.getByTestId("ghost")).toBeVisible();
  return () => page.mouse.up();
}

export async function typeAmount(page: Page, kind: "damage" | "heal", amount: number): Promise<void> {
  await page.getByTestId(kind).click();
  for (const digit of String(amount)) await page.getByTestId(`key-${digit}`).click();
}

export async function takeDamage(page: Page, amount: number, kind?: string): Promise<void> {
  await typeAmount(page, "damage", amount);
  if (kind) await page.getByTestId(`kind-${kind}`).click();
  await page.getByTestId("apply").click();
  await expect(page.getByTestId("keypad")).toBeHidden();
}

/** The element with the last test id, inside those before it. */
export function within(page: Page, outer: string, ...inner: string[]): Locator {
  return inner.reduce((found, id) => found.getByTestId(id), page.getByTestId(outer));
}

/** Reads the overlay's total, and closes it. */
export async function expectRoll(page: Page, total: number): Promise<void> {
  await expect(page.getByTestId("roll-total")).toHaveText(String(total));
  await within(page, "roll-overlay", "close").click();
}

/** Of a row of pips. */
export async function expectLeft(page: Page, id: string, left: number, max: number): Promise<void> {
  await expect(page.getByTestId(id).getByRole("img"), id).toHaveAccessibleName(new RegExp(`\\b${left} de ${max}$`));
}

/** Compares the texts of elements, by test id. A space in an id means "inside". */
export async function expectFigures(page: Page, figures: Record<string, string>): Promise<void> {
  for (const [id, text] of Object.entries(figures)) {
    const [outer = "", ...inner] = id.split(" ");
    // As a list it waits for exactly one match. A lone text fails at once while an older screen still shows two.
    await expect(within(page, outer, ...inner), id).toHaveText([text]);
  }
}

/** Whatever is wider than the screen and is not in a row that scrolls or ends in "…", and any icon that is not in the sprite. */
export function layoutFaults(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const outside = [...document.querySelectorAll("#app :is(a, button, input, h1, h2, p)")].filter((element) => {
      const { left, right } = element.getBoundingClientRect();
      if (element.closest(".chips-row, .hud-what")) return false;
      return left < -1 || right > document.documentElement.clientWidth + 1;
    });
    const links = [...document.querySelectorAll("use")].map((use) => use.getAttribute("href") ?? "");
    return [...outside.map((element) => element.outerHTML), ...links.filter((link) => !document.querySelector(link))];
  });
}

export async function expectSoundLayout(page: Page): Promise<void> {
  await expect.poll(() => layoutFaults(page)).toEqual([]);
}

/** Kills the backend and opens the same page on a new one. */
export async function restart(page: Page, bridge: Bridge): Promise<void> {
  const url = page.url();
  await page.goto("about:blank");
  await bridge.kill();
  await bridge.start();
  await page.goto(url);
}
