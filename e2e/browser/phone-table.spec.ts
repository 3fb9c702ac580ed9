// Staying at a table on a phone. Android's side is a stand-in that notes what the page asks of it.

import { onAndroid } from "../support/android";
import { expect } from "../support/fixtures";
import { tap, watchWakeLock } from "../support/player";
import { Campaign, test } from "../support/table";

test("a seated player's screen stays on, and is told to @phone", async ({ page, bridge, another }) => {
  await watchWakeLock(page);
  const [hero, campaign] = [await bridge.forge(), await Campaign.on((await another()).bridge)];
  await bridge.call("preferences_set", { stay_awake: false });
  await campaign.seat(bridge, hero);
  await page.goto(`/heroes/${hero}/combat`);
  await expect(page.locator("html")).toHaveAttribute("data-lock", "held");
  await tap(page, "open-seat");
  await expect(page.getByTestId("sleep-hint")).toBeVisible();
  await tap(page, "seat-dialog sit");
  await expect(page.locator("html")).toHaveAttribute("data-lock", "released");
});

test("Android is kept running while a table is open or a seat in use, on any screen @phone", async ({
  page,
  bridge,
  another,
}) => {
  const [html, staying] = [page.locator("html"), "Mesa ao vivo: Mantendo a conexão com “A Torre Muda”."];
  const [hero, own, theirs] = [
    await bridge.forge(),
    await Campaign.on(bridge),
    await Campaign.on((await another()).bridge),
  ];
  await onAndroid(page);
  await page.goto("/arena");
  await expect(html).toHaveAttribute("data-service", "stopped");
  await own.link();
  await expect(html).toHaveAttribute("data-service", staying);
  await own.edit({ type: "open", on: false });
  await expect(html).toHaveAttribute("data-service", "stopped");
  await theirs.seat(bridge, hero);
  await expect(html).toHaveAttribute("data-service", staying);
  await theirs.edit({ type: "open", on: false });
  await expect(html).toHaveAttribute("data-service", "stopped");
});

test("on Android a refused local network is explained, and there is no full screen @phone", async ({
  page,
  bridge,
}) => {
  const answer = (refused: string): Promise<unknown> =>
    page.evaluate((refused) => {
      Object.assign(document.documentElement.dataset, { refused });
      return document.dispatchEvent(new Event("visibilitychange"));
    }, refused);
  await onAndroid(page);
  await page.goto("/table");
  await expect(page.locator("html")).toHaveAttribute("data-wanted", "yes");
  await answer("yes");
  await expect(page.getByTestId("warning")).toContainText("Dispositivos por perto");
  await answer("no");
  await expect(page.getByTestId("warning")).toBeHidden();

  await page.goto(`/heroes/${await bridge.forge()}/table`);
  await tap(page, "menu");
  await expect(page.getByTestId("stay-awake")).toBeVisible();
  await expect(page.getByTestId("full-screen")).toBeHidden();
});

test("Settings say when Android's own backup no longer takes the data @phone", async ({ page }) => {
  const list = { backups: [], failure: null, outgrows_android: true };
  await page.route("**/api/backup_list", (route) => route.fulfill({ json: { Ok: list } }));
  await page.goto("/settings");
  await expect(page.getByTestId("back-up")).toBeVisible();
  await expect(page.getByTestId("warning")).toHaveCount(0);
  await onAndroid(page);
  await page.reload();
  await expect(page.getByTestId("warning")).toContainText("passam de 25 MB");
});
