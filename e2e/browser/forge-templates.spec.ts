// These tests make subclasses from the Forja's templates, and play a turn of each.

import { expect, test } from "../support/fixtures";
import { addKey, fill, pickEntries, saveAs } from "../support/forge";
import { heroPlan, wizard } from "../support/party";
import { expectTexts, tap, within } from "../support/player";
import { expectRoll, expectUsesLeft, takeDamage } from "../support/sheet";

// A fighter 3 with STR 16, CON 14, INT 14, chain mail, a longsword, Dueling, and 12 + 2 × 8 hit points.
const FIGHTER = heroPlan("Bruna", "fighter", 3, [15, 7, 13, 13, 12, 9]);

test("a maneuver fighter adds a die to an attack roll, and another to its hit", async ({ page, bridge }) => {
  const hero = await bridge.createHero(FIGHTER);
  await page.goto(`/heroes/${hero}/forge`);
  await tap(page, "new-subclass", "template-maneuvers");
  await expectTexts(page, {
    "line-features.0.boons.1":
      "Rasteira · Ao acertar, gaste 1 Dado de manobra: +1d8/1d10/1d12, teste de FOR ou fica caído",
  });
  expect((await page.getByTestId("feature").boundingBox())?.height, "four maneuvers fit on a phone").toBeLessThan(700);
  await pickEntries(bridge, hero, "class:fighter/subclass", await saveAs(page, bridge, "Duelista"));

  await page.goto(`/heroes/${hero}/combat`);
  await bridge.loadDice(6, 5, 4, 7);
  await tap(page, "new-turn", "attack-longsword hit");
  await expectTexts(page, { "roll-total": "11" });
  await page.getByRole("button", { name: /Mira fina/ }).click();
  await expectTexts(page, { "roll-total": "16" });
  await page.getByRole("checkbox", { name: /Rasteira/ }).click();
  await tap(page, "roll-damage");
  // The sword deals 4 + 3 + 2, the die adds 7, and the DC is 8 + 2 + 3.
  await expectTexts(page, { verdict: "CD 13 FOR", "verdict-detail": "Se falhar, fica caído" });
  await expectRoll(page, 16);
  await expect(page.getByRole("button", { name: /^Dado de manobra/ }).getByRole("img")).toHaveAccessibleName(/2 de 4$/);
});

test("a third-caster casts from another class's list, with the ability that the form says", async ({
  page,
  bridge,
}) => {
  const hero = await bridge.createHero(FIGHTER);
  await page.goto(`/heroes/${hero}/forge`);
  await tap(page, "new-subclass", "template-third-caster");
  await fill(page, { "casting.ability": "Sabedoria" });
  const subclass = await saveAs(page, bridge, "Lâmina Rúnica");
  await pickEntries(bridge, hero, "class:fighter/subclass", subclass);
  await pickEntries(bridge, hero, `${subclass}/cantrips`, "spell:fire-bolt", "spell:light");
  await pickEntries(bridge, hero, `${subclass}/spells`, "spell:shield", "spell:burning-hands", "spell:sleep");

  await page.goto(`/heroes/${hero}/combat`);
  await bridge.loadDice(10, 6);
  await tap(page, "new-turn", "attack-fire-bolt hit");
  // Wisdom 13 gives +1, and proficiency +2.
  await expectRoll(page, 13);
  await tap(page, "tab-spells", "spell-shield", "cast");
  await expectTexts(page, { dc: "11" });
  await expectUsesLeft(page, "slots-1", 1, 2);
  await tap(page, "tab-combat");
  await expectTexts(page, { ac: "21" });
  await tap(page, "new-turn");
  await expectTexts(page, { ac: "16" });
});

test("a druid of stronger beasts becomes a brown bear at level 2, as a bonus action", async ({ page, bridge }) => {
  const hero = await bridge.createHero(heroPlan("Jaci", "druid", 2, [8, 11, 13, 11, 15, 9]));
  await page.goto(`/heroes/${hero}/forge`);
  await tap(page, "new-subclass", "template-stronger-beasts");
  await pickEntries(bridge, hero, "class:druid/subclass", await saveAs(page, bridge, "Círculo do Urso"));

  await page.goto(`/heroes/${hero}/combat`);
  await tap(page, "new-turn", "resource-wild-shape", "choose-creature", "creature-brown-bear", "use");
  await expectTexts(page, { hp: "34", ac: "11" });
  await expect(page.getByTestId("turn-bonus-action")).toHaveAttribute("data-spent", "true");
  await expect(page.getByTestId("turn-action")).toHaveAttribute("data-spent", "false");
  // The bear's bite deals 1d8 + 4.
  await bridge.loadDice(5);
  await page.getByTestId("harm").first().click();
  await expectRoll(page, 9);
  await takeDamage(page, 36);
  await expectTexts(page, { hp: "15" });
});

test("a trigger is made from nothing, with typed dice, and a mistake is shown at its field @both", async ({
  page,
  bridge,
}) => {
  const hero = await bridge.createHero();
  await page.goto(`/heroes/${hero}/forge`);
  await tap(page, "new-feat", "from-nothing", "add-boons", "blank-trigger");
  await addKey(page, "boons.0.does", "PV temporários");
  await fill(page, { "boons.0.does.temporary": "2d" });
  await expect(page.getByTestId("mistake-boons.0.does.temporary")).toContainText("Use números e dados");
  await fill(page, { "boons.0.does.temporary": "2d8 + 4" });
  await addKey(page, "boons.0.does.temporary", "Proficiência");
  await expectTexts(page, { "line-boons.0": "No início do turno: 2d8+4 + proficiência PV temporários" });
  const feat = await saveAs(page, bridge, "Casca Grossa");
  await tap(page, "edit", "line-boons.0");
  await expect(page.getByTestId("field-boons.0.does.temporary")).toHaveValue("2d8+4");

  await bridge.act(hero, { type: "grant", pick: { entry: feat } });
  await page.goto(`/heroes/${hero}/combat`);
  await bridge.loadDice(3, 5);
  await tap(page, "new-turn");
  await expectRoll(page, 14);
});

test("always-prepared spells are picked in one list, and a second template joins the first", async ({
  page,
  bridge,
}) => {
  const hero = await wizard(bridge);
  await page.goto(`/heroes/${hero}/forge`);
  await tap(page, "new-subclass", "template-always-prepared", "field-features.0.boons.0.spells");
  for (const spell of ["bless", "aid", "revivify"]) {
    await within(page, "entries search").fill(spell);
    await tap(page, `entries option-${spell}`);
  }
  await tap(page, "entries done", "add-template", "templates template-hit-points");
  await expect(page.getByTestId("feature")).toHaveCount(2);
  await fill(page, { class: "Mago" });
  await pickEntries(bridge, hero, "class:wizard/subclass", await saveAs(page, bridge, "Teurgia"));
  await page.goto(`/heroes/${hero}/spells`);
  await expect(page.getByTestId("spell-aid")).toBeVisible();
  await expect(page.getByTestId("spell-revivify")).toBeHidden();
  await tap(page, "tab-combat");
  await expectTexts(page, { hp: "23" });
});

test("a spell made from a name claims no facts, and opens the Forja in one tap", async ({ page, bridge }) => {
  const hero = await wizard(bridge);
  await page.goto(`/heroes/${hero}/forge`);
  await tap(page, "new-spell", "from-nothing");
  await bridge.act(hero, { type: "scribe", spell: await saveAs(page, bridge, "Véu de Sal") });
  await page.goto(`/heroes/${hero}/spells`);
  await page.getByRole("button", { name: /Véu de Sal.*Inacabado/ }).click();
  await expect(page.getByTestId("spell-dialog")).not.toContainText(/Evocação|Instantânea/);
  await tap(page, "spell-dialog finish");
  await fill(page, { school: "Ilusão" });
  await tap(page, "forge");
  await page.getByRole("button", { name: /Véu de Sal/ }).click();
  await expect(page.getByTestId("spell-dialog")).toContainText("1º nível · Ilusão");
});
