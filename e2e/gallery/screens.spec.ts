// `cargo xtask shots` takes these pictures of the home screen, the list of heroes and the sheet, in both languages.

import { WITH_A_GREATSWORD } from "../support/bridge";
import { expect, test } from "../support/fixtures";
import { dragToDock, takeDamage, typeAmount } from "../support/sheet";
import { shoot, shootDialog } from "./camera";

for (const locale of ["pt-BR", "en"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("the home screen, Settings and the list of heroes", async ({ page, bridge, allowedErrors }) => {
      for (const [path, name, ready] of [
        ["/", "home", "enter"],
        ["/heroes", "heroes-empty", "new-hero"],
        ["/settings", "settings", "language-en"],
        ["/heroes/00000000-0000-4000-8000-000000000000/combat", "failure", "retry"],
      ] as const) {
        await page.goto(path);
        await shoot(page, name, ready);
      }
      await bridge.createHero({ name: "Maíra Luaverde", class: "barbarian" });
      await bridge.createHero({ name: "Baltazar Rocha", race: "hill-dwarf" });
      await bridge.createHero();
      await page.goto("/heroes");
      await shoot(page, "heroes", "hero-card");
      await shootDialog(page, "ready", "heroes-ready", "ready-hero");
      await page.getByTestId("menu").last().click();
      await shoot(page, "heroes-menu", "delete");
      await page.getByTestId("delete").click();
      await shoot(page, "heroes-deleted", "toast");
      await shootDialog(page, "bin", "heroes-bin", "restore");

      allowedErrors.push(/net::ERR_/, /^a crash/);
      await page.route("/app_bg.wasm", (route) => route.abort());
      await page.goto("/");
      await shoot(page, "crash", "reload");
    });

    test("casters", async ({ page, bridge }) => {
      await page.goto(`/heroes/${await bridge.createHero({ race: "half-elf", class: "paladin" })}/combat`);
      await shootDialog(page, "resource-lay-on-hands", "resource-paladin", "change");
    });

    test("the sheet", async ({ page, bridge }) => {
      await page.goto(
        `/heroes/${await bridge.createHero({ name: "Baltazar Rocha", race: "hill-dwarf", class: "barbarian" })}/sheet`,
      );
      await shoot(page, "sheet", "save-str");
      await shootDialog(page, "ability-con", "explain-ability", "term");
      await page.getByTestId("tab-combat").click();
      await shootDialog(page, "ac", "explain-ac", "term");
      await page.getByTestId("resource-rage").click();
      await shoot(page, "resource", "change");
      await page.getByTestId("use").click();
      await typeAmount(page, "damage", 9);
      await shoot(page, "keypad", "change");
      await page.getByTestId("apply").click();
      await shoot(page, "combat-raging", "toast");
      await page.getByTestId("undo").click();
      await page.getByTestId("menu").click();
      await shootDialog(page, "history", "history", "step");
      await page.getByTestId("tab-sheet").click();
      await bridge.loadDice(4, 16);
      await shootDialog(page, "save-str", "roll-advantage", "roll-total");
    });

    test("a fight", async ({ page, bridge, hasTouch }) => {
      const hero = await bridge.createHero({ edits: [WITH_A_GREATSWORD] });
      await page.goto(`/heroes/${hero}/combat`);
      await bridge.loadDice(1, 20, 3, 6, 5, 2);
      await shootDialog(page, "hit", "roll-fumble", "verdict");
      await page.getByTestId("hit").first().click();
      await shoot(page, "roll-critical", "verdict");
      await page.getByTestId("roll-damage").click();
      await expect(page.getByTestId("verdict")).toBeHidden();
      await shoot(page, "roll-damage", "roll-total");
      await page.getByTestId("close").click();
      await takeDamage(page, 4);
      await shoot(page, "combat", "toast");
      await takeDamage(page, 9);
      await shoot(page, "combat-dying", "death-save");
      await page.getByTestId("undo").click();
      await expect(page.getByTestId("death-save")).toBeHidden();

      await page.goto(`/heroes/${hero}/inventory`);
      await shoot(page, "inventory", "item-shield");
      await shootDialog(page, "item-crossbow-light", "item", "change");
      const drop = await dragToDock(page, hasTouch, "shield", "equipped");
      await shoot(page, "inventory-drag", "warning");
      await drop();
    });
  });
}
