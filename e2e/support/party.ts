// Heroes whose figures the specs work out from the rules. All are human, which adds 1 to each score typed here.

import type { Ability, Edit } from "../generated/contract";
import type { Bridge, HeroPlan } from "./bridge";

export const ABILITIES: Ability[] = ["str", "dex", "con", "int", "wis", "cha"];

/** The scores are in the order of `ABILITIES`. */
export function plan(name: string, path: string, level: number, scores: number[], ...edits: Edit[]): HeroPlan {
  const typed = ABILITIES.map((ability, at): Edit => ({ type: "score", ability, value: scores[at] ?? 10 }));
  return {
    name,
    class: path,
    edits: [{ type: "method", method: "typed" }, ...typed, { type: "add-levels", by: level - 1 }, ...edits],
  };
}

async function unprepareAll(bridge: Bridge, hero: string, of: string): Promise<void> {
  for (const spell of (await bridge.call("hero_spell_list", { hero, class: of })).prepared)
    await bridge.act(hero, { type: "prepare", class: of, spell, prepared: false });
}

/** Level 3, a berserker with a greataxe: STR 16, DEX 14, CON 16, and 15 + 2 × 10 hit points. */
export function barbarian(bridge: Bridge): Promise<string> {
  return bridge.forge(plan("Maíra Luaverde", "barbarian", 3, [15, 13, 15, 7, 11, 9]));
}

/** Level 3, an evoker: DEX 14, CON 14, INT 16, 8 + 2 × 6 hit points, and four of six spells prepared. */
export async function wizard(bridge: Bridge): Promise<string> {
  const hero = await bridge.forge(plan("Iolanda Vespertina", "wizard", 3, [7, 13, 13, 15, 11, 9]));
  const of = "class:wizard";
  await unprepareAll(bridge, hero, of);
  for (const spell of ["magic-missile", "mage-armor", "blur", "hold-person"].map((id) => `spell:${id}`)) {
    await bridge.act(hero, { type: "scribe", spell });
    await bridge.act(hero, { type: "prepare", class: of, spell, prepared: true });
  }
  return hero;
}

/**
 * Paladin 2 with Defense, and warlock 3 with Agonizing Blast, in chain mail and with a longsword: STR 16, CON 14,
 * CHA 16, and 12 + 8 + 3 × 7 hit points.
 */
export function paladinWarlock(bridge: Bridge): Promise<string> {
  const pact = [3, 4, 5].map((level): Edit => ({ type: "level-class", level, class: "class:warlock" }));
  return bridge.forge(plan("Tibério Alvorada", "paladin", 5, [15, 9, 13, 9, 9, 15], ...pact));
}

/** Level 3, with Quickened and Twinned Spell: CHA 16. */
export function sorcerer(bridge: Bridge): Promise<string> {
  return bridge.forge(plan("Caetana Brasa", "sorcerer", 3, [7, 13, 13, 9, 11, 15]));
}

/** Level 7, of the Open Hand: DEX 16, CON 14, WIS 14, and 10 + 6 × 7 hit points. */
export function monk(bridge: Bridge): Promise<string> {
  return bridge.forge(plan("Jurandir Ventania", "monk", 7, [9, 15, 13, 9, 13, 9]));
}

/** Level 5: DEX 12, CON 14, WIS 16 with level 4's increase, 10 + 4 × 7 hit points, and Conjure Animals prepared. */
export async function druid(bridge: Bridge): Promise<string> {
  const hero = await bridge.forge(plan("Jaci Mata-Funda", "druid", 5, [8, 11, 13, 11, 13, 9]));
  const of = "class:druid";
  await unprepareAll(bridge, hero, of);
  await bridge.act(hero, { type: "prepare", class: of, spell: "spell:conjure-animals", prepared: true });
  return hero;
}

/** That druid, with so many wolves summoned. */
export async function wolves(bridge: Bridge, count: number): Promise<string> {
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
