// This module sets up and reads the master's console.

import { randomUUID } from "node:crypto";
import type { Locator, Page } from "@playwright/test";
import type { BackstageNote } from "../generated/contract";
import type { Bridge } from "./bridge";
import { expect } from "./fixtures";
import { wizard } from "./party";
import { Campaign, waitForValue } from "./table";

export function row(page: Page, name: string): Locator {
  return page.getByTestId("fighter").filter({ has: page.getByTestId("name").getByText(name, { exact: true }) });
}

/** Brings a pane into view, and waits until a phone has come to rest on it. */
export async function showPane(page: Page, pane: string): Promise<void> {
  const tab = page.getByTestId(`side-${pane}`);
  if (pane !== "board" || (await tab.isVisible())) await tab.click();
  await expect(page.getByTestId(`pane-${pane}`)).toBeInViewport({ ratio: 0.9 });
}

/** Adds a player on paper, who has AC 15 and 24 hit points. */
export async function addCard(campaign: Campaign, name: string): Promise<string> {
  const [fighter, card] = [randomUUID(), { level: 3, armor_class: 15, hit_points: 24, perception: 12 }];
  await campaign.play({ type: "set-card", fighter, name, card });
  return fighter;
}

export async function addNote(campaign: Campaign, fields: Partial<BackstageNote>): Promise<string> {
  const id = randomUUID();
  await campaign.edit({
    type: "note",
    note: { id, kind: "note", title: "", text: "", foes: [], binned: false, ...fields },
  });
  return id;
}

/** Starts a fight of twelve: a hosted wizard, four cards, a dragon with its lair, a troll and four goblins. */
export async function crowdedFight(bridge: Bridge): Promise<Campaign> {
  const [campaign, hero] = [await Campaign.create(bridge), await wizard(bridge)];
  await campaign.edit({ type: "host", hero });
  const names = ["Zé do Alaúde", "Maria Aparecida dos Montes Uivantes", "Tobias", "Ícaro"];
  const cards = [];
  for (const name of names) cards.push(await addCard(campaign, name));
  const foes: [string, number][] = [
    ["creature:adult-red-dragon", 1],
    ["creature:troll", 1],
    ["creature:goblin", 4],
  ];
  const lair = "Lava jorra num ponto à vista: Destreza CD 15, ou 6d6 de fogo.\nO chão treme: Destreza CD 15, ou cai.";
  const treasure = "1.250 PO, 3 gemas de 100 PO, espada longa +1, Chave do sino";
  const note = await addNote(campaign, { kind: "encounter", title: "O covil", folder: "Ato 3", foes, lair, treasure });
  await campaign.play({ type: "add", foes, name: "", hidden: false, grouped: true, lair, note });
  await bridge.loadDice(18, 9, 4);
  await campaign.play({ type: "start" });
  await waitForValue(async () => (await bridge.call("seat_get", { hero }))?.asks[0]);
  await bridge.loadDice(13);
  await bridge.act(hero, { type: "roll", test: "initiative" });
  await waitForValue(async () => (await campaign.console()).fighters.find((it) => it.control)?.initiative);
  for (const [index, fighter] of cards.entries())
    await campaign.play({ type: "set-initiative", fighter, value: 12 - 3 * index });
  await campaign.play({ type: "next" });
  return campaign;
}

export async function openBackstage(page: Page, campaign: Campaign): Promise<void> {
  await page.goto(`/table/${campaign.id}`);
  await expect(page.getByTestId("backstage")).toBeAttached();
  const tab = page.getByTestId("side-backstage");
  if (await tab.isVisible()) await showPane(page, "backstage");
}
