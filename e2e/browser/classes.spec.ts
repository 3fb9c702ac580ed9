// Each class's signature turn at level 5, and a hero from paper. Every figure is worked out from the 2014 rules.

import type { Page } from "@playwright/test";
import type { Ability } from "../generated/contract";
import type { Bridge } from "../support/bridge";
import { expect, test } from "../support/fixtures";
import { ABILITIES, plan } from "../support/party";
import { choose, expectFigures, tap, within } from "../support/player";
import { expectLeft, expectRoll, takeDamage } from "../support/sheet";

/**
 * A human of level 5, with the suggested choices. The main score is 15 + 1, and 2 more from level 4, so +4. The others
 * are 13 + 1, so +2. With a proficiency bonus of +3, attacks are at +7 and spells have DC 15.
 */
function fifth(bridge: Bridge, path: string, main: Ability): Promise<string> {
  const scores = ABILITIES.map((ability) => (ability === main ? 15 : 13));
  return bridge.forge(plan("Bruna Ferrabrás", path, 5, scores));
}

/** Rolls an attack, ticks its riders, and rolls its damage. */
async function strike(page: Page, weapon: string, hit: number, harm: number, ...riders: string[]): Promise<void> {
  await tap(page, `attack-${weapon} hit`);
  await expectFigures(page, { "roll-total": String(hit) });
  await choose(page, ...riders);
  await tap(page, "roll-damage");
  await expect(page.getByTestId("roll-damage")).toBeHidden();
  await expectRoll(page, harm);
}

async function expectSpent(page: Page, cost: string, spent = true): Promise<void> {
  await expect(page.getByTestId(`turn-${cost}`), cost).toHaveAttribute("aria-pressed", String(spent));
}

test("a barbarian rages and attacks recklessly, twice @phone", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await fifth(bridge, "barbarian", "str")}/combat`);
  // 12 + 4 × 7 hit points, and 2 a level. Unarmored: 10 + 2 + 2.
  await expectFigures(page, { hp: "50", ac: "14", "attack-greataxe harm": "1d12+4" });
  await expect(page.getByTestId("per-action")).toContainText("2");
  await tap(page, "new-turn", "resource-rage", "use");
  await expectLeft(page, "resource-rage", 2, 3);
  await expectSpent(page, "bonus-action");
  await tap(page, "power-reckless-attack-use", "use");
  await expect(within(page, "attack-greataxe", "hit")).toHaveAttribute("data-edge", "advantage");
  // The higher of two d20, + 7. Then 1d12 + 4, and 2 for the rage.
  await bridge.loadDice(3, 14, 9);
  await strike(page, "greataxe", 21, 15);
  await bridge.loadDice(12, 5, 2);
  await strike(page, "greataxe", 19, 8);
  await expectSpent(page, "action");
  // Half of 15, rounded down.
  await takeDamage(page, 15, "slashing");
  await expectFigures(page, { hp: "43" });
});

test("a bard inspires and mocks, and a short rest brings the die back @phone", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await fifth(bridge, "bard", "cha")}/combat`);
  // At level 5 the die is a d8, and the cantrip has two dice. There is a use for each point of CHA's +4.
  await expectFigures(page, { "attack-vicious-mockery hit": "15", "attack-vicious-mockery harm": "2d4" });
  await tap(page, "new-turn", "resource-bardic-inspiration");
  await expect(page.getByTestId("deed")).toContainText("1d8");
  await bridge.loadDice(8);
  await tap(page, "use");
  await expectRoll(page, 8);
  await expectLeft(page, "resource-bardic-inspiration", 3, 4);
  await expectSpent(page, "bonus-action");
  await bridge.loadDice(3, 4);
  await tap(page, "attack-vicious-mockery hit");
  await expectRoll(page, 7);
  await expectSpent(page, "action");
  // Font of Inspiration.
  await tap(page, "tab-rest", "short-rest rest", "tab-combat");
  await expectLeft(page, "resource-bardic-inspiration", 4, 4);
});

test("a cleric calls Spirit Guardians, holds them, and heals as a Disciple of Life @phone", async ({
  page,
  bridge,
}) => {
  await page.goto(`/heroes/${await fifth(bridge, "cleric", "wis")}/spells`);
  await tap(page, "spell-spirit-guardians");
  await expect(page.getByTestId("deed")).toContainText(/SAB 15.*3d8/);
  await bridge.loadDice(8, 5, 2);
  await tap(page, "cast");
  await expectRoll(page, 15);
  await expectLeft(page, "slots-3", 1, 2);
  // 8 + 4 × 5 hit points and 2 a level are 38. The DC is half of 24, and the save is at CON's +2.
  await tap(page, "tab-combat");
  await takeDamage(page, 24);
  await expect(page.getByTestId("concentration-dialog")).toContainText("CD 12");
  await bridge.loadDice(10);
  await tap(page, "concentration-dialog roll");
  await expectRoll(page, 12);
  // With a slot of level 2: 2d8 + 4, and Disciple of Life's 2 + 2.
  await bridge.loadDice(3, 6);
  await tap(page, "tab-spells", "spell-cure-wounds", "pay-2", "on-self", "cast");
  await expectRoll(page, 17);
  await expectLeft(page, "slots-2", 2, 3);
  await tap(page, "tab-combat");
  await expectFigures(page, { hp: "31" });
  await expect(page.getByTestId("concentration")).toBeVisible();
});

test("a druid is a wolf until its hit points run out, or until one tap @phone", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await fifth(bridge, "druid", "wis")}/combat`);
  // 8 + 4 × 5 hit points, and 2 a level.
  await expectFigures(page, { hp: "38", "attack-scimitar hit": "+5" });
  await tap(page, "resource-wild-shape", "choose-creature", "creature-wolf", "use");
  await expectFigures(page, { "form-name": "Lobo", hp: "11", ac: "13", "own-hp": "Você: 38/38 PV" });
  await expect(page.getByTestId("attack-scimitar")).toBeHidden();
  // The bite is at +4, for 2d4 + 2.
  await bridge.loadDice(12, 1, 4);
  await page.locator(".attack", { hasText: "Mordida" }).getByTestId("hit").click();
  await expectFigures(page, { "roll-total": "16" });
  await tap(page, "roll-damage");
  await expectRoll(page, 7);
  await takeDamage(page, 4);
  await expectFigures(page, { hp: "7", "own-hp": "Você: 38/38 PV" });
  // The wolf takes 7 of the 12, and the druid the other 5.
  await takeDamage(page, 12);
  await expectFigures(page, { hp: "33", "attack-scimitar hit": "+5" });
  await expect(page.getByTestId("form")).toBeHidden();

  await tap(page, "resource-wild-shape", "choose-creature", "creature-wolf", "use");
  await expectFigures(page, { hp: "11", "own-hp": "Você: 33/38 PV" });
  await tap(page, "change-back");
  await expectFigures(page, { hp: "33" });
  await expect(page.getByTestId("form")).toBeHidden();
  await expectLeft(page, "resource-wild-shape", 0, 2);
});

test("a fighter attacks twice, surges, and scores a critical hit on a 19 @phone", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await fifth(bridge, "fighter", "str")}/combat`);
  await expect(page.getByTestId("per-action")).toContainText("2");
  // 1d8 + 4, and 2 for Dueling. An 18 is an ordinary hit.
  await bridge.loadDice(10, 5, 18, 1);
  await tap(page, "new-turn");
  await strike(page, "longsword", 17, 11);
  await strike(page, "longsword", 25, 7);
  await expectSpent(page, "action");
  await tap(page, "resource-action-surge", "use");
  await expectLeft(page, "resource-action-surge", 0, 1);
  await expectSpent(page, "action", false);
  // A Champion's 19 doubles the die: 2d8 + 6.
  await bridge.loadDice(19, 8, 3, 6, 4);
  await strike(page, "longsword", 26, 17);
  await strike(page, "longsword", 13, 10);
  await expectSpent(page, "action");
});

test("a monk stuns, and follows with a Flurry of Blows @phone", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await fifth(bridge, "monk", "dex")}/combat`);
  // Unarmored: 10 + 4 + 2. The Martial Arts die is a d6 from level 5.
  await expectFigures(page, { ac: "16", "attack-unarmed harm": "1d6+4" });
  await bridge.loadDice(11, 3, 9, 6);
  await tap(page, "new-turn", "attack-shortsword hit");
  // 8 + 3, and WIS's +2.
  await expect(page.getByTestId("rider-stunning-strike-use")).toContainText(/CON.*13|13.*CON/);
  await choose(page, "rider-stunning-strike-use");
  await tap(page, "roll-damage");
  await expectRoll(page, 7);
  await expectLeft(page, "resource-ki", 4, 5);
  await strike(page, "shortsword", 16, 10);
  await tap(page, "resource-ki", "resource-dialog power-flurry-of-blows-use", "use");
  await expectLeft(page, "resource-ki", 3, 5);
  await expectSpent(page, "bonus-action");
  // The Open Hand's trip costs no ki.
  await bridge.loadDice(13, 2, 8, 5);
  await strike(page, "unarmed", 20, 6, "rider-open-hand-technique-trip");
  await strike(page, "unarmed", 15, 9);
  await expectLeft(page, "resource-ki", 3, 5);
});

test("a paladin smites on both attacks, once on a critical hit @phone", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await fifth(bridge, "paladin", "str")}/combat`);
  // 1d8 + 4, and 2d8 for a slot of level 1.
  await bridge.loadDice(12, 5, 3, 4);
  await strike(page, "longsword", 19, 16, "rider-divine-smite-use");
  // A slot of level 2 gives 3d8, and the critical hit doubles every die: 2d8 + 4, and 6d8.
  await bridge.loadDice(20, 7, 8, 1, 2, 3, 4, 5, 6);
  await strike(page, "longsword", 27, 40, "rider-divine-smite-use", "pay-2");
  await tap(page, "tab-spells");
  await expectLeft(page, "slots-1", 3, 4);
  await expectLeft(page, "slots-2", 1, 2);
});

test("a ranger's mark adds to both arrows, and Colossus Slayer to one @phone", async ({ page, bridge }) => {
  const hero = await fifth(bridge, "ranger", "dex");
  const { containers } = (await bridge.call("hero_get", { hero })).sheet.inventory;
  for (const { id, entry } of containers.flatMap((it) => it.items)) {
    if (entry.id === "item:shortsword") await bridge.act(hero, { type: "move-item", item: id, to: "backpack" });
    if (entry.id === "item:longbow") await bridge.act(hero, { type: "move-item", item: id, to: "equipped" });
  }
  await page.goto(`/heroes/${hero}/combat`);
  await tap(page, "new-turn", "tab-spells", "spell-hunters-mark", "cast");
  await expectLeft(page, "slots-1", 3, 4);
  await tap(page, "tab-combat");
  await expectSpent(page, "bonus-action");
  // Archery makes it +9. 1d8 + 4, the mark's 1d6, and the slayer's 1d8.
  await bridge.loadDice(10, 6, 3, 5);
  await strike(page, "longbow", 19, 18, "rider-hunters-mark-quarry", "rider-hunters-prey-colossus-slayer-use");
  await bridge.loadDice(7, 2, 4);
  await tap(page, "attack-longbow hit");
  await choose(page, "rider-hunters-mark-quarry");
  await expect(page.getByTestId("rider-hunters-prey-colossus-slayer-use")).toBeHidden();
  await tap(page, "roll-damage");
  await expectRoll(page, 10);
  await tap(page, "new-turn");
  await expectLeft(page, "resource-colossus-slayer", 1, 1);
});

test("a rogue lands a Sneak Attack, slips away, and halves one blow @phone", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await fifth(bridge, "rogue", "dex")}/combat`);
  // 1d8 + 4, and 3d6.
  await bridge.loadDice(13, 5, 6, 4, 2);
  await tap(page, "new-turn");
  await strike(page, "rapier", 20, 21, "rider-sneak-attack-use");
  await expectLeft(page, "resource-sneak-attack", 0, 1);
  await tap(page, "power-cunning-action-use", "use");
  await expectSpent(page, "bonus-action");
  await tap(page, "power-uncanny-dodge-halve", "use");
  await expectSpent(page, "reaction");
  // Of 8 + 4 × 5 hit points and 2 a level, the first 15 take 7, and the next take all 15.
  await takeDamage(page, 15);
  await expectFigures(page, { hp: "31" });
  await takeDamage(page, 15);
  await expectFigures(page, { hp: "16" });
});

test("a sorcerer quickens a Fireball, and twins a Fire Bolt @phone", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await fifth(bridge, "sorcerer", "cha")}/combat`);
  // Quickening costs 2 of the 5 points, and leaves the action free.
  await bridge.loadDice(1, 2, 3, 4, 5, 6, 6, 6);
  await tap(page, "new-turn", "tab-spells", "spell-fireball", "metamagic-quickened-spell", "cast");
  await expectRoll(page, 33);
  await expectLeft(page, "slots-3", 1, 2);
  await tap(page, "tab-combat");
  await expectLeft(page, "resource-sorcery-points", 3, 5);
  await expectSpent(page, "bonus-action");
  await expectSpent(page, "action", false);
  // Twinning a cantrip costs 1. Each bolt is at +7, for 2d10.
  await bridge.loadDice(10, 4, 9, 15, 1, 7);
  await tap(page, "tab-spells", "spell-fire-bolt", "metamagic-twinned-spell", "cast");
  await expectFigures(page, { "roll-total": "17" });
  await expect(page.getByTestId("roll-harm")).toHaveText(/ 13$/);
  await tap(page, "next-roll");
  await expect(page.getByTestId("roll-harm")).toHaveText(/ 8$/);
  await expectRoll(page, 22);
  await tap(page, "tab-combat");
  await expectLeft(page, "resource-sorcery-points", 2, 5);
  await expectSpent(page, "action");
});

test("a warlock fires two agonizing beams, and rebukes with a pact slot @phone", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await fifth(bridge, "warlock", "cha")}/combat`);
  // Each beam is at +7, for 1d10 + 4.
  await bridge.loadDice(11, 8, 4, 2);
  await tap(page, "new-turn", "attack-eldritch-blast hit");
  await expectFigures(page, { "roll-total": "18" });
  await expect(page.getByTestId("roll-harm")).toHaveText(/ 12$/);
  await tap(page, "next-roll");
  await expect(page.getByTestId("roll-harm")).toHaveText(/ 6$/);
  await expect(page.getByTestId("next-roll")).toBeHidden();
  await expectRoll(page, 11);
  // Both pact slots are of level 3, which takes the rebuke from 2d10 to 4d10.
  await bridge.loadDice(10, 7, 2, 1);
  await tap(page, "tab-spells", "spell-hellish-rebuke", "cast");
  await expectRoll(page, 20);
  await expectLeft(page, "slots-pact", 1, 2);
  await tap(page, "tab-rest", "short-rest rest", "tab-spells");
  await expectLeft(page, "slots-pact", 2, 2);
});

test("a wizard casts Fireball, and recovers its slot @phone", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await fifth(bridge, "wizard", "int")}/spells`);
  await tap(page, "spell-fireball");
  await expect(page.getByTestId("deed")).toContainText(/DES 15.*8d6/);
  await bridge.loadDice(6, 5, 4, 3, 2, 1, 6, 2);
  await tap(page, "cast");
  await expectRoll(page, 29);
  await expectLeft(page, "slots-3", 1, 2);
  await tap(page, "spell-mage-armor", "cast");
  await expectLeft(page, "slots-1", 3, 4);
  // Half of level 5, rounded up, is three levels of slots.
  await tap(page, "tab-rest", "power-arcane-recovery-use", "recover-3 more");
  await expect(within(page, "recover-1", "more")).toBeDisabled();
  await tap(page, "use", "tab-spells");
  await expectLeft(page, "slots-3", 2, 2);
  await expectLeft(page, "slots-1", 3, 4);
  await tap(page, "tab-combat");
  await expectLeft(page, "resource-arcane-recovery", 0, 1);
});

test("a fighter and cleric of level 7 comes from paper, and goes to level 8 @phone", async ({ page }) => {
  const field = (path: string) => page.getByTestId(`field-${path}`);
  const expectAdjusted = async (hp: string): Promise<void> => {
    await expectFigures(page, { hp, "hp-max": hp });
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
  // 10 + 3 × 6 + 3 × 5 hit points, and 3 + 1 a level for CON and the dwarf's toughness. The AC is right as written:
  // chain mail's 16, the shield's 2, and Defense's 1.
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
  // STR's +4, proficiency's +3, and the sword's +1.
  await expectFigures(page, { ac: "19" });
  await expect(page.getByTestId("hit").first()).toHaveText("+8");
  await expect(page.getByTestId("per-action")).toContainText("1");
  await expectAdjusted("75");

  await tap(page, "menu", "progress", "level-up");
  await choose(page, "class-fighter");
  await tap(page, "to-choices");
  await expectFigures(page, { forge: "Subir para o nível 8" });
  await tap(page, "forge", "play", "tab-combat");
  // The fighter's level 5 brings 6 + 3 + 1 hit points, and Extra Attack.
  await expectFigures(page, { lineage: "Anão da Colina · Guerreiro 5 / Clérigo 3" });
  await expect(page.getByTestId("per-action")).toContainText("2");
  await expectAdjusted("85");
  await tap(page, "tab-sheet");
  await expect(page.locator("[data-testid^=ability-]")).toHaveText(written);
  await expect(page.getByTestId("warning").filter({ hasText: "Domínio" })).toBeVisible();
});

test("a failed save is rolled again from its own result, once @phone", async ({ page, bridge }) => {
  const hero = await fifth(bridge, "fighter", "str");
  for (let level = 6; level <= 9; level++)
    await bridge.act(hero, { type: "level-up", class: "class:fighter", hit_points: "fixed" });
  await bridge.act(hero, { type: "damage", amount: 76, kind: null });
  await page.goto(`/heroes/${hero}/combat`);
  await bridge.loadDice(4, 13);
  await tap(page, "death-save");
  await expectFigures(page, { "roll-total": "4" });
  await tap(page, "amend-indomitable-1-use");
  await expectFigures(page, { "roll-total": "13" });
  await expect(page.getByTestId("amend-indomitable-1-use")).toBeHidden();
  await tap(page, "roll-done");
  await expect(page.getByTestId("death-saves")).toHaveText("Sucessos: 1 · Falhas: 0");
  await expectLeft(page, "resource-indomitable", 0, 1);
});
