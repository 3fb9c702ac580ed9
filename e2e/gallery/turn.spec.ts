import { expect } from "../support/fixtures";
import { centre, tap } from "../support/player";
import { test } from "../support/table";
import { prepareSpell, startFight, veteran } from "../support/turn";
import { shoot } from "./camera";

for (const mode of ["dark", "light"] as const) {
  test.describe(`in ${mode} mode`, () => {
    test.use({ colorScheme: mode });

    test("a fighter's turn and gear", async ({ page, bridge, addDevice }) => {
      const hero = await veteran(bridge, "2024", "fighter");
      for (const id of ["longbow", "cloak-of-protection", "boots-of-elvenkind", "ring-of-warmth"]) {
        const item = await bridge.giveItem(hero, id);
        await bridge.act(hero, { type: "move-item", item, to: "equipped" });
        if (id === "cloak-of-protection") await bridge.act(hero, { type: "attune", item, attuned: true });
      }
      for (const id of ["rapier", "shield"]) await bridge.giveItem(hero, id);
      await startFight((await addDevice()).bridge, bridge, hero);
      await page.goto(`/heroes/${hero}/combat`);
      await shoot(page, `turn-fighter-${mode}`, "end-turn");
      await bridge.loadDice(14, 5, 3, 20);
      await tap(page, "attack-greatsword hit");
      await shoot(page, `turn-attack-${mode}`, "roll-damage");
      await tap(page, "roll-damage");
      await shoot(page, `turn-damage-${mode}`, "next-attack");
      await tap(page, "next-attack");
      await shoot(page, `turn-critical-${mode}`, "verdict");
      await tap(page, "close", "tab-inventory");
      await shoot(page, `doll-${mode}`, "doll");

      const from = await centre(page.getByTestId("item-rapier"));
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(from.x - 10, from.y);
      await page.evaluate(() => scrollTo(0, 0));
      await shoot(page, `doll-lifted-${mode}`, "slot-hint");
      await page.keyboard.press("Escape");
      await page.mouse.up();
      await tap(page, "slot-off-hand");
      await expect(page.getByTestId("choose-shield")).toContainText("CA");
      await shoot(page, `doll-slot-${mode}`, "slot-choices");
    });

    test("a wizard under attack", async ({ page, bridge, addDevice }) => {
      const hero = await veteran(bridge, "2014", "wizard");
      for (const spell of ["blur", "shield"]) await prepareSpell(bridge, hero, spell);
      const { campaign, you } = await startFight((await addDevice()).bridge, bridge, hero);
      await bridge.act(hero, {
        type: "cast",
        spell: "spell:blur",
        class: null,
        paying: { slot: { level: 2 } },
        with: {},
      });
      await page.goto(`/heroes/${hero}/combat`);
      await shoot(page, `turn-wizard-${mode}`, "end-turn");
      await tap(page, "damage", "key-7", "react-shield");
      await shoot(page, `turn-keypad-${mode}`, "missed");
      await tap(page, "close");
      await campaign.play({
        type: "order",
        targets: [you],
        order: { type: "damage", amount: 9, kind: null, magical: false },
      });
      await tap(page, "open-reactions");
      await shoot(page, `turn-reactions-${mode}`, "react");
      await tap(page, "still-hits");
      await shoot(page, `turn-save-${mode}`, "roll-due");
      await campaign.play({ type: "order", targets: [you], order: { type: "rest", long: false } });
      await shoot(page, `turn-hit-dice-${mode}`, "hit-dice");
    });
  });
}
