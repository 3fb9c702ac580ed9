// Playing a hero: hit points, rolls, pips, and dragging in the inventory.

import type { Locator, Page } from "@playwright/test";
import { expect } from "./fixtures";
import { centre, Finger, within } from "./player";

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

/** Reads the overlay's total, and closes it. */
export async function expectRoll(page: Page, total: number): Promise<void> {
  await expect(page.getByTestId("roll-total")).toHaveText(String(total));
  await within(page, "roll-overlay", "close").click();
}

/** Of a row of pips. */
export async function expectLeft(page: Page, id: string, left: number, max: number): Promise<void> {
  await expect(page.getByTestId(id).getByRole("img"), id).toHaveAccessibleName(new RegExp(`\\b${left} de ${max}$`));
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
