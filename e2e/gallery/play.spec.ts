// `cargo xtask shots` takes these pictures of a hero in play, in both languages.

import { test } from "../support/fixtures";
import { paladinWarlock, sorcerer, wizard } from "../support/party";
import { tap } from "../support/player";
import { takeDamage } from "../support/sheet";
import { shoot, shootAt, shootDialog } from "./camera";

for (const locale of ["pt-BR", "en"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("the Dice tab", async ({ page, bridge }) => {
      await page.goto(`/heroes/${await paladinWarlock(bridge)}/table`);
      await shoot(page, "table-empty", "search");
      await tap(page, "favour", "gain-inspiration", "inspiration", "initiative", "explanation favour", "close");
      await page.getByTestId("expression").fill("d4+d6+d8+d10+d12+d20+d100");
      await bridge.loadDice(3, 5, 7, 9, 11, 18, 42);
      await shootDialog(page, "roll-dice", "roll-every-die", "roll-total");
      await page.getByTestId("search").fill(locale === "en" ? "is he lying?" : "ele está mentindo?");
      await shootAt(page, "table", "answer-insight");
      await shootAt(page, "table-seal", "inspiration");
      await tap(page, "menu", "dice-real");
      await shoot(page, "menu", "stay-awake");
      await tap(page, "close");
      await shootDialog(page, "answer-insight", "faces", "face-20");
    });

    test("a smite", async ({ page, bridge }) => {
      await page.goto(`/heroes/${await paladinWarlock(bridge)}/combat`);
      await tap(page, "new-turn");
      await bridge.loadDice(17, 6, 3, 8, 5, 14, 7, 9, 2);
      await tap(page, "attack-longsword hit", "rider-divine-smite-use", "pay-pact");
      await shoot(page, "roll-rider", "roll-damage");
      await shootDialog(page, "roll-damage", "roll-smite", "roll-harm");
      await tap(page, "attack-eldritch-blast hit");
      await shoot(page, "roll-beam", "next-roll");
      await tap(page, "close");
      await shoot(page, "combat-paladin", "round");
      await shootAt(page, "combat-resources", "new-counter");
      await shootDialog(page, "new-counter", "counter", "save");
      await takeDamage(page, 20);
      await tap(page, "tab-spells");
      await shoot(page, "spells-paladin", "slots-pact");
      await tap(page, "tab-rest", "condition-poisoned");
      await shootAt(page, "rest-conditions", "condition-poisoned");
      await shootAt(page, "rest", "hp");
      await tap(page, "tab-sheet");
      await shootAt(page, "sheet-features", "edit-hero");
    });

    test("spells", async ({ page, bridge }) => {
      await page.goto(`/heroes/${await wizard(bridge)}/spells`);
      await tap(page, "spell-blur", "cast");
      await shoot(page, "spells", "concentration");
      await shootDialog(page, "spell-hold-person", "spell", "warning");
      await shootDialog(page, "prepare", "spells-prepare", "option-sleep");
      await tap(page, "tab-combat");
      await takeDamage(page, 5);
      await shoot(page, "concentration", "waive");
      await tap(page, "waive", "tab-rest");
      await shootDialog(page, "power-arcane-recovery-use", "arcane-recovery", "recover-2");
      await page.goto(`/heroes/${await sorcerer(bridge)}/spells`);
      await tap(page, "spell-scorching-ray", "metamagic-quickened-spell");
      await shoot(page, "spell-metamagic", "change");
    });

    test.describe("a first run", () => {
      test.use({ tourOffered: false });

      test("the tour", async ({ page, bridge }) => {
        await page.goto(`/heroes/${await bridge.createHero()}/spells`);
        await shoot(page, "tour-offer", "tour-offer");
        await tap(page, "tour-start", "tour-next");
        await shoot(page, "tour", "tour-next");
        await tap(page, "tour-skip", "speed", "override");
        await shoot(page, "override", "override-value");
      });
    });
  });
}
