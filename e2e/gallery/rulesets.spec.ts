// `cargo xtask shots` takes these pictures of the 2024 rules, in both languages.

import { openChapter, openPicker } from "../support/creator";
import { expect, test } from "../support/fixtures";
import { fighter2024, paladinWarlock } from "../support/party";
import { choose, tap } from "../support/player";
import { shoot, shootAt } from "./camera";

for (const locale of ["pt-BR", "en"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("the creator under the 2024 rules", async ({ page }) => {
      await page.goto("/heroes");
      await choose(page, "ruleset-2024");
      await expect(page.getByTestId("ruleset").first()).toHaveText("2024");
      await shoot(page, "2024-ready", "ready-hero");
      await page.goto("/heroes/new");
      await page.getByTestId("name").fill("Gorga Quebra-Escudos");
      await choose(page, "background-soldier");
      await shootAt(page, "2024-identity", "name");
      await tap(page, "next");
      await choose(page, "race-high-elf");
      await shoot(page, "2024-species", "race-high-elf");
      await tap(page, "next");
      await choose(page, "class-fighter");
      await openPicker(page, "feature:fighter-weapon-mastery/masteries");
      await shoot(page, "2024-masteries", "picker");
      await tap(page, "done");
      await openChapter(page, "abilities");
      await shoot(page, "2024-abilities", "next");
    });

    test("play under the 2024 rules", async ({ page, bridge }) => {
      const hero = await fighter2024(bridge);
      const { containers } = (await bridge.call("hero_get", { hero })).sheet.inventory;
      const flail = containers.flatMap((it) => it.items).find((it) => it.entry.id === "item:flail");
      await bridge.act(hero, { type: "move-item", item: flail?.id ?? "", to: "equipped" });
      await bridge.act(hero, { type: "inspire", by: 1 });
      await page.goto(`/heroes/${hero}/combat`);
      await shoot(page, "2024-combat", "attack-flail");
      await bridge.loadDice(12);
      await tap(page, "attack-flail hit", "rider-mastery-sap-sap");
      await shoot(page, "2024-hit", "roll-damage");
      await tap(page, "roll-damage");
      await shoot(page, "2024-damage", "roll-effect");
      await tap(page, "roll-done", "tab-rest");
      await shootAt(page, "2024-rest", "rest-choice");
      await paladinWarlock(bridge);
      await page.goto("/heroes");
      await shoot(page, "2024-roster", "ruleset");
      await page.getByTestId("menu").first().click();
      await tap(page, "convert");
      await shoot(page, "2024-convert", "converted-figures");
      await page.goto("/compendium");
      await page.getByTestId("search").fill("goblin");
      await choose(page, "ruleset-2024");
      await shoot(page, "2024-compendium", "found-creature-goblin");
      await tap(page, "found-creature-goblin");
      await shoot(page, "2024-creature", "other-version");
    });
  });
}
