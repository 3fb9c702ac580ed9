// A walk through the app, and what must hold of every screen on a touch device.

import type { Page } from "@playwright/test";
import type { Bridge } from "./bridge";
import { tap } from "./creator";
import { expect } from "./fixtures";
import { write } from "./journal";
import { paladinWarlock } from "./party";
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

/** Controls that are too small to tap, fields that would make iOS zoom, and text that spills out of its control. */
export function touchFaults(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.getElementById("app");
    const controls = [...(top?.querySelectorAll<HTMLElement>("a, button, input, select, textarea, summary") ?? [])];
    return controls.flatMap((control) => {
      // What takes no pointer, as an item's handle for the keyboard, is no target.
      if (control.getClientRects().length === 0 || getComputedStyle(control).pointerEvents === "none") return [];
      // A label, or a card that a link is stretched over, is what the finger meets.
      const { width, height } = (
        control.closest("label, .hero-card:has(h2 :is(a, button))") ?? control
      ).getBoundingClientRect();
      const isField = control.matches("input:not([type=checkbox], [type=file], [type=radio]), select, textarea");

      const faults = [
        Math.min(width, height) < 43.5 && `${Math.round(width)}x${Math.round(height)}`,
        isField && Number.parseFloat(getComputedStyle(control).fontSize) < 16 && "small type",
        !isField &&
          control.textContent.trim() &&
          !control.querySelector(".sigil, .sigil-runes, .arch") &&
          getComputedStyle(control).overflowX === "visible" &&
          control.scrollWidth > control.clientWidth + 6 &&
          "spills",
      ];
      const name = control.dataset.testid ?? (control.className || control.textContent);
      return faults.filter(Boolean).map((fault) => `${name}: ${fault}`);
    });
  });
}

/** As a system setting or the browser's would, which every size in `rem` follows. */
export async function doubleText(page: Page): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
}
