// On a device that needs more than a frame to render, a gesture must never act on a half-rendered screen.

import { whileBusy } from "../support/busy";
import { expect, test } from "../support/fixtures";
import { tap, within } from "../support/player";

test("a tap or a key opens its dialog, with the focus in place", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/combat`);
  await expect(page.getByTestId("damage")).toBeVisible();
  await whileBusy(page, async () => {
    await tap(page, "menu");
    await expect(page.getByTestId("menu-dialog")).toBeFocused();
    await tap(page, "close");
    await expect(page.getByTestId("menu-dialog")).toHaveCount(0);
    await page.keyboard.press("d");
    await expect(page.getByTestId("amount")).toBeFocused();
  });
});

test("a dialog whose code is fetched on first use opens on a busy device", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/combat`);
  await tap(page, "menu");
  await expect(page.getByTestId("menu-dialog")).toBeVisible();
  await whileBusy(page, async () => {
    await tap(page, "menu-compendium");
    await expect(within(page, "compendium", "search")).toBeVisible();
  });
});

test("a list is filtered during typing, and does not change under the tap that follows", async ({ page }) => {
  await page.goto("/forge");
  await tap(page, "new-item");
  await expect(
    within(page, "start")
      .getByTestId(/^from-/)
      .nth(5),
  ).toBeVisible();
  await whileBusy(page, async () => {
    await within(page, "start", "search").fill("greatclub");
    await expect(within(page, "start").getByTestId(/^from-(?!nothing)/)).toHaveCount(1);
    await tap(page, "from-greatclub");
    await expect(page.getByTestId("field-name")).toBeVisible();
  });
});
