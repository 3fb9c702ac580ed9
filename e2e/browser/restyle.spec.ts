// One loose selector anywhere in the styles makes a small change restyle a whole list. It is counted, not timed.

import type { Browser, Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { carry } from "../support/sheet";

const ITEMS = 150;

/** The most elements whose style Chromium works out at once, during `steps`. */
async function mostRestyled(browser: Browser, page: Page, steps: () => Promise<void>): Promise<number> {
  const painted = (): Promise<unknown> =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await painted();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await steps();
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

test("neither lifting an item nor resting the scenery restyles the list @phone", async ({ browser, page, bridge }) => {
  const hero = await bridge.forge();
  for (let count = 0; count < ITEMS; count++) await bridge.give(hero, "backpack");
  await page.goto(`/heroes/${hero}/inventory`);
  await expect(page.getByTestId("item-backpack").nth(ITEMS - 1)).toBeAttached();
  await expect(page.getByTestId("hint").first()).toBeAttached();
  // Off the screen a rack has no styles to work out, until it has once been looked into.
  await page.locator(".item").evaluateAll((items) => items.map((it) => it.getBoundingClientRect()));

  const resting = await mostRestyled(browser, page, () =>
    page.locator("html").evaluate((html) => html.setAttribute("data-motion", "resting")),
  );
  expect(resting).toBeLessThan(ITEMS);

  const lifting = await mostRestyled(browser, page, async () => {
    await carry(page, true, "longsword", "chest");
  });
  expect(lifting).toBeLessThan(ITEMS);
});
