// These tests cover the controls of instances, triggers and what the rules forbid. The rules have tests of their own.

import { expect, test } from "../support/fixtures";
import { heroPlan, wizard } from "../support/party";
import { expectTexts, restart, tap, within } from "../support/player";
import { expectRoll, takeDamage, typeAmount } from "../support/sheet";

test("damage with a save is previewed, and Evasion changes what the save does @both", async ({ page, bridge }) => {
  // A rogue 7 has 10 + 6 × 7 hit points, and +7 on Dexterity saves after level 4's increase.
  await page.goto(`/heroes/${await bridge.createHero(heroPlan("Lia", "rogue", 7, [9, 15, 13, 9, 11, 9]))}/combat`);
  await typeAmount(page, "damage", 28);
  await tap(page, "with-save");
  await expect(within(page, "keypad change")).toContainText("52 → 38");
  await tap(page, "save-roll");
  await page.getByTestId("save-dc").selectOption("15");
  await bridge.loadDice(8);
  await tap(page, "apply");
  await expectTexts(page, { verdict: "Sucesso" });
  await expectRoll(page, 15);
  await expectTexts(page, { hp: "52" });
});

test("a dying hero is told why Second Wind is refused, and can do it anyway", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/combat`);
  await takeDamage(page, 12);
  await tap(page, "resource-second-wind", "use");
  await expect(within(page, "objection warning")).toContainText("Inconsciente: o herói não pode agir.");
  await tap(page, "cancel");
  await expectTexts(page, { hp: "0" });
  await bridge.loadDice(4);
  await tap(page, "resource-second-wind", "use", "anyway");
  await expectRoll(page, 5);
  await expect(page.getByTestId("state-prone")).toBeVisible();
});

test("a question survives a restart, and its answer leads to the concentration save", async ({ page, bridge }) => {
  const hero = await bridge.createHero({ ...heroPlan("Gorga", "cleric", 1, [13, 9, 12, 9, 15, 9]), race: "half-orc" });
  await bridge.act(hero, { type: "grant", pick: { entry: "spell:heroism" } });
  await bridge.act(hero, {
    type: "cast",
    spell: "spell:heroism",
    class: null,
    paying: { slot: { level: 1 } },
    with: {},
  });
  await page.goto(`/heroes/${hero}/combat`);
  await takeDamage(page, 12);
  await tap(page, "questions close");
  await restart(page, bridge);
  await tap(page, "question-relentless-endurance reply-yes");
  await expect(page.getByTestId("concentration-dialog")).toContainText("CD 10");
  await tap(page, "waive");
  await expectTexts(page, { hp: "1" });
  await expect(page.getByTestId("concentration")).toContainText("Heroísmo");
});

test("someone else's spells ask for the caster's modifier, and for a save as the turn ends", async ({
  page,
  bridge,
}) => {
  await page.goto(`/heroes/${await bridge.createHero()}/combat`);
  await tap(page, "effects", "option-heroism", "modifier-3", "new-turn");
  await expect(page.getByTestId("toast")).toContainText("Heroísmo: 3 PV temporários");
  await tap(page, "effects", "option-hold-person", "done", "new-turn", "finish-turn", "questions reply-passed");
  await expect(page.getByTestId("state-hold-person")).toBeHidden();
  await tap(page, "state-heroism end");
  await takeDamage(page, 1);
  await expectTexts(page, { hp: "11" });
});

test("two castings are two rows that end apart, and Lesser Restoration ends the chosen condition", async ({
  page,
  bridge,
}) => {
  const hero = await wizard(bridge);
  for (const level of [4, 2]) await bridge.act(hero, { type: "switch-on", state: "spell:aid", level });
  for (const name of ["blinded", "poisoned"])
    await bridge.act(hero, { type: "switch-on", state: `condition:${name}`, level: null });
  await bridge.act(hero, { type: "grant", pick: { entry: "spell:lesser-restoration" } });
  await page.goto(`/heroes/${hero}/combat`);
  await expectTexts(page, { hp: "35" });
  await expect(page.getByTestId("state-aid")).toHaveText([/4º nível/, /vale o mais forte/]);
  await within(page, "state-aid end").first().click();
  await expectTexts(page, { hp: "25" });
  await tap(page, "tab-spells", "spell-lesser-restoration", "ending-poisoned", "cast", "tab-combat");
  await expect(page.getByTestId("state-blinded")).toBeVisible();
  await expect(page.getByTestId("state-poisoned")).toBeHidden();
});
