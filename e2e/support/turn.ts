// These functions set up a hero of either ruleset at a live table, in the middle of a fight.

import type { Page } from "@playwright/test";
import type { Ruleset } from "../generated/contract";
import type { Bridge } from "./bridge";
import { expect } from "./fixtures";
import { Campaign, waitForValue } from "./table";

export const RULESETS: Ruleset[] = ["2014", "2024"];

/** Creates a level 5 hero with a long name, and the creator's suggestions for everything else. */
export async function veteran(bridge: Bridge, ruleset: Ruleset, className: string): Promise<string> {
  await bridge.editDraft(
    { type: "ruleset", ruleset },
    { type: "open", chapter: "abilities" },
    { type: "rename", name: "Maria Aparecida dos Ventos do Norte" },
    { type: "background", background: "background:acolyte" },
    { type: "race", race: "race:human" },
    { type: "class", class: `class:${className}` },
    { type: "add-levels", by: 4 },
  );
  return bridge.call("draft_forge", { id: crypto.randomUUID() });
}

/** Teaches a wizard a spell, and prepares it in the place of another. */
export async function prepareSpell(bridge: Bridge, hero: string, id: string): Promise<void> {
  const [spell, classId] = [`spell:${id}`, "class:wizard"];
  const { prepared } = await bridge.call("hero_spell_list", { hero, class: classId });
  if (prepared.includes(spell)) return;
  const does = { type: "prepare", class: classId, spell: prepared.at(-1) ?? "", prepared: false } as const;
  await bridge.act(hero, { type: "anyway", does });
  await bridge.act(hero, { type: "scribe", spell });
  await bridge.act(hero, { type: "prepare", class: classId, spell, prepared: true });
}

export interface Fight {
  campaign: Campaign;
  /** The hero's id on the master's board. */
  you: string;
}

/** Seats the hero at the master's table, and starts a fight in which it is the hero's turn. */
export async function startFight(master: Bridge, player: Bridge, hero: string): Promise<Fight> {
  const campaign = await Campaign.create(master);
  const you = await campaign.seat(player, hero);
  await campaign.play({ type: "start" });
  await waitForValue(async () => (await player.call("seat_get", { hero }))?.asks[0]);
  await player.act(hero, { type: "roll", test: "initiative" });
  await waitForValue(async () => (await campaign.console()).fighters[0]?.initiative);
  await campaign.play({ type: "next" });
  await expect.poll(async () => (await player.call("hero_get", { hero })).sheet.turn.round).toBeGreaterThan(0);
  return { campaign, you };
}

/** Lists the elements that are not wholly in sight: off the screen, or under a bar. Each selector must match. */
export function outOfSight(page: Page, selectors: string[]): Promise<string[]> {
  return page.evaluate((selectors) => {
    const isInSight = (element: Element): boolean => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const isOnTop = (y: number): boolean => !document.elementFromPoint((left + right) / 2, y)?.closest(".tabs");
      return (
        bottom > top && top >= 0 && left >= 0 && right <= innerWidth && bottom <= innerHeight && isOnTop(bottom - 1)
      );
    };
    return selectors.filter((selector) => {
      const shown = [...document.querySelectorAll(selector)].filter((it) => it.getClientRects().length > 0);
      return scrollY > 0 || shown.length === 0 || !shown.every(isInSight);
    });
  }, selectors);
}
