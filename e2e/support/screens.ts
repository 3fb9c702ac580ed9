// A walk through the app.

import type { Page } from "@playwright/test";
import type { Bridge } from "./bridge";
import { expect } from "./fixtures";
import { write } from "./journal";
import { paladinWarlock } from "./party";
import { tap } from "./player";
import { Campaign } from "./table";

/** Calls `look` on each screen, tab and main dialog, once it is drawn. */
export async function walk(page: Page, bridge: Bridge, look: (name: string) => Promise<void>): Promise<void> {
  const hero = await paladinWarlock(bridge);
  await bridge.act(hero, { type: "add-companion", id: crypto.randomUUID(), creature: "creature:panther", bond: "pet" });
  await write(bridge, hero, { kind: "session", title: "A torre muda", sections: { treasure: "35 po", npcs: "@Rui" } });
  const campaign = await Campaign.on(bridge);
  await campaign.play({ type: "add", foes: [["creature:goblin", 2]], name: "", hidden: false, grouped: true });
  // Each is a name, what is tapped to get there, and what shows that it is drawn.
  const steps: [string, string[], string][] = [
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
  for (const [name, taps, ready] of steps) {
    if (addresses[name]) await page.goto(addresses[name]);
    await tap(page, ...taps);
    await expect(page.getByTestId(ready).first(), name).toBeVisible();
    await page.evaluate(() => document.fonts.ready);
    // The content's icons come after the first screen.
    await expect(page.locator("body > .sprite")).toHaveCount(3);
    await look(name);
  }
}
