// These tests drive the controls that only some classes have, and the form for a paper sheet. The classes' rules are
// tested in the engine, in `class_turns.rs`. Every figure is worked out from the 2014 rules.

import type { Page } from "@playwright/test";
import type { Ability } from "../generated/contract";
import type { Bridge } from "../support/bridge";
import { expect, test } from "../support/fixtures";
import { ABILITIES, druid, heroPlan } from "../support/party";
import { choose, expectTexts, tap, within } from "../support/player";
import { expectRoll, expectUsesLeft, takeDamage } from "../support/sheet";

/**
 * Creates a level 5 human with the suggested choices. The main score is 15 + 1, and 2 more from level 4, so +4. The
 * others are 13 + 1, so +2. With a proficiency bonus of +3, attacks are at +7 and spells have DC 15.
 */
function levelFiveHero(bridge: Bridge, className: string, main: Ability): Promise<string> {
  const scores = ABILITIES.map((ability) => (ability === main ? 15 : 13));
  return bridge.createHero(heroPlan("Bruna Ferrabrás", className, 5, scores));
}

async function expectSpent(page: Page, cost: string, spent = true): Promise<void> {
  await expect(page.getByTestId(`turn-${cost}`), cost).toHaveAttribute("data-spent", String(spent));
}

test("a hit takes several riders and drops a spent one, and a resource lists its powers", async ({ page, bridge }) => {
  // The monk is given a rider that spends a slot, one that works once a turn, and advantage on every attack.
  const hero = await levelFiveHero(bridge, "monk", "dex");
  for (let level = 1; level <= 2; level++)
    await bridge.act(hero, { type: "level-up", class: "class:paladin", hit_points: "fixed" });
  await bridge.act(hero, { type: "grant", pick: { entry: "feature:hunters-prey-colossus-slayer" } });
  await bridge.act(hero, { type: "switch-on", state: "spell:greater-invisibility", level: null });
  await bridge.act(hero, { type: "new-turn" });
  await page.goto(`/heroes/${hero}/combat`);
  await expect(within(page, "attack-shortsword", "hit")).toHaveAttribute("data-edge", "advantage");
  await bridge.loadDice(2, 11, 3, 1, 2, 5);
  await tap(page, "attack-shortsword hit");
  // The DC is 8 + 3, plus 2 for WIS.
  await expect(page.getByTestId("rider-stunning-strike-use")).toContainText(/CON.*13|13.*CON/);
  await choose(page, "rider-stunning-strike-use", "rider-divine-smite-use", "rider-hunters-prey-colossus-slayer-use");
  await tap(page, "roll-damage");
  await expect(page.getByTestId("roll-damage")).toBeHidden();
  // The damage is 1d6 + 4, plus 2d8 for a smite with the lowest slot and 1d8 for Colossus Slayer.
  await expectRoll(page, 15);
  await expectSpent(page, "action");

  await tap(page, "resource-ki", "resource-dialog power-flurry-of-blows-use", "use");
  await expectUsesLeft(page, "resource-ki", 3, 5);
  await bridge.loadDice(13, 4, 2);
  await tap(page, "attack-unarmed hit");
  await choose(page, "rider-open-hand-technique-trip");
  await expect(page.getByTestId("rider-hunters-prey-colossus-slayer-use")).toBeHidden();
  await tap(page, "roll-damage");
  await expectRoll(page, 6);
});

test("a power and a spell show their dice, and a cantrip's row shows its DC and casts it", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await levelFiveHero(bridge, "bard", "cha")}/combat`);
  // At level 5 the die is a d8, and the cantrip has two dice.
  await expectTexts(page, { "attack-vicious-mockery hit": "15", "attack-vicious-mockery harm": "2d4" });
  await bridge.loadDice(3, 4, 8);
  await tap(page, "attack-vicious-mockery hit");
  await expectRoll(page, 7);
  await tap(page, "resource-bardic-inspiration");
  await expect(page.getByTestId("deed")).toContainText("1d8");
  await tap(page, "use");
  await expectRoll(page, 8);
  await tap(page, "tab-spells", "spell-vicious-mockery");
  await expect(page.getByTestId("deed")).toContainText(/SAB 15.*2d4/);
});

test("a form shows its own attacks and the druid's hit points, and the druid heals itself", async ({
  page,
  bridge,
}) => {
  const hero = await druid(bridge);
  const power = { entry: "feature:wild-shape-cr-1-4-or-below-no-flying-or-swim-speed", id: "use", item: null };
  await bridge.act(hero, { type: "prepare", class: "class:druid", spell: "spell:cure-wounds", prepared: true });
  await bridge.act(hero, { type: "damage", amount: 5, kind: null });
  await bridge.act(hero, { type: "use-power", power, with: { creature: "creature:wolf" } });
  await page.goto(`/heroes/${hero}/combat`);
  await expectTexts(page, { "form-name": "Lobo", hp: "11", "own-hp": "Você: 33/38 PV" });
  await expect(page.getByTestId("attack-scimitar")).toBeHidden();
  // The bite is at +4, for 2d4 + 2.
  await bridge.loadDice(12, 1, 4);
  await page.locator(".attack", { hasText: "Mordida" }).getByTestId("hit").click();
  await expectTexts(page, { "roll-total": "16" });
  await tap(page, "roll-damage");
  await expectRoll(page, 7);
  // The wolf takes 11 of the 16, and the druid the other 5.
  await takeDamage(page, 16);
  await expect(page.getByTestId("attack-scimitar")).toBeVisible();
  await expect(page.getByTestId("form")).toBeHidden();
  // The spell heals 1d8 + 3.
  await bridge.loadDice(6);
  await tap(page, "tab-spells", "spell-cure-wounds", "on-self", "cast");
  await expectRoll(page, 9);
  await tap(page, "tab-combat");
  await expectTexts(page, { hp: "37" });
});

test("the last beam has no next roll, and a reaction spell takes a pact slot and the reaction", async ({
  page,
  bridge,
}) => {
  await page.goto(`/heroes/${await levelFiveHero(bridge, "warlock", "cha")}/combat`);
  // Each beam is at +7, for 1d10 + 4.
  await bridge.loadDice(11, 8, 4, 2);
  await tap(page, "new-turn", "attack-eldritch-blast hit", "next-roll");
  await expect(page.getByTestId("roll-harm")).toHaveText(/ 6$/);
  await expect(page.getByTestId("next-roll")).toBeHidden();
  await expectRoll(page, 11);
  await expectSpent(page, "reaction", false);
  // Both pact slots are of level 3, which takes the rebuke from 2d10 to 4d10.
  await bridge.loadDice(10, 7, 2, 1);
  await tap(page, "tab-spells", "spell-hellish-rebuke", "cast");
  await expectRoll(page, 20);
  await expectUsesLeft(page, "slots-pact", 1, 2);
  await tap(page, "tab-combat");
  await expectSpent(page, "reaction");
});

test("a level 7 fighter and cleric is entered from a paper sheet, and goes to level 8", async ({ page }) => {
  const field = (path: string) => page.getByTestId(`field-${path}`);
  const expectAdjusted = async (hp: string): Promise<void> => {
    await expectTexts(page, { hp, "hp-max": hp });
    await tap(page, "hp");
    await expect(page.getByTestId("term").filter({ hasText: "Ficha de papel" })).toHaveText(["+4 Ficha de papel"]);
    await tap(page, "explanation close");
  };
  await page.goto("/heroes/paper");
  await tap(page, "add-class");
  for (const [path, label] of Object.entries({
    race: "Anão da Colina",
    background: "Acólito",
    "classes.0.class": "Guerreiro",
    "classes.0.levels": "4",
    "classes.0.subclass": "Campeão",
    "classes.1.class": "Clérigo",
    "classes.1.levels": "3",
  }))
    await field(path).selectOption({ label });
  const scores = { str: 18, dex: 10, con: 16, int: 8, wis: 14, cha: 12 };
  for (const [ability, score] of Object.entries(scores)) await field(`scores.${ability}`).fill(String(score));
  for (const [path, text] of Object.entries({
    name: "Dagna Martelo",
    "figures.hit-points": "75",
    "figures.ac": "19",
    items: "- Cota de malha\n• Shield\nLongsword +1\n2 poções de cura",
    spells: "Cure Wounds, chama sagrada",
    features: "Defesa",
  }))
    await field(path).fill(text);
  // Hit points are 10 + 3 × 6 + 3 × 5, plus 3 + 1 a level for CON and Dwarven Toughness. The written AC is right:
  // 16 for chain mail, 2 for the shield, and 1 for Defense.
  await expect(page.getByTestId("adjustments").getByRole("listitem")).toHaveText([/75 no papel, 71 pelas regras/]);
  await expect(page.getByTestId("waiting")).toContainText("Domínio");
  await tap(page, "paper-save");

  // The paper's scores already hold the dwarf's increases, and level 4's.
  const written = Object.values(scores).map((score) => new RegExp(`^\\D+ ${score}\\s*[+−]`));
  await expect(page.locator("[data-testid^=ability-]")).toHaveText(written);
  await expect(page.getByTestId("warning").filter({ hasText: "Domínio" }).getByTestId("fix")).toBeVisible();
  await tap(page, "tab-spells");
  await expect(page.getByTestId("spell-cure-wounds")).toBeVisible();
  await expect(page.getByTestId("spell-sacred-flame")).toBeVisible();
  await tap(page, "tab-combat");
  // The attack bonus is 4 for STR, 3 for proficiency, and 1 for the sword.
  await expectTexts(page, { ac: "19" });
  await expect(page.getByTestId("hit").first()).toHaveText("+8");
  await expect(page.getByTestId("per-action")).toContainText("1");
  await expectAdjusted("75");

  await tap(page, "menu", "progress", "level-up");
  await choose(page, "class-fighter");
  await tap(page, "to-choices");
  await expectTexts(page, { forge: "Subir para o nível 8" });
  await tap(page, "forge", "play", "tab-combat");
  // The fighter's level 5 brings 6 + 3 + 1 hit points, and Extra Attack.
  await expectTexts(page, { lineage: "Anão da Colina · Guerreiro 5 / Clérigo 3" });
  await expect(page.getByTestId("per-action")).toContainText("2");
  await expectAdjusted("85");
  await tap(page, "tab-sheet");
  await expect(page.locator("[data-testid^=ability-]")).toHaveText(written);
  await expect(page.getByTestId("warning").filter({ hasText: "Domínio" })).toBeVisible();
});

test("Indomitable rerolls a failed save from the roll overlay, once", async ({ page, bridge }) => {
  const hero = await levelFiveHero(bridge, "fighter", "str");
  for (let level = 6; level <= 9; level++)
    await bridge.act(hero, { type: "level-up", class: "class:fighter", hit_points: "fixed" });
  await bridge.act(hero, { type: "damage", amount: 76, kind: null });
  await page.goto(`/heroes/${hero}/combat`);
  await bridge.loadDice(4, 13);
  await tap(page, "death-save");
  await expectTexts(page, { "roll-total": "4" });
  await tap(page, "amend-indomitable-1-use");
  await expectTexts(page, { "roll-total": "13" });
  await expect(page.getByTestId("amend-indomitable-1-use")).toBeHidden();
  await tap(page, "roll-done");
  await expect(page.getByTestId("death-saves")).toHaveText("Sucessos: 1 · Falhas: 0");
  await expectUsesLeft(page, "resource-indomitable", 0, 1);
});
