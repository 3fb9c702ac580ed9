// Every screen and dialog, in both languages, for `cargo xtask shots`.
import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { carry, expectSoundLayout, takeDamage, typeAmount } from "../support/player";

async function shoot(page: Page, name: string, ready: string): Promise<void> {
  await expect(page.getByTestId(ready).filter({ visible: true }).first()).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  const size = page.viewportSize();
  const language = await page.locator("html").getAttribute("lang");
  await page.screenshot({ path: `../shots/${language}/${name}-${size?.width}x${size?.height}.png` });
  await expectSoundLayout(page);
}

async function shootDialog(page: Page, opener: string, name: string, ready: string): Promise<void> {
  await page.getByTestId(opener).first().click();
  await shoot(page, name, ready);
  await page.getByTestId("close").click();
}

for (const locale of ["pt-BR", "en"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("the hall", async ({ page, bridge, excused }) => {
      for (const [path, name, ready] of [
        ["/", "home", "enter"],
        ["/heroes", "heroes-empty", "new-hero"],
        ["/settings", "settings", "language-en"],
        ["/heroes/00000000-0000-4000-8000-000000000000/combat", "failure", "retry"],
      ] as const) {
        await page.goto(path);
        await shoot(page, name, ready);
      }
      await bridge.forge({ name: "Maíra Luaverde", class: "barbarian" });
      await bridge.forge({ name: "Baltazar Rocha", race: "hill-dwarf" });
      await bridge.forge();
      await page.goto("/heroes");
      await shoot(page, "heroes", "hero-card");

      excused.push(/net::ERR_/, /^a crash/);
      await page.route("/app_bg.wasm", (route) => route.abort());
      await page.goto("/");
      await shoot(page, "crash", "reload");
    });

    test("the creator", async ({ page, hasTouch }) => {
      await page.goto("/heroes/new");
      await shoot(page, "creator-1-identity", "name");
      await page.getByTestId("name").fill("Baltazar Rocha");
      await page.getByTestId("next").click();
      await shoot(page, "creator-2-origin-empty", "race-human");
      await page.getByTestId("race-hill-dwarf").click();
      await expect(page.getByTestId("race-hill-dwarf")).toBeChecked();
      await shoot(page, "creator-2-origin", "race-human");
      await page.getByTestId("next").click();
      await page.getByTestId("class-fighter").click();
      await shoot(page, "creator-3-path", "option-fighting-style-dueling");
      if (hasTouch) await shootDialog(page, "summary", "creator-summary", "summary-dialog");
      for (const [name, ready] of [
        ["4-abilities", "score-str"],
        ["5-skills", "option-athletics"],
        ["6-gear", "option-mail"],
        ["7-awakening", "forge"],
      ] as const) {
        await page.getByTestId("next").click();
        await shoot(page, `creator-${name}`, ready);
      }
    });

    test("casters", async ({ page, bridge }) => {
      await page.goto(`/heroes/${await bridge.forge({ race: "half-elf", class: "paladin" })}/combat`);
      await shootDialog(page, "resource-lay-on-hands", "resource-paladin", "change");
      await bridge.call("draft_edit", { type: "race", race: "race:high-elf" });
      await bridge.call("draft_edit", { type: "class", class: "class:wizard" });
      await bridge.call("draft_edit", { type: "open", chapter: "path" });
      await page.goto("/heroes/new");
      await page.getByTestId("option-sleep").scrollIntoViewIfNeeded();
      await shoot(page, "creator-spells", "option-sleep");
    });

    test("the sheet", async ({ page, bridge }) => {
      await page.goto(
        `/heroes/${await bridge.forge({ name: "Baltazar Rocha", race: "hill-dwarf", class: "barbarian" })}/sheet`,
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
      await shootDialog(page, "history", "history", "step");
      await page.getByTestId("tab-sheet").click();
      await bridge.loadDice(4, 16);
      await shootDialog(page, "save-str", "roll-advantage", "roll-total");
    });

    test("a fight", async ({ page, bridge, hasTouch }) => {
      const hero = await bridge.forge({ picks: { "class:fighter/weapons/shield-1": "greatsword" } });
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
      const letGo = await carry(page, hasTouch, "shield", "equipped");
      await shoot(page, "inventory-drag", "warning");
      await letGo();
    });
  });
}
