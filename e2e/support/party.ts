// The specs work out these heroes' figures from the rules. All are human, which adds 1 to each score typed here.

import type { Ability, Edit } from "../generated/contract";
import type { Bridge, HeroPlan } from "./bridge";

export const ABILITIES: Ability[] = ["str", "dex", "con", "int", "wis", "cha"];

/** Describes a hero with typed ability scores, which are in the order of `ABILITIES`. */
export function heroPlan(name: string, className: string, level: number, scores: number[], ...edits: Edit[]): HeroPlan {
  const typed = ABILITIES.map((ability, index): Edit => ({ type: "score", ability, value: scores[index] ?? 10 }));
  return {
    name,
    class: className,
    edits: [{ type: "method", method: "typed" }, ...typed, { type: "add-levels", by: level - 1 }, ...edits],
  };
}

async function unprepareAll(bridge: Bridge, hero: string, classId: string): Promise<void> {
  for (const spell of (await bridge.call("hero_spell_list", { hero, class: classId })).prepared)
    await bridge.act(hero, { type: "prepare", class: classId, spell, prepared: false });
}

/** Creates a level 3 berserker with a greataxe, STR 16, DEX 14, CON 16, and 15 + 2 × 10 hit points. */
export function barbarian(bridge: Bridge): Promise<string> {
  return bridge.createHero(heroPlan("Maíra Luaverde", "barbarian", 3, [15, 13, 15, 7, 11, 9]));
}

/** Creates a level 3 evoker with DEX 14, CON 14, INT 16, 8 + 2 × 6 hit points, and four of six spells prepared. */
export async function wizard(bridge: Bridge): Promise<string> {
  const hero = await bridge.createHero(heroPlan("Iolanda Vespertina", "wizard", 3, [7, 13, 13, 15, 11, 9]));
  const classId = "class:wizard";
  await unprepareAll(bridge, hero, classId);
  for (const spell of ["magic-missile", "mage-armor", "blur", "hold-person"].map((id) => `spell:${id}`)) {
    await bridge.act(hero, { type: "scribe", spell });
    await bridge.act(hero, { type: "prepare", class: classId, spell, prepared: true });
  }
  return hero;
}

/**
 * Creates a paladin 2 (Defense) and warlock 3 (Agonizing Blast) with chain mail, a longsword, STR 16, CON 14,
 * CHA 16, and 12 + 8 + 3 × 7 hit points.
 */
export function paladinWarlock(bridge: Bridge): Promise<string> {
  const pact = [3, 4, 5].map((level): Edit => ({ type: "level-class", level, class: "class:warlock" }));
  return bridge.createHero(heroPlan("Tibério Alvorada", "paladin", 5, [15, 9, 13, 9, 9, 15], ...pact));
}

/** Creates a level 3 sorcerer with CHA 16, Quickened Spell and Twinned Spell. */
export function sorcerer(bridge: Bridge): Promise<string> {
  return bridge.createHero(heroPlan("Caetana Brasa", "sorcerer", 3, [7, 13, 13, 9, 11, 15]));
}

/** Creates a level 7 Open Hand monk with DEX 16, CON 14, WIS 14, and 10 + 6 × 7 hit points. */
export function monk(bridge: Bridge): Promise<string> {
  return bridge.createHero(heroPlan("Jurandir Ventania", "monk", 7, [9, 15, 13, 9, 13, 9]));
}

/**
 * Creates a level 5 druid with DEX 12, CON 14, WIS 16 (after level 4's increase), 10 + 4 × 7 hit points, and Conjure
 * Animals prepared.
 */
export async function druid(bridge: Bridge): Promise<string> {
  const hero = await bridge.createHero(heroPlan("Jaci Mata-Funda", "druid", 5, [8, 11, 13, 11, 13, 9]));
  const classId = "class:druid";
  await unprepareAll(bridge, hero, classId);
  await bridge.act(hero, { type: "prepare", class: classId, spell: "spell:conjure-animals", prepared: true });
  return hero;
}

/** Creates the same druid as `druid`, with `count` wolves already summoned. */
export async function druidWithWolves(bridge: Bridge, count: number): Promise<string> {
  const [hero, summoned] = [await druid(bridge), Array.from({ length: count }, () => crypto.randomUUID())];
  const spell = "spell:conjure-animals";
  await bridge.act(hero, {
    type: "cast",
    spell,
    class: null,
    paying: { slot: { level: 3 } },
    with: { creature: "creature:wolf", summoned },
  });
  return hero;
}

/** Creates an orc soldier of the 2024 rules, a fighter 5 with STR 19 and a mastered greatsword in hand. */
export async function fighter2024(bridge: Bridge): Promise<string> {
  await bridge.editDraft(
    { type: "ruleset", ruleset: "2024" },
    { type: "open", chapter: "abilities" },
    { type: "rename", name: "Gorga Quebra-Escudos" },
    { type: "background", background: "background:soldier" },
    { type: "race", race: "race:orc" },
    { type: "class", class: "class:fighter" },
    { type: "add-levels", by: 4 },
  );
  return bridge.call("draft_forge", { id: crypto.randomUUID() });
}
