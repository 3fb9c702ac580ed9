// These tests run a session from the master's console.

import type { Locator, Page } from "@playwright/test";
import { addCard, addNote, crowdedFight, row, showPane } from "../support/console";
import { expect } from "../support/fixtures";
import { centre, expectTexts, Finger, tap, within, withText } from "../support/player";
import { dragToDock, expectRoll } from "../support/sheet";
import { Campaign, type Device, test, waitForValue } from "../support/table";

/** Returns how many taps the page has had while `play` ran. */
async function countTaps(page: Page, play: () => Promise<void>): Promise<number> {
  const counter = await page.evaluateHandle(() => {
    const counter = { taps: 0 };
    addEventListener("click", () => counter.taps++, true);
    return counter;
  });
  await play();
  return counter.evaluate((it) => it.taps);
}

async function rollWhenAsked({ page, bridge }: Device, face: number, total: number): Promise<void> {
  await bridge.loadDice(face);
  await tap(page, "ask answer");
  await expectRoll(page, total);
}

function points(page: Page, name: string): Locator {
  return row(page, name).getByTestId("points");
}

// Bruna, Caio and Tobias are human fighters with 12 hit points, DEX 14 and AC 16. An aboleth has 135 hit points, AC 17
// and DEX 9, and is worth 5,900 XP. Its tentacle is +9, for 2d6 + 5 bludgeoning and a Constitution save.
test("a session with two players, a hosted hero and a card: a check, a boss, the loot and a recap @both", async ({
  page: master,
  bridge,
  addDevice,
}) => {
  test.slow();
  const edits = [
    { type: "method", method: "typed" },
    { type: "score", ability: "dex", value: 13 },
    { type: "score", ability: "con", value: 13 },
  ] as const;
  const [campaign, bruna, caio] = [await Campaign.create(bridge), await addDevice(), await addDevice()];
  for (const [player, name] of [
    [bruna, "Bruna"],
    [caio, "Caio"],
  ] as const) {
    const hero = await player.bridge.createHero({ name, edits: [...edits] });
    await campaign.seat(player.bridge, hero);
    await player.page.goto(`${player.bridge.url}/heroes/${hero}/combat`);
  }
  await bridge.createHero({ name: "Tobias", edits: [...edits] });
  await addCard(campaign, "Zé");
  const foes: [string, number][] = [["creature:aboleth", 1]];
  await addNote(campaign, {
    kind: "encounter",
    title: "O poço",
    foes,
    lair: "A água sobe.",
    treasure: "150 po, 2 gemas de 50 po",
  });
  await master.goto(`/table/${campaign.id}`);
  await tap(master, "host-hero", "own-hero");
  await expect(points(master, "Tobias")).toHaveText("12/12");

  await test.step("a group check", async () => {
    await tap(master, "order-ask");
    await master.getByTestId("test").selectOption("Prestidigitação");
    await master.getByTestId("dc").fill("12");
    await tap(master, "apply");
    await expectTexts(master, { tally: "Faltam 4" });
    await rollWhenAsked(bruna, 10, 12);
    await rollWhenAsked(caio, 3, 5);
    await row(master, "Zé").getByTestId("rule-failed").click();
    await expectTexts(master, { tally: "Sucessos: 1 de 4 · Falta 1" });
    await bridge.loadDice(15);
    await row(master, "Tobias").getByTestId("rule-roll").click();
    await expectTexts(master, { tally: "O grupo passa · Sucessos: 2 de 4" });
    await tap(master, "close-call");
  });

  await test.step("the encounter starts from its note", async () => {
    await showPane(master, "backstage");
    await bridge.loadDice(19);
    await tap(master, "note", "start-encounter");
    await rollWhenAsked(bruna, 12, 14);
    await rollWhenAsked(caio, 2, 4);
    await row(master, "Tobias").getByTestId("play-hero").click();
    await rollWhenAsked({ page: master, bridge }, 6, 8);
    await tap(master, "to-console");
    await expect(within(master, "fighter", "name")).toHaveText(["Covil", "Abolete", "Bruna", "Tobias", "Caio", "Zé"]);
    await tap(master, "next-turn");
    await showPane(master, "stage");
    await expectTexts(master, { "lair-actions": "A água sobe." });
    await expectTexts(bruna.page, { headline: "Vez de quem mestra" });
    await tap(master, "next-turn");
  });

  await test.step("a creature's hit takes three taps, and Multiattack goes through its attacks", async () => {
    await bridge.loadDice(8, 1, 2);
    const taps = await countTaps(master, async () => {
      await tap(master, "ability-tentacle use");
      await withText(master, "aim-target", "Bruna").click();
      await expectTexts(master, { verdict: "→ Bruna acerta a CA 16", "to-hit": "17" });
      await tap(master, "apply-strike");
    });
    expect(taps).toBe(3);
    await expectTexts(bruna.page, { hp: "4" });
    await rollWhenAsked(bruna, 15, 19);
    await bridge.loadDice(2, 1, 1, 10, 1, 1);
    await tap(master, "ability-multiattack use");
    await withText(master, "aim-target", "Caio").click();
    await expectTexts(master, { verdict: "→ Caio erra a CA 16" });
    await tap(master, "missed");
    await expect(master.getByTestId("aim")).toContainText("2 de 3");
    await withText(master, "aim-target", "Zé").click();
    await expectTexts(master, { "apply-strike": "Aplicar 7" });
    await tap(master, "cancel-aim", "apply-strike");
    await expectTexts(master, { "undo-what": "Dano 7 · Zé" });
    await showPane(master, "board");
    await row(master, "Zé").getByTestId("rule-passed").click();
    await expect(points(master, "Zé")).toHaveText("17/24");
    await tap(master, "next-turn");
  });

  await test.step("a player's damage takes one tap, and a legendary action is offered", async () => {
    await bruna.bridge.loadDice(19);
    await tap(bruna.page, "attack-unarmed hit", "foe-target");
    await expect(bruna.page.getByTestId("foe-target")).toBeChecked();
    await tap(bruna.page, "roll-damage");
    await expect(master.getByTestId("verdict")).toContainText("Abolete acerta a CA 17");
    const dealt = (await campaign.console()).strikes[0]?.strike.damage[0]?.[1] ?? 0;
    await expectTexts(master, { "strike-effect": `${dealt} concussão` });
    expect(await countTaps(master, () => tap(master, "apply-strike"))).toBe(1);
    await expect(points(master, "Abolete")).toHaveText(`${135 - dealt}/135`);
    await tap(master, "legendary-offer use-legendary-detect");
    await expect(row(master, "Abolete")).toContainText("Ações lendárias 2/3");
    await expect(master.getByTestId("legendary-offer")).toBeHidden();
    await bruna.page.reload();
    await expect(bruna.page.getByTestId("end-turn")).toBeVisible();
    await expect(bruna.page.getByTestId("new-turn")).toBeHidden();
  });

  await test.step("the spoils are split", async () => {
    await row(master, "Abolete").getByTestId("hurt").click();
    await master.getByTestId("amount").fill("135");
    await tap(master, "apply", "end-fight");
    await withText(master, "sharer", "Caio").click();
    await expectTexts(master, { "spoils-xp": "Fim da luta: 5.900 XP", shares: "1.966 XP para cada um. Sobra: 2 XP." });
    await withText(master, "sharer", "Caio").click();
    await tap(master, "award", "spoils take-all", "to-stash", "split");
    await expectTexts(master, { shares: "37 PO para cada um. Sobra: 2 PO." });
    await tap(bruna.page, "tab-inventory");
    const gold = Number(await bruna.page.getByTestId("purse-gp").innerText());
    await tap(master, "split-coins");
    await expectTexts(bruna.page, { "purse-gp": String(gold + 37), "stash-coins": "2 PO" });
    await tap(bruna.page, "take-one");
    await expect(bruna.page.getByTestId("item-gem-50")).toBeVisible();
    await expect(row(master, "Zé")).toContainText("1.475 XP ganhos");
  });

  await test.step("the recap reaches the journals", async () => {
    await showPane(master, "backstage");
    await tap(master, "open-chronicle");
    await master.getByTestId("line").fill("O poço secou.");
    await tap(master, "line-submit");
    await expect(master.getByTestId("entry")).toHaveText([
      "Luta contra Abolete, em 1 rodada.",
      "1.475 XP para cada um: Bruna, Tobias, Caio, Zé.",
      "O grupo encontrou 150 PO, 2 × Gema de 50 PO.",
      "37 PO para cada um: Bruna, Tobias, Caio, Zé.",
      "O poço secou.",
    ]);
    await tap(master, "draft-recap", "done", "send-recap");
    await expectTexts(master, { "recap-sent": "Enviado a 3 diários" });
    await tap(caio.page, "tab-journal");
    await expect(caio.page.getByText("Luta contra Abolete, em 1 rodada.")).toBeVisible();
    const download = master.waitForEvent("download");
    await tap(master, "save-recap");
    expect((await download).suggestedFilename()).toBe("sessao-1.md");
  });
});

test("with twelve fighters the round, undo and the next turn stay in view, and no bar covers a row @both", async ({
  page,
  bridge,
  hasTouch,
}) => {
  const campaign = await crowdedFight(bridge);
  await page.goto(`/table/${campaign.id}`);
  await tap(page, "next-turn");
  await expect(page.getByTestId("fighter")).toHaveCount(12);
  for (const fighter of await page.getByTestId("fighter").all()) {
    await fighter.evaluate((it) => it.scrollIntoView({ block: "nearest" }));
    await expect(fighter).toBeInViewport({ ratio: 0.98 });
    await fighter.getByTestId("inspect").click({ trial: true });
    for (const id of ["round", "undo", "redo", "next-turn"])
      await expect(page.getByTestId(id)).toBeInViewport({ ratio: 1 });
  }
  if (hasTouch) {
    const [finger, from] = [await Finger.on(page), await centre(page.getByTestId("panes"))];
    await finger.down({ x: 340, y: from.y });
    await finger.slide({ x: 40, y: from.y });
    await finger.up();
    await expect(page.getByTestId("side-stage")).toBeChecked();
  }
  await expectTexts(page, { "stage-name": "Dragão Vermelho Adulto" });
  await expect(within(page, "ability-bite use")).toBeInViewport();
});

test("a condition ends with a chosen turn, and undo names what it takes back and can be redone", async ({
  page,
  bridge,
}) => {
  const campaign = await Campaign.create(bridge);
  const card = await addCard(campaign, "Zé");
  await campaign.play(
    { type: "add", foes: [["creature:ogre", 1]], name: "", hidden: false, grouped: true },
    { type: "start" },
  );
  await campaign.play({ type: "set-initiative", fighter: card, value: 30 }, { type: "next" });
  await page.goto(`/table/${campaign.id}`);
  await tap(page, "order-condition", "condition-blinded");
  await page.getByTestId("lasts").selectOption({ index: 1 });
  await withText(page, "target", "Ogro").click();
  await tap(page, "apply");
  const marks = row(page, "Ogro").getByTestId("marks");
  await expect(marks).toHaveText("Cego · até o turno de Zé");
  await expectTexts(page, { "undo-what": "Cego · Ogro" });
  await tap(page, "undo");
  await expect(marks).toHaveText("");
  await expect(page.getByTestId("undone-line")).toHaveCount(1);
  await tap(page, "redo", "next-turn");
  await expect(marks).toContainText("Cego");
  await tap(page, "next-turn");
  await expect(marks).toHaveText("");

  await campaign.play({
    type: "order",
    targets: [card],
    order: { type: "damage", amount: 24, kind: null, magical: false },
  });
  await tap(page, "death-failed");
  await expect(row(page, "Zé")).toContainText("Falhas: 1");
  await tap(page, "stabilize");
  await expect(row(page, "Zé")).toContainText("Estável");
});

test("the master plays an absent hero, whose player returns to the steps and whispers back", async ({
  page,
  bridge,
  addDevice,
}) => {
  const [master, hero] = [await addDevice(), await bridge.createHero({ name: "Bruna" })];
  const campaign = await Campaign.create(master.bridge);
  await campaign.seat(bridge, hero);
  await addCard(campaign, "Zé");
  await page.goto(`/heroes/${hero}/combat`);
  const full = Number(await page.getByTestId("hp").innerText());
  await tap(page, "open-seat", "allow-stand-in");
  await expectTexts(page, { "ally-health": "Zé Sem ferimentos" });
  await waitForValue(async () => (await campaign.console()).fighters[0]?.control);
  await tap(page, "sit", "close");
  await master.page.goto(`${master.bridge.url}/table/${campaign.id}`);
  await tap(master.page, "stand-in", "play-hero", "damage", "key-3", "apply", "to-console");
  await expect(points(master.page, "Bruna")).toHaveText(`${full - 3}/${full}`);

  await tap(page, "rejoin");
  await expectTexts(page, { hp: String(full - 3) });
  await expect(master.page.getByTestId("play-hero")).toBeHidden();
  await tap(page, "open-seat");
  await page.getByTestId("whisper-text").fill("<b>Quem</b> me bateu?");
  await tap(page, "whisper-text-submit", "close");
  await expect(master.page.getByTestId("whispered")).toContainText("<b>Quem</b> me bateu?");
  await tap(master.page, "reply");
  await master.page.getByTestId("whisper-text").fill("Foi o Zé.");
  await tap(master.page, "whisper-text-submit");
  await expect(page.getByTestId("whispered")).toContainText("Foi o Zé.");
  await expect(master.page.getByTestId("whispered")).toBeHidden();
});

test("an item is dragged into the stash and out of it, and the master adds a magic weapon with its base @both", async ({
  page,
  bridge,
  addDevice,
  hasTouch,
}) => {
  const [master, hero] = [await addDevice(), await bridge.createHero()];
  const campaign = await Campaign.create(master.bridge);
  await bridge.giveItem(hero, "lute");
  await campaign.seat(bridge, hero);
  await page.goto(`/heroes/${hero}/inventory`);
  await page.getByTestId("item-lute").evaluate((it) => it.scrollIntoView({ block: "center" }));
  await (await dragToDock(page, hasTouch, "lute", "stash"))();
  await expectTexts(page, { "stash-handle": "Alaúde" });
  await expect(page.getByTestId("item-lute")).toBeHidden();
  await page.getByTestId("stash-handle").evaluate((it) => it.scrollIntoView({ block: "center" }));
  await (await dragToDock(page, hasTouch, page.getByTestId("stash-handle"), "backpack"))();
  await expect(page.getByTestId("item-lute")).toBeVisible();

  await master.page.goto(`${master.bridge.url}/table/${campaign.id}`);
  await showPane(master.page, "party");
  await tap(master.page, "stash-add-item", "pick-item");
  await within(master.page, "picker", "search").fill("flame tongue");
  await tap(master.page, "found-item-flame-tongue");
  await master.page.getByTestId("option").selectOption("Espada grande");
  await tap(master.page, "apply");
  await expect(page.getByTestId("stash-handle")).toContainText(/espada grande/i);
});

test("backstage has folders, search and mentions, and the picker filters creatures", async ({ page, bridge }) => {
  const campaign = await Campaign.create(bridge);
  await addNote(campaign, { kind: "npc", title: "Irmã Lúcia", folder: "Vila" });
  await page.goto(`/table/${campaign.id}`);
  await showPane(page, "backstage");
  await tap(page, "new-note");
  await page.getByTestId("note-title").fill("Pistas");
  await page.getByTestId("note-text").fill("## O sino\n<img src=x onerror=alert(1)> **Procurem** @luc");
  await tap(page, "name-offered", "known-folder", "done", "reorder");
  await page.getByTestId("note-earlier").last().click();
  await expect(within(page, "folder", "note")).toContainText(["Pistas", "Irmã Lúcia"]);
  await within(page, "backstage", "search").fill("SINO");
  await expect(page.getByTestId("note")).toHaveCount(1);
  await tap(page, "note");
  await expect(page.getByTestId("note-body").locator("> *")).toHaveText([
    "O sino",
    "<img src=x onerror=alert(1)> Procurem Irmã Lúcia",
  ]);
  await tap(page, "mention");
  await expectTexts(page, { "reader-title": "Irmã Lúcia", "mentioned-by": "Pistas" });

  await tap(page, "edit-note", "pick-foe");
  await page.getByTestId("filter-type").selectOption("Morto-vivo");
  await within(page, "picker", "search").fill("nd 3");
  await expect(page.getByTestId(/^found-/)).toHaveCount(2);
  await page.getByTestId("filter-size").selectOption("Grande");
  await expect(page.getByTestId(/^found-/)).toHaveCount(0);
});
