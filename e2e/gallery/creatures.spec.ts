// `cargo xtask shots` takes these pictures of forms, companions, the compendium, grants and the paper sheet, in both
// languages.

import { test } from "../support/fixtures";
import { druid, druidWithWolves } from "../support/party";
import { tap, within } from "../support/player";
import { shoot, shootAt, shootDialog } from "./camera";

for (const locale of ["pt-BR", "en"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("forms and companions", async ({ page, bridge }) => {
      await page.goto(`/heroes/${await druidWithWolves(bridge, 2)}/combat`);
      await tap(page, "resource-wild-shape", "choose-creature");
      await shoot(page, "forms", "creature-crocodile");
      await tap(page, "creature-crocodile");
      await shoot(page, "form-preview", "change");
      await tap(page, "use");
      await shoot(page, "form", "form");
      await shootDialog(page, "open-form", "form-block", "stat-block");
      await shootAt(page, "companions", "companions");
      await shootDialog(page, "open", "companion", "stat-block");
      await tap(page, "tab-sheet");
      await shootDialog(page, "grant", "grant", "grant-training");
    });

    test("compendium", async ({ page, bridge }) => {
      await page.goto("/compendium");
      await shoot(page, "compendium", "shelf-rules");
      await page.getByTestId("search").fill("red dragon");
      await tap(page, "found-creature-adult-red-dragon");
      await shoot(page, "compendium-creature", "stat-block");
      await tap(page, "ability-bite use");
      await shoot(page, "compendium-roll", "wild-total");
      await page.goto(`/heroes/${await druid(bridge)}/combat`);
      await tap(page, "menu", "menu-compendium");
      await within(page, "compendium", "search").fill("hold");
      await shoot(page, "compendium-dialog", "found-spell-hold-person");
      await tap(page, "found-spell-hold-person");
      await shoot(page, "compendium-spell", "link-paralyzed");
    });

    test("the paper sheet", async ({ page, bridge }) => {
      const paper = {
        name: "Dagna Martelo",
        race: { known: "race:hill-dwarf" },
        classes: [{ class: { known: "class:fighter" }, subclass: { own: "Mestre de Batalha" }, levels: 7, hit_die: 8 }],
        scores: { str: "18", dex: "10", con: "16", int: "8", wis: "14", cha: "12" },
        figures: { "hit-points": "80" },
        skills: { athletics: "proficient" as const, survival: "expert" as const },
        items: "Cota de malha\nEscudo\nMachado do vovô",
      };
      await bridge.call("paper_try", { paper, language: "pt-BR" });
      await page.goto("/heroes/paper");
      await shoot(page, "paper", "adjustments");
      await shootAt(page, "paper-figures", "field-xp");
      await shootAt(page, "paper-end", "paper-save");
    });

    test("homebrew classes and creatures", async ({ page }) => {
      await page.goto("/forge");
      await tap(page, "new-class", "from-nothing");
      await page.getByTestId("field-casting.slots").selectOption({ index: 2 });
      await shootAt(page, "forge-class", "field-saves");
      await tap(page, "back", "new-creature", "from-aboleth");
      await shoot(page, "forge-creature", "field-ac");
      await shootAt(page, "forge-ability", "field-abilities.4.attack.bonus");
    });
  });
}
