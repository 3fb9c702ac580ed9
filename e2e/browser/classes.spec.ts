// These tests play each class's signature turn at level 5, and a hero from a paper sheet. Every figure is worked out
// from the 2014 rules.

import type { Page } from "@playwright/test";
import type { Ability } from "../generated/contract";
import type { Bridge } from "../support/bridge";
import { expect, test } from "../support/fixtures";
import { ABILITIES, heroPlan } from "../support/party";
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

/** Rolls an attack, ticks its riders and rolls its damage, and checks both totals. */
async function attack(page: Page, weapon: string, hit: number, damage: number, ...riders: string[]): Promise<void> {
  await tap(page, `attack-${weapon} hit`);
  await expectTexts(page, { "roll-total": String(hit) });
  await choose(page, ...riders);
  await tap(page, "roll-damage");
  await expect(page.getByTestId("roll-damage")).toBeHidden();
  await expectRoll(page, damage);
}

async function expectSpent(page: Page, cost: string, spent = true): Promise<void> {
  await expect(page.getByTestId(`turn-${cost}`), cost).toHaveAttribute("aria-pressed", String(spent));
}

test("a barbarian rages and attacks recklessly, twice", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await levelFiveHero(bridge, "barbarian", "str")}/combat`);
  // Hit points are 12 + 4 × 7, plus 2 a level. Unarmored AC is 10 + 2 + 2.
  await expectTexts(page, { hp: "50", ac: "14", "attack-greataxe harm": "1d12+4" });
  await expect(page.getByTestId("per-action")).toContainText("2");
  await tap(page, "new-turn", "resource-rage", "use");
  await expectUsesLeft(page, "resource-rage", 2, 3);
  await expectSpent(page, "bonus-action");
  await tap(page, "power-reckless-attack-use", "use");
  await expect(within(page, "attack-greataxe", "hit")).toHaveAttribute("data-edge", "advantage");
  // The attack is the higher of two d20, + 7. The damage is 1d12 + 4, plus 2 for the rage.
  await bridge.loadDice(3, 14, 9);
  await attack(page, "greataxe", 21, 15);
  await bridge.loadDice(12, 5, 2);
  await attack(page, "greataxe", 19, 8);
  await expectSpent(page, "action");
  // The rage halves 15, rounded down.
  await takeDamage(page, 15, "slashing");
  await expectTexts(page, { hp: "43" });
});

test("a bard uses Bardic Inspiration and Vicious Mockery, and a short rest restores the die", async ({
  page,
  bridge,
}) => {
  await page.goto(`/heroes/${await levelFiveHero(bridge, "bard", "cha")}/combat`);
  // At level 5 the die is a d8, and the cantrip has two dice. There is a use for each point of CHA's +4.
  await expectTexts(page, { "attack-vicious-mockery hit": "15", "attack-vicious-mockery harm": "2d4" });
  await tap(page, "new-turn", "resource-bardic-inspiration");
  await expect(page.getByTestId("deed")).toContainText("1d8");
  await bridge.loadDice(8);
  await tap(page, "use");
  await expectRoll(page, 8);
  await expectUsesLeft(page, "resource-bardic-inspiration", 3, 4);
  await expectSpent(page, "bonus-action");
  await bridge.loadDice(3, 4);
  await tap(page, "attack-vicious-mockery hit");
  await expectRoll(page, 7);
  await expectSpent(page, "action");
  // Font of Inspiration restores the uses on a short rest.
  await tap(page, "tab-rest", "short-rest rest", "tab-combat");
  await expectUsesLeft(page, "resource-bardic-inspiration", 4, 4);
});

test("a cleric casts Spirit Guardians, keeps concentration, and heals as a Disciple of Life", async ({
  page,
  bridge,
}) => {
  await page.goto(`/heroes/${await levelFiveHero(bridge, "cleric", "wis")}/spells`);
  await tap(page, "spell-spirit-guardians");
  await expect(page.getByTestId("deed")).toContainText(/SAB 15.*3d8/);
  await bridge.loadDice(8, 5, 2);
  await tap(page, "cast");
  await expectRoll(page, 15);
  await expectUsesLeft(page, "slots-3", 1, 2);
  // Hit points are 8 + 4 × 5, plus 2 a level, or 38. The DC is half of 24, and the CON save is at +2.
  await tap(page, "tab-combat");
  await takeDamage(page, 24);
  await expect(page.getByTestId("concentration-dialog")).toContainText("CD 12");
  await bridge.loadDice(10);
  await tap(page, "concentration-dialog roll");
  await expectRoll(page, 12);
  // A level 2 slot heals 2d8 + 4, and Disciple of Life adds 2 + 2.
  await bridge.loadDice(3, 6);
  await tap(page, "tab-spells", "spell-cure-wounds", "pay-2", "on-self", "cast");
  await expectRoll(page, 17);
  await expectUsesLeft(page, "slots-2", 2, 3);
  await tap(page, "tab-combat");
  await expectTexts(page, { hp: "31" });
  await expect(page.getByTestId("concentration")).toBeVisible();
});

test("a druid is a wolf until its hit points run out, or until the player changes back", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await levelFiveHero(bridge, "druid", "wis")}/combat`);
  // Hit points are 8 + 4 × 5, plus 2 a level.
  await expectTexts(page, { hp: "38", "attack-scimitar hit": "+5" });
  await tap(page, "resource-wild-shape", "choose-creature", "creature-wolf", "use");
  await expectTexts(page, { "form-name": "Lobo", hp: "11", ac: "13", "own-hp": "Você: 38/38 PV" });
  await expect(page.getByTestId("attack-scimitar")).toBeHidden();
  // The bite is at +4, for 2d4 + 2.
  await bridge.loadDice(12, 1, 4);
  await page.locator(".attack", { hasText: "Mordida" }).getByTestId("hit").click();
  await expectTexts(page, { "roll-total": "16" });
  await tap(page, "roll-damage");
  await expectRoll(page, 7);
  await takeDamage(page, 4);
  await expectTexts(page, { hp: "7", "own-hp": "Você: 38/38 PV" });
  // The wolf takes 7 of the 12, and the druid the other 5.
  await takeDamage(page, 12);
  await expectTexts(page, { hp: "33", "attack-scimitar hit": "+5" });
  await expect(page.getByTestId("form")).toBeHidden();

  await tap(page, "resource-wild-shape", "choose-creature", "creature-wolf", "use");
  await expectTexts(page, { hp: "11", "own-hp": "Você: 33/38 PV" });
  await tap(page, "change-back");
  await expectTexts(page, { hp: "33" });
  await expect(page.getByTestId("form")).toBeHidden();
  await expectUsesLeft(page, "resource-wild-shape", 0, 2);
});

test("a fighter attacks twice, uses Action Surge, and scores a critical hit on a 19", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await levelFiveHero(bridge, "fighter", "str")}/combat`);
  await expect(page.getByTestId("per-action")).toContainText("2");
  // The damage is 1d8 + 4, plus 2 for Dueling. An 18 is an ordinary hit.
  await bridge.loadDice(10, 5, 18, 1);
  await tap(page, "new-turn");
  await attack(page, "longsword", 17, 11);
  await attack(page, "longsword", 25, 7);
  await expectSpent(page, "action");
  await tap(page, "resource-action-surge", "use");
  await expectUsesLeft(page, "resource-action-surge", 0, 1);
  await expectSpent(page, "action", false);
  // A Champion's 19 doubles the die: 2d8 + 6.
  await bridge.loadDice(19, 8, 3, 6, 4);
  await attack(page, "longsword", 26, 17);
  await attack(page, "longsword", 13, 10);
  await expectSpent(page, "action");
});

test("a monk stuns, and follows with a Flurry of Blows", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await levelFiveHero(bridge, "monk", "dex")}/combat`);
  // Unarmored AC is 10 + 4 + 2. The Martial Arts die is a d6 from level 5.
  await expectTexts(page, { ac: "16", "attack-unarmed harm": "1d6+4" });
  await bridge.loadDice(11, 3, 9, 6);
  await tap(page, "new-turn", "attack-shortsword hit");
  // The DC is 8 + 3, plus 2 for WIS.
  await expect(page.getByTestId("rider-stunning-strike-use")).toContainText(/CON.*13|13.*CON/);
  await choose(page, "rider-stunning-strike-use");
  await tap(page, "roll-damage");
  await expectRoll(page, 7);
  await expectUsesLeft(page, "resource-ki", 4, 5);
  await attack(page, "shortsword", 16, 10);
  await tap(page, "resource-ki", "resource-dialog power-flurry-of-blows-use", "use");
  await expectUsesLeft(page, "resource-ki", 3, 5);
  await expectSpent(page, "bonus-action");
  // The Open Hand's trip costs no ki.
  await bridge.loadDice(13, 2, 8, 5);
  await attack(page, "unarmed", 20, 6, "rider-open-hand-technique-trip");
  await attack(page, "unarmed", 15, 9);
  await expectUsesLeft(page, "resource-ki", 3, 5);
});

test("a paladin smites on both attacks, once on a critical hit", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await levelFiveHero(bridge, "paladin", "str")}/combat`);
  // The damage is 1d8 + 4, plus 2d8 for a level 1 slot.
  await bridge.loadDice(12, 5, 3, 4);
  await attack(page, "longsword", 19, 16, "rider-divine-smite-use");
  // A slot of level 2 gives 3d8, and the critical hit doubles every die: 2d8 + 4, and 6d8.
  await bridge.loadDice(20, 7, 8, 1, 2, 3, 4, 5, 6);
  await attack(page, "longsword", 27, 40, "rider-divine-smite-use", "pay-2");
  await tap(page, "tab-spells");
  await expectUsesLeft(page, "slots-1", 3, 4);
  await expectUsesLeft(page, "slots-2", 1, 2);
});

test("a ranger's mark adds to both arrows, and Colossus Slayer to one", async ({ page, bridge }) => {
  const hero = await levelFiveHero(bridge, "ranger", "dex");
  const { containers } = (await bridge.call("hero_get", { hero })).sheet.inventory;
  for (const { id, entry } of containers.flatMap((it) => it.items)) {
    if (entry.id === "item:shortsword") await bridge.act(hero, { type: "move-item", item: id, to: "backpack" });
    if (entry.id === "item:longbow") await bridge.act(hero, { type: "move-item", item: id, to: "equipped" });
  }
  await page.goto(`/heroes/${hero}/combat`);
  await tap(page, "new-turn", "tab-spells", "spell-hunters-mark", "cast");
  await expectUsesLeft(page, "slots-1", 3, 4);
  await tap(page, "tab-combat");
  await expectSpent(page, "bonus-action");
  // Archery makes the attack +9. The damage is 1d8 + 4, plus 1d6 for Hunter's Mark and 1d8 for Colossus Slayer.
  await bridge.loadDice(10, 6, 3, 5);
  await attack(page, "longbow", 19, 18, "rider-hunters-mark-quarry", "rider-hunters-prey-colossus-slayer-use");
  await bridge.loadDice(7, 2, 4);
  await tap(page, "attack-longbow hit");
  await choose(page, "rider-hunters-mark-quarry");
  await expect(page.getByTestId("rider-hunters-prey-colossus-slayer-use")).toBeHidden();
  await tap(page, "roll-damage");
  await expectRoll(page, 10);
  await tap(page, "new-turn");
  await expectUsesLeft(page, "resource-colossus-slayer", 1, 1);
});

test("a rogue uses Sneak Attack and Cunning Action, and halves one hit with Uncanny Dodge", async ({
  page,
  bridge,
}) => {
  await page.goto(`/heroes/${await levelFiveHero(bridge, "rogue", "dex")}/combat`);
  // The damage is 1d8 + 4, plus 3d6 for Sneak Attack.
  await bridge.loadDice(13, 5, 6, 4, 2);
  await tap(page, "new-turn");
  await attack(page, "rapier", 20, 21, "rider-sneak-attack-use");
  await expectUsesLeft(page, "resource-sneak-attack", 0, 1);
  await tap(page, "power-cunning-action-use", "use");
  await expectSpent(page, "bonus-action");
  await tap(page, "power-uncanny-dodge-halve", "use");
  await expectSpent(page, "reaction");
  // Hit points are 8 + 4 × 5, plus 2 a level. The first hit of 15 is halved to 7, and the second is not.
  await takeDamage(page, 15);
  await expectTexts(page, { hp: "31" });
  await takeDamage(page, 15);
  await expectTexts(page, { hp: "16" });
});

test("a sorcerer quickens a Fireball, and twins a Fire Bolt", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await levelFiveHero(bridge, "sorcerer", "cha")}/combat`);
  // Quickening costs 2 of the 5 points, and leaves the action free.
  await bridge.loadDice(1, 2, 3, 4, 5, 6, 6, 6);
  await tap(page, "new-turn", "tab-spells", "spell-fireball", "metamagic-quickened-spell", "cast");
  await expectRoll(page, 33);
  await expectUsesLeft(page, "slots-3", 1, 2);
  await tap(page, "tab-combat");
  await expectUsesLeft(page, "resource-sorcery-points", 3, 5);
  await expectSpent(page, "bonus-action");
  await expectSpent(page, "action", false);
  // Twinning a cantrip costs 1. Each bolt is at +7, for 2d10.
  await bridge.loadDice(10, 4, 9, 15, 1, 7);
  await tap(page, "tab-spells", "spell-fire-bolt", "metamagic-twinned-spell", "cast");
  await expectTexts(page, { "roll-total": "17" });
  await expect(page.getByTestId("roll-harm")).toHaveText(/ 13$/);
  await tap(page, "next-roll");
  await expect(page.getByTestId("roll-harm")).toHaveText(/ 8$/);
  await expectRoll(page, 22);
  await tap(page, "tab-combat");
  await expectUsesLeft(page, "resource-sorcery-points", 2, 5);
  await expectSpent(page, "action");
});

test("a warlock fires two agonizing beams, and rebukes with a pact slot", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await levelFiveHero(bridge, "warlock", "cha")}/combat`);
  // Each beam is at +7, for 1d10 + 4.
  await bridge.loadDice(11, 8, 4, 2);
  await tap(page, "new-turn", "attack-eldritch-blast hit");
  await expectTexts(page, { "roll-total": "18" });
  await expect(page.getByTestId("roll-harm")).toHaveText(/ 12$/);
  await tap(page, "next-roll");
  await expect(page.getByTestId("roll-harm")).toHaveText(/ 6$/);
  await expect(page.getByTestId("next-roll")).toBeHidden();
  await expectRoll(page, 11);
  // Both pact slots are of level 3, which takes the rebuke from 2d10 to 4d10.
  await bridge.loadDice(10, 7, 2, 1);
  await tap(page, "tab-spells", "spell-hellish-rebuke", "cast");
  await expectRoll(page, 20);
  await expectUsesLeft(page, "slots-pact", 1, 2);
  await tap(page, "tab-rest", "short-rest rest", "tab-spells");
  await expectUsesLeft(page, "slots-pact", 2, 2);
});

test("a wizard casts Fireball, and recovers its slot", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await levelFiveHero(bridge, "wizard", "int")}/spells`);
  await tap(page, "spell-fireball");
  await expect(page.getByTestId("deed")).toContainText(/DES 15.*8d6/);
  await bridge.loadDice(6, 5, 4, 3, 2, 1, 6, 2);
  await tap(page, "cast");
  await expectRoll(page, 29);
  await expectUsesLeft(page, "slots-3", 1, 2);
  await tap(page, "spell-mage-armor", "cast");
  await expectUsesLeft(page, "slots-1", 3, 4);
  // Half of level 5, rounded up, is three levels of slots.
  await tap(page, "tab-rest", "power-arcane-recovery-use", "recover-3 more");
  await expect(within(page, "recover-1", "more")).toBeDisabled();
  await tap(page, "use", "tab-spells");
  await expectUsesLeft(page, "slots-3", 2, 2);
  await expectUsesLeft(page, "slots-1", 3, 4);
  await tap(page, "tab-combat");
  await expectUsesLeft(page, "resource-arcane-recovery", 0, 1);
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
