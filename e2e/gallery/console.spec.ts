// `cargo xtask shots` takes these pictures of the master's console in a large fight, in both languages.

import { addNote, crowdedFight, row, showPane } from "../support/console";
import { tap, withText } from "../support/player";
import { test } from "../support/table";
import { shoot, shootAt, shootDialog } from "./camera";

for (const locale of ["pt-BR", "en"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("a session at the console", async ({ page, bridge }) => {
      test.slow();
      const campaign = await crowdedFight(bridge);
      await addNote(campaign, { kind: "npc", title: "Irmã Lúcia", folder: "Vila", text: "Sabe mais do que diz." });
      const text =
        "# A ponte\nFalem com @Irmã Lúcia **antes** do anoitecer.\n\n> O sino toca sozinho.\n\n- Pegadas\n- Um lenço";
      await addNote(campaign, { title: "Pistas", folder: "Vila", text, treasure: "12 PO, poção de cura" });
      await page.goto(`/table/${campaign.id}`);
      await tap(page, "next-turn");
      await shoot(page, "fight-order", "play-hero");
      await showPane(page, "stage");
      await bridge.loadDice(9, 4, 5, 2, 3);
      await tap(page, "ability-multiattack use");
      await withText(page, "aim-target", "Maria").click();
      await shoot(page, "fight-strike", "strike");
      await tap(page, "cancel-aim", "apply-strike", "ability-fire-breath use");
      for (const name of ["Iolanda", "Tobias"]) await withText(page, "aim-target", name).click();
      await tap(page, "roll-area", "apply-strike");
      await showPane(page, "board");
      await shootAt(page, "fight-saves", "due");
      await row(page, "Tobias").getByTestId("rule-passed").click();
      await tap(page, "close-call", "next-turn", "next-turn", "next-turn");
      await shootAt(page, "fight-scrolled", "add-card");
      await tap(page, "order-condition", "condition-stunned");
      await page.getByTestId("lasts").selectOption({ index: 3 });
      await shoot(page, "fight-condition", "dc");
      await tap(page, "close");
      await shootDialog(page, "host-hero", "console-host", "ready-hero");

      const foes = (await campaign.console()).fighters.filter((it) => it.vitals && "creature" in it.kind).slice(1);
      await campaign.play({
        type: "order",
        targets: foes.map((it) => it.id),
        order: { type: "damage", amount: 99, kind: null, magical: true },
      });
      await tap(page, "end-fight");
      await shoot(page, "fight-spoils", "take-all");
      await tap(page, "award", "take-all", "to-stash", "split");
      await shoot(page, "console-party", "stash-item");
      await showPane(page, "backstage");
      await shoot(page, "backstage-folders", "folder");
      await withText(page, "note", "Pistas").click();
      await shoot(page, "backstage-note", "mention");
      await tap(page, "to-notes", "open-chronicle", "draft-recap", "done");
      await shoot(page, "backstage-session", "send-recap");
      await showPane(page, "board");
      await tap(page, "play-hero", "tab-inventory");
      await shootAt(page, "seat-stash", "stash");
      await shootDialog(page, "open-seat", "seat-party", "ally-health");
    });
  });
}
