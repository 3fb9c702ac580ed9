// `cargo xtask shots` takes these pictures of damaged data, sync conflicts and items in transit, in both languages.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { addBackupOfOldAccount, corruptText, download, loseWriteAheadLog, pickFile } from "../support/files";
import { addJournalPage } from "../support/journal";
import { tap } from "../support/player";
import { Campaign, pairDevices, playWhileDisconnected, test, waitForValue } from "../support/table";
import { shoot, shootAt } from "./camera";

const LONG_NAME = "Maria Aparecida dos Santos Ferrabrás de Albuquerque";

for (const locale of ["pt-BR", "en"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("damaged data", async ({ page, bridge, addDevice, hasTouch }) => {
      const [hero, campaign, other] = [await bridge.createHero(), await Campaign.create(bridge), await addDevice()];
      const text = "Vende quitutes na feira, e sabe o nome de todo mundo.";
      const note = { id: crypto.randomUUID(), kind: "npc", title: "Dona Cida", text, binned: false } as const;
      await campaign.edit({ type: "note", note: { ...note, foes: [] } });
      await campaign.edit({ type: "note", note: { ...note, text: "Vende quitutes.", foes: [["creature:goblin", 2]] } });
      await bridge.call("arena_act", { count: { typed: ["70", "2"], bout: null } });
      await addJournalPage(bridge, hero, { kind: "npc", title: "Rui" });
      await addJournalPage(bridge, hero, { kind: "quest", title: "O sino roubado" });
      await page.goto(`/table/${campaign.id}`);
      await tap(page, ...(hasTouch ? ["side-backstage"] : []), "note", "edit-note");
      await shoot(page, "console-note", "undo-note");
      await page.goto("about:blank");

      await corruptText(bridge, '"kind":"quest"');
      await page.goto(`/heroes/${hero}/journal`);
      await shoot(page, "journal-damaged", "warning");
      await page.goto("/settings");
      const file = await download(page, "export-everything");
      await shootAt(page, "export-incomplete", "warning");
      await addBackupOfOldAccount(other.bridge, (await addDevice()).bridge);
      await other.page.goto(`${other.bridge.url}/settings`);
      await shootAt(other.page, "backups-locked", "unlock");
      await other.page.getByTestId("unlock").first().click();
      await shoot(other.page, "backups-unlock", "secret");
      await other.page.goto(`${other.bridge.url}/table`);
      await pickFile(other.page, file);
      await shoot(other.page, "import-everything", "incoming-campaign");

      await page.goto("about:blank");
      await loseWriteAheadLog(bridge, () => bridge.giveItem(hero, "lute"));
      await page.goto("/");
      await shoot(page, "rescue-behind", "recover");
    });

    test("an item in transit", async ({ page, bridge, addDevice, allowedErrors }) => {
      allowedErrors.push(/net::ERR_/);
      const [master, friend] = [await addDevice(), await addDevice()];
      const [campaign, hero] = [await Campaign.create(master.bridge), await bridge.createHero()];
      await bridge.giveItem(hero, "lute");
      await campaign.seat(bridge, hero);
      await campaign.seat(friend.bridge, await friend.bridge.createHero({ name: LONG_NAME }));
      await page.goto(`/heroes/${hero}/inventory`);
      await tap(page, "item-lute", "pass ally", "offer-item");
      await shoot(page, "seat-held", "held");
      await page.goto("about:blank");
      await master.bridge.kill();
      await bridge.restart();
      await bridge.call("seat_act", { id: crypto.randomUUID(), hero, deed: { type: "leave" } });
      await page.goto(`/heroes/${hero}/inventory`);
      await shoot(page, "in-transit", "held");
      await tap(page, "take-back");
      await shoot(page, "reclaim", "reclaim");
      await tap(page, "reclaim");
      await master.bridge.start();
      await bridge.call("seat_join", { hero, link: await campaign.openTable() });
      await master.page.goto(`${master.bridge.url}/table/${campaign.id}`);
      await shoot(master.page, "console-reclaimed", "dismiss");
    });

    test("a refused local network", async ({ page }) => {
      await page.addInitScript(() => {
        const nothing = (): void => {};
        const tavernaLocalNetwork = { want: nothing, stay: nothing, leave: nothing, isRefused: (): boolean => true };
        Object.assign(window, { tavernaLocalNetwork });
      });
      await page.goto("/table");
      await shoot(page, "lobby-refused", "warning");
    });

    test("a sync conflict and a new device key", async ({ page, bridge, addDevice }) => {
      const [hero, laptop] = [await bridge.createHero({ name: LONG_NAME }), (await addDevice()).bridge];
      await pairDevices(bridge, laptop);
      await waitForValue(async () => (await laptop.call("hero_list", {})).heroes[0]);
      await playWhileDisconnected(
        [bridge, () => bridge.giveItem(hero, "potion-of-healing", 2)],
        [laptop, () => laptop.act(hero, { type: "gain-xp", amount: 250 })],
      );
      await page.goto(`/heroes/${hero}/combat`);
      await shoot(page, "sheet-conflict", "to-conflicts");
      await page.goto("about:blank");
      await bridge.kill();
      await writeFile(join(bridge.folder, "device.key"), "x");
      await bridge.start();
      await page.goto("/devices");
      await shoot(page, "devices-new-key", "dismiss");
      await tap(page, "dismiss");
      await shootAt(page, "devices-differences", "conflict");
    });
  });
}
