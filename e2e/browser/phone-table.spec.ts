// These tests cover staying connected to a table on a phone. Android is a mock that records the page's calls.

import { mockAndroid } from "../support/android";
import { expect } from "../support/fixtures";
import { tap, watchWakeLock } from "../support/player";
import { Campaign, test } from "../support/table";

test("a seated player's screen stays on, and a hint says to keep it on", async ({ page, bridge, addDevice }) => {
  await watchWakeLock(page);
  const [hero, campaign] = [await bridge.createHero(), await Campaign.create((await addDevice()).bridge)];
  await bridge.call("preferences_set", { stay_awake: false });
  await campaign.seat(bridge, hero);
  await page.goto(`/heroes/${hero}/combat`);
  await expect(page.locator("html")).toHaveAttribute("data-lock", "held");
  await tap(page, "open-seat");
  await expect(page.getByTestId("sleep-hint")).toBeVisible();
  await tap(page, "seat-dialog sit");
  await expect(page.locator("html")).toHaveAttribute("data-lock", "released");
});

test("Android is kept running while a table is open or a seat in use, on any screen", async ({
  page,
  bridge,
  addDevice,
}) => {
  const [html, notification] = [page.locator("html"), "Mesa ao vivo: Mantendo a conexão com “A Torre Muda”."];
  const [hero, hostedTable, remoteTable] = [
    await bridge.createHero(),
    await Campaign.create(bridge),
    await Campaign.create((await addDevice()).bridge),
  ];
  await mockAndroid(page);
  await page.goto("/arena");
  await expect(html).toHaveAttribute("data-service", "stopped");
  await hostedTable.openTable();
  await expect(html).toHaveAttribute("data-service", notification);
  await hostedTable.edit({ type: "open", on: false });
  await expect(html).toHaveAttribute("data-service", "stopped");
  await remoteTable.seat(bridge, hero);
  await expect(html).toHaveAttribute("data-service", notification);
  await remoteTable.edit({ type: "open", on: false });
  await expect(html).toHaveAttribute("data-service", "stopped");
});

test("on Android a refused local network is explained, and there is no full screen", async ({ page, bridge }) => {
  const setRefused = (refused: string): Promise<unknown> =>
    page.evaluate((refused) => {
      Object.assign(document.documentElement.dataset, { refused });
      return document.dispatchEvent(new Event("visibilitychange"));
    }, refused);
  await mockAndroid(page);
  await page.goto("/table");
  await expect(page.locator("html")).toHaveAttribute("data-wanted", "yes");
  await setRefused("yes");
  await expect(page.getByTestId("warning")).toContainText("Dispositivos por perto");
  await setRefused("no");
  await expect(page.getByTestId("warning")).toBeHidden();

  await page.goto(`/heroes/${await bridge.createHero()}/table`);
  await tap(page, "menu");
  await expect(page.getByTestId("stay-awake")).toBeVisible();
  await expect(page.getByTestId("full-screen")).toBeHidden();
});

test("Settings warns when the data is too large for Android's own backup", async ({ page }) => {
  const list = { backups: [], failure: null, outgrows_android: true };
  await page.route("**/api/backup_list", (route) => route.fulfill({ json: { Ok: list } }));
  await page.goto("/settings");
  await expect(page.getByTestId("back-up")).toBeVisible();
  await expect(page.getByTestId("warning")).toHaveCount(0);
  await mockAndroid(page);
  await page.reload();
  await expect(page.getByTestId("warning")).toContainText("passam de 25 MB");
});
