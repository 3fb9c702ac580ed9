// `cargo xtask shots` takes these pictures of the live table, sharing and sync, in both languages.

import { showPane } from "../support/console";
import { barbarian, wizard } from "../support/party";
import { tap, withText } from "../support/player";
import { Campaign, pasteLink, test, waitForValue } from "../support/table";
import { shoot, shootDialog } from "./camera";

for (const locale of ["pt-BR", "en"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("a table", async ({ page, bridge, addDevice }) => {
      test.slow();
      const [campaign, one, two] = [await Campaign.create(bridge), await addDevice(), await addDevice()];
      const side = (name: string): Promise<void> => showPane(page, name);
      const [wizardId, barbarianId] = [await wizard(one.bridge), await barbarian(two.bridge)];
      await page.goto("/table");
      await shoot(page, "lobby", "campaign");
      await shootDialog(page, "join", "lobby-join", "pasted");
      await tap(page, "campaign");
      await shoot(page, "console-empty", "open-table");
      await tap(page, "open-table");
      await pasteLink(one, await campaign.openTable());
      await shoot(one.page, "join", "join-as");
      await tap(one.page, "accept-link");
      await shoot(one.page, "seat-waiting", "code");
      await shoot(page, "console-invite", "knock");
      await tap(page, "admit", "close");
      const seat = await campaign.seat(two.bridge, barbarianId);

      await tap(page, "add-card");
      await page.getByTestId("card-name").fill("Zé do Alaúde");
      await shoot(page, "console-card", "apply");
      await tap(page, "apply");
      const foes: [string, number][] = [
        ["creature:goblin", 2],
        ["creature:mage", 1],
      ];
      const note = {
        id: crypto.randomUUID(),
        kind: "encounter",
        title: "Emboscada na ponte",
        text: "",
        foes,
        binned: false,
      } as const;
      await campaign.edit({ type: "note", note });
      await side("backstage");
      await shoot(page, "console-backstage", "note");
      await tap(page, "note", "edit-note");
      await shoot(page, "console-encounter", "scales");
      await tap(page, "done", "bring-on", "apply");
      await bridge.loadDice(12, 4);
      await tap(page, "start-fight");
      await shoot(one.page, "seat-asked", "ask");
      for (const [{ bridge }, hero, face] of [
        [one, wizardId, 17],
        [two, barbarianId, 9],
      ] as const) {
        await waitForValue(async () => (await bridge.call("seat_get", { hero }))?.asks[0]);
        await bridge.loadDice(face);
        await bridge.act(hero, { type: "roll", test: "initiative" });
      }
      await waitForValue(async () => (await campaign.console()).fighters.find((it) => it.id === seat)?.initiative);
      await campaign.play(
        { type: "order", targets: [seat], order: { type: "damage", amount: 21, kind: null, magical: false } },
        {
          type: "order",
          targets: [seat],
          order: { type: "condition", condition: "condition:poisoned", on: true, rounds: 3 },
        },
        { type: "next" },
      );
      await shoot(one.page, "seat-turn", "end-turn");
      await shootDialog(one.page, "open-seat", "seat-feed", "feed-roll");
      await shoot(page, "console-fight", "end-fight");
      await tap(page, "order-damage");
      await page.getByTestId("amount").fill("3d6");
      await page.getByTestId("save").selectOption({ index: 2 });
      await page.getByTestId("dc").fill("13");
      for (const name of ["Goblin 1", "Maíra"]) await withText(page, "target", name).click();
      await shoot(page, "console-blast", "change");
      await tap(page, "close");
      await withText(page, "inspect", "Goblin 1").click();
      await shoot(page, "console-creature", "stat-block");
      await side("board");
      await withText(page, "inspect", "Iolanda").click();
      await shoot(page, "console-sheet", "viewer");
      await tap(page, "close");
      await shootDialog(page, "campaign-settings", "console-settings", "bin-campaign");
      await side("feed");
      await shoot(page, "console-feed", "feed-roll");
    });

    test("sharing and sync", async ({ page, bridge, addDevice, allowedErrors }) => {
      allowedErrors.push(/net::ERR_/);
      const [hero, other] = [await wizard(bridge), await addDevice()];
      await page.goto(`/heroes/${hero}/combat`);
      await tap(page, "menu", "share", "make-link");
      await shoot(page, "share", "qr");
      await pasteLink(other, await page.getByTestId("link").inputValue());
      await tap(other.page, "accept-link");
      await shoot(other.page, "shared", "viewer");

      await page.goto("/devices");
      await shoot(page, "devices", "pair");
      await tap(page, "pair");
      await pasteLink(other, await page.getByTestId("link").inputValue());
      await tap(other.page, "accept-link", "confirm");
      await shoot(page, "devices-pairing", "code");
      await tap(page, "confirm");
      await waitForValue(async () => (await other.bridge.call("hero_list", {})).heroes[0]);
      await other.bridge.kill();
      await bridge.act(hero, { type: "damage", amount: 3, kind: null });
      await bridge.kill();
      await other.bridge.start();
      await other.bridge.act(hero, { type: "gain-xp", amount: 300 });
      await bridge.start();
      await page.reload();
      await shoot(page, "devices-conflict", "conflict");
    });
  });
}
