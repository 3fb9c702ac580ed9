// These tests double-tap the main button of every dialog, and each button of a page that must count only once.

import { readdir, readFile } from "node:fs/promises";
import type { Bridge } from "../support/bridge";
import { join, test } from "../support/browsers";
import { addNote, openBackstage } from "../support/console";
import { portraitFile } from "../support/creator";
import { doubleTap } from "../support/double-tap";
import { addBackupOfOldAccount, exportFile, filledPdf, pickFile, readImportFixture } from "../support/files";
import { expect } from "../support/fixtures";
import { addJournalPage } from "../support/journal";
import { druid, druidWithWolves, paladinWarlock, wizard } from "../support/party";
import { expectTexts, restart, tap, within, withText } from "../support/player";
import { Campaign, type Device, pairDevices, pasteLink, waitForValue } from "../support/table";
import { fillPlayerForm } from "../support/trivia";
import { prepareSpell, startFight } from "../support/turn";

interface Context extends Device {
  addDevice: () => Promise<Device>;
  addressOf: (campaign: Campaign, name: string) => Promise<string>;
}

/** An operation is a test id to tap, a test id to double-tap with the command that it sends, or a function to run. */
type Operation = string | [ids: string, command?: string] | ((context: Context) => Promise<unknown>);

const ACT = "hero_act";

function openSheet(tab: string, create = (bridge: Bridge): Promise<string> => bridge.createHero()): Operation {
  return async ({ page, bridge }) => page.goto(`/heroes/${await create(bridge)}/${tab}`);
}

function goTo(path: string): Operation {
  return ({ page }) => page.goto(path);
}

function fill(ids: string, text: string): Operation {
  return ({ page }) => within(page, ids).fill(text);
}

function expectShown(texts: Record<string, string>): Operation {
  return ({ page }) => expectTexts(page, texts);
}

function tapFirst(ids: string): Operation {
  return ({ page }) => within(page, ids).first().click();
}

// biome-ignore format: Each line covers one dialog.
const SCENARIOS: Record<string, Operation[]> = {
  "a wizard's turn": [
    openSheet("spells", wizard),
    "spell-blur", ["spell-dialog cast", ACT], ({ page }) => expect(page).toHaveURL(/spells$/),
    ["copy-spell"], expectShown({ "picker progress": "Toque para copiar ou tirar" }),
    ["picker option-grease", ACT], "done",
    "tab-combat", ["new-turn", ACT], expectShown({ round: "Rodada 1" }),
    "damage", "key-5", ["keypad apply", ACT], expectShown({ hp: "15" }),
    ["concentration-dialog roll", ACT], ["roll-overlay roll-done"],
    "movement", ["movement-dialog move-all", ACT],
    "menu", ["menu-dialog history"], ["history-dialog close"],
  ],
  "rests and counters": [
    openSheet("rest", wizard),
    ["long-rest rest", ACT],
    "pass-600", ["pass-dialog confirm", ACT],
    "tab-spells", "spell-mage-armor", "cast", "tab-rest",
    "power-arcane-recovery-use", "recover-1 more", ["power-dialog use", ACT],
    "tab-combat", "new-counter", fill("counter-name", "Sorte"), ["counter-dialog save", ACT],
    ({ page }) => page.keyboard.press("?"), ["shortcuts-dialog close"],
  ],
  "the sheet": [
    openSheet("combat", paladinWarlock),
    "resource-lay-on-hands", ["resource-dialog use", ACT], "roll-done",
    "menu", "dice-real", "close", "initiative", ["explanation roll", ACT], ["faces face-12", ACT], "close",
    "tab-sheet", "grant", ["grant-dialog grant-written"], fill("written-name", "Faro"), ["write-dialog confirm", ACT],
    "menu", "menu-compendium", fill("compendium search", "hold"), ["compendium found-spell-hold-person"],
    ["article add", ACT],
    "quick-note", ["quick-note-dialog done"],
  ],
  levels: [
    openSheet("sheet", paladinWarlock),
    "menu", "progress", "level-down", ["level-down-dialog confirm", ACT],
    "menu", "progress", ["progress-dialog level-up"],
    "multiclass", ["class-dialog class-fighter", "draft_edit"],
    "to-choices", ["forge", "draft_forge"], ["reveal play"],
  ],
  "the tour": [
    async ({ bridge }) => bridge.call("preferences_set", { tour_offered: false }),
    openSheet("combat"), "tour-start", ["tour-dialog tour-next"],
  ],
  creatures: [
    openSheet("combat", (bridge) => druidWithWolves(bridge, 1)),
    "open", ["companion-dialog dismiss", ACT],
    openSheet("combat", druid), "resource-wild-shape", "choose-creature", ["creature-picker creature-wolf"], "use",
    "open-form", ["form-dialog close"],
  ],
  "the inventory": [
    openSheet("inventory"),
    "item-shield", ["item-dialog move-equipped", ACT],
    "sort", ["sort-dialog by-name", ACT],
    "purse-gp", fill("amount", "1"), ["purse apply", ACT],
    "add-item", fill("wares search", "cloak of protection"), "ware-cloak-of-protection", ["ware-dialog take", ACT],
    ["wares done"],
    "gems", ["attunement attune-cloak-of-protection", ACT], "close",
    "slot-shoulders", ["slot-dialog choose-cloak-of-protection", ACT],
  ],
  "the creator": [
    goTo("/heroes/new"),
    "invent", fill("invent-name", "Ferreira"), ["invent-dialog invent-it", "draft_invent"],
    "summary", ["summary-dialog close"],
    "chapter-path", "class-fighter", "level-count more", "chapter-gear", "gear-bought", "open-shop", ["shop done"],
    "whims", ["whims-dialog choose-rest", "draft_edit"],
    "chapter-awakening", "level-2", ["level-dialog gain-rolled", "draft_edit"],
    openSheet("sheet"), "edit-hero", fill("name", "Outra"), "leave", ["leave-dialog discard", "draft_edit"],
    "edit-hero", fill("name", "Outra"), "leave", ["leave-dialog forge", "draft_forge"],
    openSheet("edit", wizard), "chapter-gear", tapFirst("unfold"), ["picker done"],
  ],
  "the Forja": [
    goTo("/forge"),
    "new-item", ["start from-nothing"], "add-boons", ["presets preset-plus-one"],
    "icon", ["icons close"],
    "back", "delete", ["delete-dialog drop-draft", "forge_shelve"],
    "new-subclass", "from-nothing", "add-template", ["templates template-always-prepared"],
    "field-features.0.boons.0.spells", ["entries option-aid"], "done", expectShown({ "field-features.0.boons.0.spells": "Auxílio" }),
  ],
  "packs and pasted creatures": [
    goTo("/heroes"), ({ page }) => pickFile(page, filledPdf()), ["form-dialog confirm", "import_save"],
    goTo("/forge"), "new-creature", "paste",
    async ({ page }) => page.getByTestId("stat-block-text").fill((await readImportFixture("stat-block-en.txt")).buffer.toString()),
    ["paste-dialog confirm"], "forge",
    "gather", fill("pack-name", "Sexta"), ["gather-dialog confirm", "forge_pack"],
    "pack", ["pack-dialog pack-export", "file_save"],
  ],
  "triggers and objections": [
    openSheet("combat", (bridge) => bridge.createHero({ race: "half-orc" })),
    "effects", "option-heroism", ["caster-modifier modifier-3", ACT],
    "damage", "key-1", "key-4", "apply", ["questions reply-no", ACT],
    "resource-second-wind", "use", ["objection anyway", ACT],
  ],
  "the list of heroes": [
    ({ bridge }) => bridge.createHero(), goTo("/heroes"),
    "menu", "export", ["export-dialog export-hero", "file_save"], "close",
    "menu", "convert", ["convert-dialog confirm", "hero_convert"], goTo("/heroes"),
    tapFirst("menu"), "delete", "bin", "empty-bin", "confirmation confirm", goTo("/heroes"),
    "menu", ["hero-menu copy", "hero_copy"],
    tapFirst("menu"), "delete", "bin", ["bin-dialog restore", "hero_bin"],
    tapFirst("menu"), "delete", "bin", "empty-bin", ["confirmation confirm", "hero_empty_bin"],
    async ({ page, bridge }) =>
      pickFile(page, { ...(await exportFile(bridge, "everything")), buffer: Buffer.from("{") }),
    ({ page }) => expect(page.getByTestId("warning")).toBeVisible(), ["import-dialog close"],
    async ({ page, addDevice }) => {
      const { bridge } = await addDevice();
      await pickFile(page, await exportFile(bridge, { hero: await bridge.createHero({ name: "Caio" }) }));
    },
    ["review-dialog confirm", "import_save"],
    goTo("/heroes"), "ready", ["ready-dialog ready-hero", "hero_take_ready"],
  ],
  "the journal": [
    openSheet("journal", async (bridge) => {
      const hero = await bridge.createHero();
      await addJournalPage(bridge, hero, { kind: "note", title: "Mapa" });
      return hero;
    }),
    "new-page", ["new-dialog new-npc", "journal_save"],
  ],
  "an account": [
    goTo("/account"), "sign-up", fill("email", "ana@example.com"), fill("password", "dragão azul"),
    ["account-form submit", "account_create"], ["code-dialog kept"],
  ],
  settings: [
    async ({ bridge, addDevice }) => {
      bridge.services.publishRelease({ version: "9.0.0", notes: "Um compêndio." });
      await addBackupOfOldAccount(bridge, (await addDevice()).bridge);
      await bridge.restart();
    },
    goTo("/"), "update-offer", ["update-dialog close"],
    goTo("/settings"), tapFirst("unlock"), fill("secret", "dragão azul"), ["unlock-dialog submit", "backup_unlock"],
  ],
  "the games": [
    goTo("/quick-sheet"), "quick-reset", ["quick-confirmation quick-yes", "stored_set"],
    fill("quick-surname", "do Rio"), "back", ["leave-dialog save", "stored_set"],
    goTo("/trivia"), ({ page }) => fillPlayerForm(page), ["btn-play", "trivia_act"],
    "correct-answer", ["btn-next", "trivia_act"],
    ({ page }) => expect(page.getByTestId("correct-answer")).toBeEnabled(),
    "leave", ["leave-dialog confirm", "trivia_act"],
  ],
  "the console": [
    goTo("/table"), "new-campaign", fill("campaign-name", "A Torre"),
    ["campaign-dialog campaign-name-submit", "campaign_create"],
    "add-card", fill("card-name", "Zé"), ["card-dialog apply", "campaign_play"],
    "add-foes", "pick-foe", fill("picker search", "goblin"), ["picker found-creature-goblin"],
    ["foes-dialog apply", "campaign_play"],
    "start-fight", ["next-turn", "campaign_play"],
    "order-damage", fill("amount", "2"), ({ page }) => withText(page, "target", "Goblin").click(),
    ["order-dialog apply", "campaign_play"],
    ({ page }) => withText(page, "inspect", "Goblin").click(), "ability-scimitar use", ["aim-target", "campaign_play"],
    ["discard", "campaign_play"], "adjust", ["fighter-dialog remove", "campaign_play"],
    "side-board", "host-hero", ({ page }) => page.getByTestId("ready-hero").first().click(),
    ({ page }) => expect(page.getByTestId("play-hero")).toBeVisible(), ({ bridge }) => bridge.createHero(),
    "host-hero", ["host-dialog own-hero", "campaign_edit"],
    "open-table", ["invite-dialog close-table", "campaign_edit"],
    "campaign-settings", fill("campaign-name", "O Sino"), ["campaign-dialog campaign-name-submit", "campaign_edit"],
    "close", "side-backstage", "new-npc", ["note-dialog done"],
  ],
  "a seat": [
    async ({ page, bridge, addDevice }) => {
      await bridge.createHero();
      const link = await (await Campaign.create((await addDevice()).bridge)).openTable();
      await page.goto("/table");
      await tap(page, "join");
      await page.getByTestId("pasted").fill(link);
    },
    ["link-entry pasted-submit"], ["link-dialog accept-link", "seat_join"],
    async ({ page, bridge, addDevice }) => {
      const hero = await bridge.createHero();
      await (await Campaign.create((await addDevice()).bridge)).seat(bridge, hero);
      await page.goto(`/heroes/${hero}/combat`);
    },
    "open-seat", ["seat-dialog leave", "seat_act"],
  ],
  "a seated turn": [
    async ({ page, bridge, addDevice }) => {
      const hero = await wizard(bridge);
      await prepareSpell(bridge, hero, "shield");
      const { campaign, you } = await startFight((await addDevice()).bridge, bridge, hero);
      await page.goto(`/heroes/${hero}/combat`);
      await expectTexts(page, { hp: "20" });
      await campaign.play({ type: "order", targets: [you], order: { type: "damage", amount: 9, kind: null, magical: false } });
    },
    "open-reactions", ["reactions still-hits", ACT],
    async ({ page, bridge, addDevice }) => {
      const hero = await wizard(bridge);
      await bridge.act(hero, { type: "damage", amount: 9, kind: null });
      const { campaign, you } = await startFight((await addDevice()).bridge, bridge, hero);
      await page.goto(`/heroes/${hero}/combat`);
      await expectTexts(page, { hp: "11" });
      await campaign.play({ type: "order", targets: [you], order: { type: "rest", long: false } });
    },
    ["hit-dice spend", ACT], "roll-done", ["hit-dice rest-done"],
    openSheet("combat"), "attack-unarmed hit", ["roll-overlay edge-advantage", ACT],
  ],
  "an item left at a table": [
    async ({ page, bridge, addDevice }) => {
      const [hero, master, friend] = [await bridge.createHero(), await addDevice(), await addDevice()];
      const campaign = await Campaign.create(master.bridge);
      await campaign.seat(bridge, hero);
      await campaign.seat(friend.bridge, await friend.bridge.createHero());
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
    openSheet("combat"), "menu", "share", ["share-dialog make-link", "share_set"],
    goTo("/devices"), "pair",
    async ({ page, addDevice }) => {
      const laptop = await addDevice();
      await pasteLink(laptop, await page.getByTestId("link").inputValue());
      await tap(laptop.page, "accept-link");
    },
    ["pairing confirm", "sync_act"],
  ],
  "browsers and the TV": [
    async ({ page, bridge }) => page.goto(`/table/${(await Campaign.create(bridge)).id}`),
    "open-tv", ["tv-dialog black-out", "campaign_edit"],
    async ({ page, bridge, addressOf }) => {
      const campaign = await Campaign.create(bridge);
      await join(page, campaign, await addressOf(campaign, "ana"));
      await page.getByTestId("ready-hero").first().getByRole("button").click();
      await expect(page.getByTestId("strip")).toBeVisible();
    },
    "back", "take-home", ["handover-dialog close"],
  ],
  handouts: [
    async ({ page, bridge }) => {
      const [campaign, hero] = [await Campaign.create(bridge), await bridge.createHero()];
      await campaign.edit({ type: "host", hero });
      const picture = await bridge.call("picture_add", { base64: (await portraitFile(page)).buffer.toString("base64") });
      await addNote(campaign, { kind: "npc", title: "Dona Cida", picture });
      await openBackstage(page, campaign);
    },
    "note", "show", ["show-dialog confirm", "campaign_edit"], "reveal", ["reveal-dialog confirm", "campaign_edit"],
    async ({ page, bridge }) => page.goto(`/heroes/${(await bridge.call("hero_list", {})).heroes[0]?.id}/table`),
    "see-handout", ["handout-dialog keep-handout", "seat_act"], "close", "tab-journal",
    ({ page }) => page.getByText("Dona Cida").click(),
    "thumbnail", ["picture-dialog remove-picture", "journal_save"],
  ],
  map: [
    async ({ page, bridge }) => page.goto(`/table/${(await Campaign.create(bridge)).id}`),
    "side-map", ["blank-scene", "map_edit"], ["show-map", "map_edit"], "map-tv", ["map-tv-dialog tv-here", "map_edit"],
    "scenes", ["scenes-dialog blank-scene", "map_edit"], "show-map", "side-board", "host-hero",
    async ({ page, bridge }) => {
      await page.getByTestId("ready-hero").first().click();
      const hero = await waitForValue(async () => (await bridge.call("hero_list", {})).heroes[0]?.id);
      await page.goto(`/heroes/${hero}/table`);
    },
    "open-map", ["seat-map close"],
  ],
  unpairing: [
    async ({ bridge, addDevice }) => pairDevices(bridge, (await addDevice()).bridge),
    goTo("/devices"), "unpair", ["unpair-dialog confirm", "sync_act"],
  ],
};

for (const [name, operations] of Object.entries(SCENARIOS)) {
  test(`a double tap counts once: ${name}`, async ({ page, bridge, addDevice, addressOf }) => {
    await page.clock.install();
    for (const operation of operations) {
      if (typeof operation === "string") await tap(page, operation);
      else if (Array.isArray(operation)) await doubleTap(page, ...operation);
      else await operation({ page, bridge, addDevice, addressOf });
    }
  });
}

test("the double-tap scenarios cover every dialog", async () => {
  const files = (await readdir("../ui/src", { recursive: true })).filter((name) => name.endsWith(".rs"));
  const source = (await Promise.all(files.map((name) => readFile(`../ui/src/${name}`, "utf8")))).join("");
  const dialogs = [...source.matchAll(/<(?:Dialog|Modal)\s[^<]*?\stestid="([\w-]+)"/g)].map(([, id = ""]) => id);
  const operations = Object.values(SCENARIOS).flat();
  const tapped = operations.flatMap((operation) => (Array.isArray(operation) ? operation[0].split(" ", 1) : []));
  expect(dialogs.length).toBeGreaterThan(60);
  expect(dialogs.filter((id) => !tapped.includes(id))).toEqual([]);
});
