// One loose selector anywhere in the styles makes a small change restyle a whole list. This test counts the restyled
// elements, and does not time them.

import type { Browser, Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { dragToDock } from "../support/sheet";

const ITEMS = 150;

/** Returns the largest number of elements that Chromium restyles in one pass while `action` runs. */
async function mostRestyled(browser: Browser, page: Page, action: () => Promise<void>): Promise<number> {
  const painted = (): Promise<unknown> =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await painted();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await action();
  await painted();
  const trace: { traceEvents: { name: string; args: { elementCount?: number } }[] } = JSON.parse(
    (await browser.stopTracing()).toString(),
  );
  const counts = trace.traceEvents
    .filter((it) => it.name === "UpdateLayoutTree")
    .map((it) => it.args.elementCount ?? 0);
  expect(Math.max(...counts)).toBeGreaterThan(0);
  return Math.max(...counts);
}

test("neither lifting an item nor pausing the scenery restyles the list", async ({ browser, page, bridge }) => {
  const hero = await bridge.createHero();
  for (let count = 0; count < ITEMS; count++) await bridge.giveItem(hero, "backpack");
  await page.goto(`/heroes/${hero}/inventory`);
  await expect(page.getByTestId("item-backpack").nth(ITEMS - 1)).toBeAttached();
  await expect(page.getByTestId("hint").first()).toBeAttached();
  // Chromium skips the styles of an off-screen group of items until something has measured them.
  await page.locator(".item").evaluateAll((items) => items.map((it) => it.getBoundingClientRect()));

  const resting = await mostRestyled(browser, page, () =>
    page.locator("html").evaluate((html) => html.setAttribute("data-motion", "resting")),
  );
  expect(resting).toBeLessThan(ITEMS);

  const lifting = await mostRestyled(browser, page, async () => {
    await dragToDock(page, true, "longsword", "chest");
  });
  expect(lifting).toBeLessThan(ITEMS);
});
