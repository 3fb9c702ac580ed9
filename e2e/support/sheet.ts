// These functions play a hero: hit points, rolls, limited uses, and dragging in the inventory.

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

/** Checks the total in the roll overlay, and closes the overlay. */
export async function expectRoll(page: Page, total: number): Promise<void> {
  await expect(page.getByTestId("roll-total")).toHaveText(String(total));
  await within(page, "roll-overlay", "close").click();
}

/** Checks how many uses a row of pips shows as left, and out of how many. */
export async function expectUsesLeft(page: Page, id: string, left: number, max: number): Promise<void> {
  await expect(page.getByTestId(id).getByRole("img"), id).toHaveAccessibleName(new RegExp(`\\b${left} de ${max}$`));
}

/** Drags an item onto one of the dock's targets, by touch or by mouse. Returns a function that drops it. */
export async function dragToDock(
  page: Page,
  touch: boolean,
  item: string | Locator,
  place: string,
): Promise<() => Promise<void>> {
  const from = await centre(typeof item === "string" ? page.getByTestId(`item-${item}`) : item);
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

/**
 * Drags an item onto any element of the list, and returns a function that drops it. `widthFraction` says where the
 * pointer stops, from 0 at the target's left edge to 1 at its right.
 */
export async function dragOnto(
  page: Page,
  touch: boolean,
  item: Locator,
  target: Locator,
  widthFraction = 0.5,
): Promise<() => Promise<void>> {
  const [from, finger] = [await centre(item), touch ? await Finger.on(page) : undefined];
  if (finger) await finger.down(from);
  else {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(from.x - 10, from.y);
  }
  await expect(page.getByTestId("ghost")).toBeVisible();

  // The list's last row can scroll this high only after the page has made room for the dock, so this retries.
  await expect(async () => {
    await target.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - innerHeight * 0.25));
    const heightFraction = (await centre(target)).y / ((await page.getByTestId("dock").boundingBox())?.y ?? 0);
    expect(Math.abs(heightFraction - 0.5), "clear of the edges at which the list scrolls").toBeLessThan(0.3);
  }).toPass({ timeout: 15_000 });
  const [to, box] = [await centre(target), await target.boundingBox()];
  to.x += (widthFraction - 0.5) * (box?.width ?? 0);
  await (finger ? finger.jump(to) : page.mouse.move(to.x, to.y));
  return () => (finger ? finger.up() : page.mouse.up());
}
