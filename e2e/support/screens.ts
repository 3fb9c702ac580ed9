// This module visits every screen of the app, for the checks that apply to all of them.

import type { Page } from "@playwright/test";
import type { Bridge } from "./bridge";
import { expect } from "./fixtures";
import { addJournalPage } from "./journal";
import { paladinWarlock } from "./party";
import { tap } from "./player";
import { Campaign } from "./table";

/** Calls `check` on each screen, tab and main dialog, once it is rendered. */
export async function visitEveryScreen(
  page: Page,
  bridge: Bridge,
  check: (name: string) => Promise<void>,
): Promise<void> {
  const hero = await paladinWarlock(bridge);
  await bridge.act(hero, { type: "add-companion", id: crypto.randomUUID(), creature: "creature:panther", bond: "pet" });
  await addJournalPage(bridge, hero, {
    kind: "session",
    title: "A torre muda",
    sections: { treasure: "35 po", npcs: "@Rui" },
  });
  const campaign = await Campaign.create(bridge);
  await campaign.play({ type: "add", foes: [["creature:goblin", 2]], name: "", hidden: false, grouped: true });
  // Each row has the screen's name, the test ids to tap to get there, and a test id that shows once it is rendered.
  const screens: [string, string[], string][] = [
    ["home", [], "enter"],
    ["arena", ["door-arena"], "arena-next"],
    ["trivia", ["back", "door-trivia"], "btn-play"],
    ["quick-sheet", ["back", "door-quick-sheet"], "quick-save"],
    ["settings", ["back", "door-settings"], "backup"],
    ["compendium", ["back", "door-compendium"], "shelf-rules"],
    ["identity", ["back", "door-forge"], "background-acolyte"],
    ["origin", ["background-acolyte", "chapter-origin"], "race-human"],
    ["path", ["race-human", "chapter-path"], "class-fighter"],
    ["abilities", ["class-fighter", "chapter-abilities"], "score-str"],
    ["heroes", [], "hero-card"],
    ["paper", ["from-paper"], "paper-save"],
    ["combat", [], "damage"],
    ["companion", ["open"], "block-stealth"],
    ["keypad", ["close", "damage"], "keypad"],
    ["table", ["close", "tab-table"], "d20"],
    ["sheet", ["tab-sheet"], "ac"],
    ["inventory", ["tab-inventory"], "add-item"],
    ["wares", ["add-item"], "done"],
    ["spells", ["close", "tab-spells"], "slots-1"],
    ["rest", ["tab-rest"], "long-rest"],
    ["journal", ["tab-journal"], "page-card"],
    ["page", ["page-card"], "loot"],
    ["menu", ["menu"], "menu-forge"],
    ["forge", ["menu-forge"], "new-item"],
    ["forge-item", ["new-item", "from-nothing"], "field-name"],
    ["lobby", [], "campaign"],
    ["console", ["campaign"], "start-fight"],
    ["devices", [], "pair"],
  ];
  const addresses: Record<string, string> = {
    home: "/",
    heroes: "/heroes",
    combat: `/heroes/${hero}/combat`,
    lobby: "/table",
    devices: "/devices",
  };
  for (const [name, taps, readyId] of screens) {
    if (addresses[name]) await page.goto(addresses[name]);
    await tap(page, ...taps);
    await expect(page.getByTestId(readyId).first(), name).toBeVisible();
    await page.evaluate(() => document.fonts.ready);
    // The sprite with the content's icons is loaded after the first screen.
    await expect(page.locator("body > .sprite")).toHaveCount(3);
    await check(name);
  }
}
