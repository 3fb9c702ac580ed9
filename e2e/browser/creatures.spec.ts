// A wolf has AC 13 and 11 hit points, and bites at +4 for 2d4+2.

import { expect, test } from "../support/fixtures";
import { druid, druidWithWolves } from "../support/party";
import { choose, expectTexts, restart, tap, within } from "../support/player";
import { expectRoll, takeDamage } from "../support/sheet";

test("a Wild Shape form rolls from its stat block, and one tap changes back", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await druid(bridge)}/combat`);
  await tap(page, "resource-wild-shape");
  await expect(page.getByTestId("use")).toBeDisabled();
  await tap(page, "choose-creature", "creature-black-bear", "use");
  await expectTexts(page, { "form-name": "Urso-Negro", hp: "19", ac: "11" });
  await restart(page, bridge);
  await bridge.loadDice(10);
  await tap(page, "open-form", "block-save-wis");
  await expectRoll(page, 16);
  await tap(page, "change-back");
  await expectTexts(page, { hp: "38" });
  await expect(page.getByTestId("form")).toHaveCount(0);
});

test("someone else's Polymorph asks for its form, in which no spell is cast", async ({ page, bridge }) => {
  const hero = await druid(bridge);
  await bridge.act(hero, { type: "switch-on", state: "spell:polymorph", level: null });
  await page.goto(`/heroes/${hero}/combat`);
  await tap(page, "choose-form", "creature-giant-crocodile");
  await expectTexts(page, { hp: "85", ac: "14" });
  await tap(page, "tab-spells", "spell-conjure-animals");
  await expect(within(page, "spell-dialog", "warning")).toContainText("Polimorfia: o herói não pode conjurar.");
});

test("summoned wolves attack, fall one by one, and vanish when concentration ends", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await druid(bridge)}/spells`);
  await tap(page, "spell-conjure-animals", "choose-creature");
  await within(page, "creature-picker", "search").fill("wolf");
  await tap(page, "creature-wolf");
  for (const left of [8, 7, 6, 5, 4]) {
    await expect(page.getByTestId("summoned")).toContainText(String(left));
    await tap(page, "summoned less");
  }
  await tap(page, "cast", "tab-combat");
  const names = within(page, "companion", "name");
  await expect(names).toHaveText(["Lobo 1", "Lobo 2", "Lobo 3"]);

  await bridge.loadDice(12, 1, 3);
  await page.getByTestId("strike").first().click();
  await expect(page.getByTestId("roll-overlay")).toContainText("Lobo 1");
  await expectRoll(page, 16);
  await page.getByTestId("hurt").first().click();
  await tap(page, "key-1", "key-1");
  await expect(within(page, "keypad", "warning")).toHaveText("Desaparece: Lobo.");
  await tap(page, "apply");
  await expect(names).toHaveText(["Lobo 2", "Lobo 3"]);
  await expectTexts(page, { hp: "38" });

  await takeDamage(page, 5);
  await bridge.loadDice(2);
  await tap(page, "concentration-dialog roll");
  await expectRoll(page, 4);
  await expect(names).toHaveCount(0);
  await tap(page, "undo");
  await expect(names).toHaveText(["Lobo 2", "Lobo 3"]);
});

test("a companion has its own conditions and name, and can be dismissed", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await druidWithWolves(bridge, 1)}/combat`);
  await tap(page, "companion open");
  await choose(page, "condition-poisoned");
  await page.getByTestId("companion-name").fill("<b>Cinza</b>");
  await tap(page, "rename");
  await expect(page.getByTestId("companion-dialog").getByRole("heading").first()).toHaveText("<b>Cinza</b>");
  await bridge.loadDice(15, 6);
  await tap(page, "block-stealth");
  await expectRoll(page, 10);
  await expect(page.getByTestId("companion")).toContainText("Envenenado");
  await tap(page, "companion open", "dismiss");
  await expect(page.getByTestId("companion")).toHaveCount(0);
});
