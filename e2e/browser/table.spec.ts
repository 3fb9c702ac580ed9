import { createSocket } from "node:dgram";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { showPane } from "../support/console";
import { expect } from "../support/fixtures";
import { expectTexts, restart, tap, within, withText } from "../support/player";
import { expectRoll } from "../support/sheet";
import { Campaign, type Device, pasteLink, test } from "../support/table";

async function expectBoard(master: Page, rows: Record<string, string>): Promise<void> {
  await expect(within(master, "fighter", "name")).toHaveText(Object.keys(rows));
  await expect(within(master, "fighter", "points")).toHaveText(Object.values(rows));
}

async function dealDamage(master: Page, name: string, amount: string): Promise<void> {
  await withText(master, "fighter", name).getByTestId("hurt").click();
  await master.getByTestId("amount").fill(amount);
  await tap(master, "apply");
  await expect(master.getByTestId("order-dialog")).toBeHidden();
}

async function rollWhenAsked({ page, bridge }: Device, face: number, total: number): Promise<void> {
  await bridge.loadDice(face);
  await tap(page, "ask answer");
  await expectRoll(page, total);
}

// Both players are human fighters with 12 hit points, DEX 14 and AC 16. An ogre has 59 hit points and DEX 8.
test("a master and two players fight three rounds, through two restarts, and end in the same state @both", async ({
  page: master,
  bridge,
  addDevice,
  allowedErrors,
}) => {
  test.slow();
  allowedErrors.push(/net::ERR_/);
  await master.goto("/");
  await tap(master, "door-table", "new-campaign");
  await master.getByTestId("campaign-name").fill("A Torre Muda");
  await tap(master, "campaign-name-submit", "open-table");
  const link = await master.getByTestId("link").inputValue();

  const [bruna, caio] = [await addDevice(), await addDevice()];
  const typed = [
    { type: "method", method: "typed" } as const,
    { type: "score", ability: "dex", value: 13 } as const,
    { type: "score", ability: "con", value: 13 } as const,
  ];
  for (const [player, name] of [
    [bruna, "Bruna"],
    [caio, "Caio"],
  ] as const) {
    await player.bridge.createHero({ name, edits: typed });
    await pasteLink(player, `Bora? ${link}`);
    await expect(player.page.getByTestId("link-dialog")).toContainText("A Torre Muda");
    await expect(master.getByTestId("knock")).toBeHidden();
    await tap(player.page, "accept-link");
    await expect(within(master, "knock", "code")).toHaveText(await within(player.page, "strip", "code").innerText());
    await tap(master, "admit");
    await expectTexts(player.page, { "strip contact": "Ao vivo" });
  }
  await tap(master, "close", "add-foes", "pick-foe");
  await within(master, "picker", "search").fill("ogre");
  await tap(master, "found-creature-ogre");
  await expectTexts(master, { "scales threat": "Mortal", budget: "450 XP × 1,5 pela quantidade = 675" });
  await tap(master, "apply");
  await expectBoard(master, { Bruna: "12/12", Caio: "12/12", Ogro: "59/59" });

  await bridge.loadDice(11);
  await tap(master, "start-fight");
  await rollWhenAsked(bruna, 3, 5);
  await rollWhenAsked(caio, 16, 18);
  await expect(within(master, "fighter", "initiative")).toHaveText(["18", "10", "5"]);

  // Round 1 begins.
  await tap(master, "next-turn");
  await expectTexts(caio.page, { headline: "Sua vez!" });
  await expectTexts(bruna.page, { headline: "Vez de Caio" });
  await expect(bruna.page.getByTestId("seen")).toHaveText(["Caio", "Ogro", "Bruna"]);
  await dealDamage(master, "Ogro", "9");
  await tap(caio.page, "mark-spent", "end-turn");
  await expectTexts(bruna.page, { headline: "Vez de Ogro" });
  await dealDamage(master, "Bruna", "5");
  await expectTexts(bruna.page, { hp: "7" });
  await expect(bruna.page.getByTestId("toast")).toContainText("Mestre: 5 de dano");
  await tap(bruna.page, "undo");
  await expectBoard(master, { Caio: "12/12", Ogro: "50/59", Bruna: "12/12" });
  await dealDamage(master, "Bruna", "4");
  await tap(master, "next-turn");
  await tap(bruna.page, "end-turn");

  // In round 2 one blast hits all three, and Caio's device is killed before the damage reaches it.
  await expectTexts(caio.page, { headline: "Sua vez!", "table-round": "Rodada 2" });
  await expect(caio.page.getByTestId("turn-action")).toHaveAttribute("data-spent", "false");
  await caio.bridge.kill();
  await tap(master, "order-damage");
  await master.getByTestId("amount").fill("2d6");
  await master.getByTestId("save").selectOption("Destreza");
  await master.getByTestId("dc").fill("12");
  for (const name of ["Caio", "Ogro", "Bruna"]) await withText(master, "target", name).click();
  await expect(withText(master, "change", "Ogro")).toContainText("50 → 38 a 49");
  await bridge.loadDice(3, 4, 2);
  await tap(master, "apply");
  await rollWhenAsked(bruna, 10, 12);
  await expectTexts(bruna.page, { hp: "5" });
  await dealDamage(master, "Caio", "1");
  await restart(caio.page, caio.bridge);
  await expectTexts(caio.page, { hp: "11" });
  await rollWhenAsked(caio, 9, 11);
  await expectBoard(master, { Caio: "4/12", Ogro: "43/59", Bruna: "5/12" });
  await tap(master, "next-turn", "next-turn", "next-turn");
  await expectTexts(bruna.page, { "table-round": "Rodada 3" });

  // In round 3 the master restarts and finds its port taken. Bruna plays on in the meantime.
  const address = master.url();
  await bridge.kill();
  const port = Number((await readFile(join(bridge.folder, "device.key"), "utf8")).split(" ")[1]);
  const portBlocker = createSocket("udp4");
  await once(portBlocker.bind(port, "127.0.0.1"), "listening");
  try {
    await bruna.bridge.loadDice(4);
    await tap(bruna.page, "resource-second-wind", "use");
    await expectRoll(bruna.page, 5);
    await bridge.start();
    await master.goto(address);
    await tap(master, "invite");
    const newLink = await master.getByTestId("link").inputValue();
    expect(newLink).not.toBe(link);
    await tap(master, "close");
    for (const player of [bruna, caio]) {
      await pasteLink(player, newLink);
      await expectTexts(player.page, { "accept-link": "Voltar à mesa" });
      await tap(player.page, "accept-link");
      await expectTexts(player.page, { "strip contact": "Ao vivo" });
    }
  } finally {
    portBlocker.close();
  }
  await tap(caio.page, "end-turn");
  await expectTexts(bruna.page, { headline: "Vez de Ogro" });
  await dealDamage(master, "Ogro", "43");
  await tap(master, "next-turn");
  await expectBoard(master, { Caio: "4/12", Ogro: "0/59", Bruna: "10/12" });
  await expectTexts(master, { round: "Rodada 3: Bruna" });
  await expectTexts(bruna.page, { hp: "10", headline: "Sua vez!", round: "Rodada 3" });
  await expectTexts(caio.page, { hp: "4", headline: "Vez de Bruna", round: "Rodada 3" });
  await expect(withText(caio.page, "seen", "Ogro")).toHaveText("Ogro Fora de combate");
  await tap(master, "end-fight");
  for (const { page } of [bruna, caio]) await expectTexts(page, { headline: "A Torre Muda", round: "Seu turno" });
});

test("with nobody connected, the master prepares an encounter and runs it for a player on paper @both", async ({
  page,
  bridge,
}) => {
  await page.goto(`/table/${(await Campaign.create(bridge)).id}`);
  await tap(page, "add-card");
  for (const [field, text] of Object.entries({ name: "Zé", level: "3", ac: "15", hp: "24" }))
    await page.getByTestId(`card-${field}`).fill(text);
  await tap(page, "apply", "side-backstage", "new-encounter");
  await page.getByTestId("note-title").fill("Emboscada");
  await tap(page, "pick-foe");
  await within(page, "picker", "search").fill("goblin");
  await tap(page, "found-creature-goblin", "foe-goblin more");
  // Two goblins are 100 XP, doubled against a lone hero, for whom medium is 150 and hard 225.
  await expectTexts(page, { "scales threat": "Médio" });
  await tap(page, "close");
  await expect(page.getByTestId("note")).toContainText("2 × Goblin");
  await restart(page, bridge);
  await tap(page, "side-backstage", "note", "bring-on", "hidden", "apply");

  await bridge.loadDice(8);
  await tap(page, "start-fight");
  await withText(page, "inspect", "Zé").click();
  await page.getByTestId("set-initiative").fill("17");
  await tap(page, "set-initiative-submit", "close", "next-turn", "next-turn");
  await expect(page.locator("[aria-current=true]").getByTestId("name")).toHaveText(["Goblin 1", "Goblin 2"]);
  await withText(page, "inspect", "Goblin 2").click();
  await bridge.loadDice(13, 3);
  await tap(page, "ability-scimitar use");
  await withText(page, "aim-target", "Zé").click();
  await expectTexts(page, { "to-hit": "17", "strike-effect": "5 cortante" });
  await tap(page, "apply-strike");
  await showPane(page, "board");
  await tap(page, "order-condition", "condition-prone");
  await withText(page, "target", "Zé").click();
  await tap(page, "apply");
  await expectBoard(page, { Zé: "19/24", "Goblin 1": "7/7", "Goblin 2": "7/7" });
  await expect(page.getByTestId("marks")).toHaveText(["Caído", "Oculto", "Oculto"]);
  await tap(page, "turn-back", "confirm");
  await expectTexts(page, { round: "Rodada 1: Zé" });
  await expectBoard(page, { Zé: "24/24", "Goblin 1": "7/7", "Goblin 2": "7/7" });
});

test("players bless an ally, pass an item, and roll in the open or in secret", async ({ page, bridge, addDevice }) => {
  const [master, friend] = [await addDevice(), await addDevice()];
  const campaign = await Campaign.create(master.bridge);
  const [cleric, fighter] = [
    await bridge.createHero({ name: "Baltazar", class: "cleric" }),
    await friend.bridge.createHero({ name: "Bruna" }),
  ];
  await bridge.giveItem(cleric, "lute");
  await campaign.seat(bridge, cleric);
  await campaign.seat(friend.bridge, fighter);
  await friend.page.goto(`${friend.bridge.url}/heroes/${fighter}/combat`);
  await master.page.goto(`${master.bridge.url}/table/${campaign.id}`);

  await page.goto(`/heroes/${cleric}/spells`);
  await tap(page, "spell-bless", "ally", "on-self", "cast");
  await expect(friend.page.getByTestId("toast")).toContainText("Baltazar: Em efeito · Bênção");
  await expect(withText(master.page, "fighter", "Baltazar")).toContainText("Concentração: Bênção");
  await expect(withText(master.page, "fighter", "Bruna")).toContainText("Bênção");
  await bridge.act(cleric, { type: "end-concentration" });
  await expect(withText(master.page, "fighter", "Bruna")).not.toContainText("Bênção");

  await tap(page, "tab-inventory", "item-lute", "pass ally", "offer-item");
  await expect(page.getByTestId("held")).toContainText("Esperando Bruna aceitar");
  await expect(page.getByTestId("item-lute")).toBeHidden();
  await tap(friend.page, "offer accept", "tab-inventory");
  await expect(friend.page.getByTestId("item-lute")).toBeVisible();
  await expect(page.getByTestId("held")).toBeHidden();
  await tap(page, "undo");
  await expect(page.getByTestId("failure")).toContainText("mudou de mãos");

  await tap(page, "tab-table", "secret-rolls");
  await expect(page.getByTestId("secret-rolls")).toBeChecked();
  await bridge.loadDice(19, 7);
  await tap(page, "roll-dice");
  await expectRoll(page, 19);
  await tap(page, "secret-rolls");
  await expect(page.getByTestId("secret-rolls")).not.toBeChecked();
  await tap(page, "roll-dice");
  await tap(friend.page, "open-seat");
  await expect(within(friend.page, "feed", "total")).toHaveText(["7"]);
  await expect(within(master.page, "feed", "total")).toHaveText(["7", "19"]);

  await withText(master.page, "inspect", "Bruna").click();
  await tap(master.page, "viewer ability-str");
  await expect(master.page.getByTestId("term").first()).toBeVisible();
  await tap(master.page, "explanation close", "remove", "confirm");
  await expect(within(friend.page, "seat-dialog", "cause")).toContainText("tirou este herói");
});

test("an invitation is read by the camera or from a picture, and never joins without asking", async ({
  page,
  bridge,
  addDevice,
}) => {
  const master = await addDevice();
  const campaign = await Campaign.create(master.bridge);
  await campaign.openTable();
  await master.page.goto(`${master.bridge.url}/table/${campaign.id}`);
  await tap(master.page, "invite");
  const buffer = await master.page.getByTestId("qr").screenshot();
  await bridge.createHero();
  await page.addInitScript(
    (picture) => {
      navigator.mediaDevices.getUserMedia = async () => {
        const [image, canvas] = [Object.assign(new Image(), { src: picture }), document.createElement("canvas")];
        await image.decode();
        const context = Object.assign(canvas, { width: 720, height: 960 }).getContext("2d");
        context?.rotate(0.1);
        setInterval(() => context?.drawImage(image, 150, 150, 480, 480), 100);
        const stream = canvas.captureStream();
        Object.assign(window, { camera: stream });
        return stream;
      };
    },
    `data:image/png;base64,${buffer.toString("base64")}`,
  );

  await page.goto("/table");
  await tap(page, "join", "scan");
  await expect(page.getByTestId("link-dialog")).toContainText("A Torre Muda");
  expect(await page.evaluate("camera.getTracks()[0].readyState")).toBe("ended");
  await tap(page, "close", "join");
  await page.getByTestId("pasted").fill("https://example.com");
  await tap(page, "pasted-submit");
  await expect(within(page, "link-entry", "failure")).toContainText("não é um link da Taverna");
  await page.getByTestId("qr-picture").setInputFiles({ name: "qr.png", mimeType: "image/png", buffer });
  await expect(page.getByTestId("link-dialog")).toContainText("A Torre Muda");
  expect((await bridge.call("lobby_get", {})).seats).toEqual([]);
});
