// A double tap on the main button of every dialog, and on the buttons of a page that must count once.

import { readdir, readFile } from "node:fs/promises";
import type { Bridge } from "../support/bridge";
import { doubleTap } from "../support/double-tap";
import { exported, pick, withAnEarlierAccount } from "../support/files";
import { expect } from "../support/fixtures";
import { write } from "../support/journal";
import { druid, paladinWarlock, wizard, wolves } from "../support/party";
import { expectFigures, named, restart, tap, within } from "../support/player";
import { Campaign, type Device, pair, paste, test } from "../support/table";
import { signUp } from "../support/trivia";

interface World extends Device {
  another: () => Promise<Device>;
}

/** A tap; a double tap, with the command that it sends; or anything else. */
type Step = string | [ids: string, change?: string] | ((world: World) => Promise<unknown>);

const ACT = "hero_act";

function at(tab: string, make: (bridge: Bridge) => Promise<string> = (bridge) => bridge.forge()): Step {
  return async ({ page, bridge }) => page.goto(`/heroes/${await make(bridge)}/${tab}`);
}

function go(path: string): Step {
  return ({ page }) => page.goto(path);
}

function fill(ids: string, text: string): Step {
  return ({ page }) => within(page, ids).fill(text);
}

function shows(figures: Record<string, string>): Step {
  return ({ page }) => expectFigures(page, figures);
}

function first(ids: string): Step {
  return ({ page }) => within(page, ids).first().click();
}

// biome-ignore format: one line is one dialog.
const WALKS: Record<string, Step[]> = {
  "a wizard's turn": [
    at("spells", wizard),
    "spell-blur", ["spell-dialog cast", ACT], ({ page }) => expect(page).toHaveURL(/spells$/),
    ["copy-spell"], shows({ "picker progress": "Toque para copiar ou tirar" }), ["picker option-grease", ACT], "done",
    "tab-combat", ["new-turn", ACT], shows({ round: "Rodada 1" }),
    "damage", "key-5", ["keypad apply", ACT], shows({ hp: "15" }),
    ["concentration-dialog roll", ACT], ["roll-overlay roll-done"],
    "movement", ["movement-dialog move-all", ACT],
    "menu", ["menu-dialog history"], ["history-dialog close"],
  ],
  "rests and counters": [
    at("rest", wizard),
    ["long-rest rest", ACT],
    "pass-600", ["pass-dialog confirm", ACT],
    "tab-spells", "spell-mage-armor", "cast", "tab-rest",
    "power-arcane-recovery-use", "recover-1 more", ["power-dialog use", ACT],
    "tab-combat", "new-counter", fill("counter-name", "Sorte"), ["counter-dialog save", ACT],
    ({ page }) => page.keyboard.press("?"), ["shortcuts-dialog close"],
  ],
  "the sheet": [
    at("combat", paladinWarlock),
    "resource-lay-on-hands", ["resource-dialog use", ACT], "roll-done",
    "menu", "dice-real", "close", "initiative", ["explanation roll", ACT], ["faces face-12", ACT], "close",
    "tab-sheet", "grant", ["grant-dialog grant-written"], fill("written-name", "Faro"), ["write-dialog confirm", ACT],
    "menu", "menu-compendium", fill("compendium search", "hold"), ["compendium found-spell-hold-person"],
    ["article add", ACT],
    "quick-note", ["quick-note-dialog done"],
  ],
  levels: [
    at("sheet", paladinWarlock),
    "menu", "progress", "level-down", ["level-down-dialog confirm", ACT],
    "menu", "progress", ["progress-dialog level-up"],
    "multiclass", ["class-dialog class-fighter", "draft_edit"],
    "to-choices", ["forge", "draft_forge"], ["reveal play"],
  ],
  "the tour": [
    async ({ bridge }) => bridge.call("preferences_set", { tour_offered: false }),
    at("combat"), "tour-start", ["tour-dialog tour-next"],
  ],
  creatures: [
    at("combat", (bridge) => wolves(bridge, 1)),
    "open", ["companion-dialog dismiss", ACT],
    at("combat", druid), "resource-wild-shape", "choose-creature", ["creature-picker creature-wolf"], "use",
    "open-form", ["form-dialog close"],
  ],
  "the inventory": [
    at("inventory"),
    "item-shield", ["item-dialog move-equipped", ACT],
    "sort", ["sort-dialog by-name", ACT],
    "purse-gp", fill("amount", "1"), ["purse apply", ACT],
    "add-item", fill("wares search", "cloak of protection"), "ware-cloak-of-protection", ["ware-dialog take", ACT],
    ["wares done"],
    "attuned", ["attunement attune-cloak-of-protection", ACT],
  ],
  "the creator": [
    go("/heroes/new"),
    "invent", fill("invent-name", "Ferreira"), ["invent-dialog invent-it", "draft_invent"],
    "summary", ["summary-dialog close"],
    "chapter-path", "class-fighter", "level-count more", "chapter-gear", "gear-bought", "open-shop", ["shop done"],
    "whims", ["whims-dialog choose-rest", "draft_edit"],
    "chapter-awakening", "level-2", ["level-dialog gain-rolled", "draft_edit"],
    at("sheet"), "edit-hero", fill("name", "Outra"), "leave", ["leave-dialog discard", "draft_edit"],
    "edit-hero", fill("name", "Outra"), "leave", ["leave-dialog forge", "draft_forge"],
    at("edit", wizard), "chapter-gear", first("unfold"), ["picker done"],
  ],
  "the Forja": [
    go("/forge"),
    "new-item", ["start from-nothing"], "add-boons", ["presets preset-plus-one"],
    "icon", ["icons close"],
    "back", "delete", ["delete-dialog drop-draft", "forge_shelve"],
  ],
  "the list of heroes": [
    ({ bridge }) => bridge.forge(), go("/heroes"),
    "menu", "export", ["export-dialog export-hero", "file_save"], "close",
    "menu", ["hero-menu copy", "hero_copy"],
    first("menu"), "delete", "bin", ["bin-dialog restore", "hero_bin"],
    first("menu"), "delete", "bin", "empty-bin", ["confirmation confirm", "hero_empty_bin"],
    async ({ page, bridge }) => pick(page, { ...(await exported(bridge, "everything")), buffer: Buffer.from("{") }),
    ({ page }) => expect(page.getByTestId("warning")).toBeVisible(), ["import-dialog close"],
    async ({ page, another }) => {
      const { bridge } = await another();
      await pick(page, await exported(bridge, { hero: await bridge.forge({ name: "Caio" }) }));
    },
    ["review-dialog confirm", "import_save"],
    go("/heroes"), "ready", ["ready-dialog ready-hero", "hero_take_ready"],
  ],
  "the journal": [
    at("journal", async (bridge) => {
      const hero = await bridge.forge();
      await write(bridge, hero, { kind: "note", title: "Mapa" });
      return hero;
    }),
    "new-page", ["new-dialog new-npc", "journal_save"],
  ],
  "an account": [
    go("/account"), "sign-up", fill("email", "ana@example.com"), fill("password", "dragão azul"),
    ["account-form submit", "account_create"], ["code-dialog kept"],
  ],
  settings: [
    async ({ bridge, another }) => {
      bridge.services.announce({ version: "9.0.0", notes: "Um compêndio." });
      await withAnEarlierAccount(bridge, (await another()).bridge);
      await bridge.restart();
    },
    go("/"), "update-offer", ["update-dialog close"],
    go("/settings"), first("unlock"), fill("secret", "dragão azul"), ["unlock-dialog submit", "backup_unlock"],
  ],
  "the games": [
    go("/quick-sheet"), "quick-reset", ["quick-confirmation quick-yes", "stored_set"],
    fill("quick-surname", "do Rio"), "back", ["leave-dialog save", "stored_set"],
    go("/trivia"), ({ page }) => signUp(page), ["btn-play", "trivia_act"],
    "correct-answer", ["btn-next", "trivia_act"],
    ({ page }) => expect(page.getByTestId("correct-answer")).toBeEnabled(),
    "leave", ["leave-dialog confirm", "trivia_act"],
  ],
  "the console": [
    go("/table"), "new-campaign", fill("campaign-name", "A Torre"),
    ["campaign-dialog campaign-name-submit", "campaign_create"],
    "add-card", fill("card-name", "Zé"), ["card-dialog apply", "campaign_play"],
    "add-foes", "pick-foe", fill("picker search", "goblin"), ["picker found-creature-goblin"],
    ["foes-dialog apply", "campaign_play"],
    "start-fight", ["next-turn", "campaign_play"],
    "order-damage", fill("amount", "2"), ({ page }) => named(page, "target", "Goblin").click(),
    ["order-dialog apply", "campaign_play"],
    ({ page }) => named(page, "inspect", "Goblin").click(), ["fighter-dialog remove", "campaign_play"],
    "open-table", ["invite-dialog close-table", "campaign_edit"],
    "campaign-settings", fill("campaign-name", "O Sino"), ["campaign-dialog campaign-name-submit", "campaign_edit"],
    "close", "side-backstage", "new-npc", ["note-dialog done"],
  ],
  "a seat": [
    async ({ page, bridge, another }) => {
      await bridge.forge();
      const link = await (await Campaign.on((await another()).bridge)).link();
      await page.goto("/table");
      await tap(page, "join");
      await page.getByTestId("pasted").fill(link);
    },
    ["link-entry pasted-submit"], ["link-dialog accept-link", "seat_join"],
    async ({ page, bridge, another }) => {
      const hero = await bridge.forge();
      await (await Campaign.on((await another()).bridge)).seat(bridge, hero);
      await page.goto(`/heroes/${hero}/combat`);
    },
    "open-seat", ["seat-dialog leave", "seat_act"],
  ],
  "an item left at a table": [
    async ({ page, bridge, another }) => {
      const [hero, master, friend] = [await bridge.forge(), await another(), await another()];
      const campaign = await Campaign.on(master.bridge);
      await campaign.seat(bridge, hero);
      await campaign.seat(friend.bridge, await friend.bridge.forge());
      await page.goto(`/heroes/${hero}/inventory`);
      await tap(page, "item-shield", "pass ally", "offer-item");
      await expect(page.getByTestId("held")).toBeVisible();
      await master.bridge.kill();
      await restart(page, bridge);
      await bridge.call("seat_act", { id: crypto.randomUUID(), hero, deed: { type: "leave" } });
    },
    "take-back", ["reclaim-dialog reclaim", "seat_act"],
  ],
  "sharing and pairing": [
    at("combat"), "menu", "share", ["share-dialog make-link", "share_set"],
    go("/devices"), "pair",
    async ({ page, another }) => {
      const laptop = await another();
      await paste(laptop, await page.getByTestId("link").inputValue());
      await tap(laptop.page, "accept-link");
    },
    ["pairing confirm", "sync_act"],
  ],
  unpairing: [
    async ({ bridge, another }) => pair(bridge, (await another()).bridge),
    go("/devices"), "unpair", ["unpair-dialog confirm", "sync_act"],
  ],
};

for (const [name, steps] of Object.entries(WALKS)) {
  test(`a double tap counts once: ${name} @phone`, async ({ page, bridge, another }) => {
    await page.clock.install();
    for (const step of steps) {
      if (typeof step === "string") await tap(page, step);
      else if (Array.isArray(step)) await doubleTap(page, ...step);
      else await step({ page, bridge, another });
    }
  });
}

test("no dialog is left out of those walks @phone", async () => {
  const files = (await readdir("../ui/src", { recursive: true })).filter((name) => name.endsWith(".rs"));
  const source = (await Promise.all(files.map((name) => readFile(`../ui/src/${name}`, "utf8")))).join("");
  const dialogs = [...source.matchAll(/<(?:Dialog|Modal)\s[^<]*?\stestid="([\w-]+)"/g)].map(([, id = ""]) => id);
  const steps = Object.values(WALKS).flat();
  const tapped = steps.flatMap((step) => (Array.isArray(step) ? step[0].split(" ", 1) : []));
  expect(dialogs.length).toBeGreaterThan(60);
  expect(dialogs.filter((id) => !tapped.includes(id))).toEqual([]);
});
