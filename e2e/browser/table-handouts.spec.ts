// These tests show handouts to an installed player, a browser and the TV.

import { accessibilityViolations } from "../support/access";
import { takeReadyHero, test } from "../support/browsers";
import { addNote, openBackstage, row } from "../support/console";
import { portraitFile } from "../support/creator";
import { expect } from "../support/fixtures";
import { addJournalPage } from "../support/journal";
import { expectNoLayoutProblems } from "../support/layout";
import { expectTexts, tap, within, withText } from "../support/player";
import { Campaign } from "../support/table";

const LETTER = "Venha <b>só</b>, à meia-noite.\nTraga a chave.";

test("a letter goes to one player, then to all and the TV, is kept by two, and is taken back @both", async ({
  page: master,
  bridge,
  addDevice,
  addBrowser,
}) => {
  test.slow();
  const [campaign, { page: caio, bridge: caiosApp }] = [await Campaign.create(bridge), await addDevice()];
  const hero = await caiosApp.createHero({ name: "Caio" });
  await campaign.seat(caiosApp, hero);
  await caio.goto(`${caiosApp.url}/heroes/${hero}/combat`);
  const [ana, tv] = [await addBrowser(campaign, "ana"), await addBrowser(campaign, "tv", "/tv")];
  await takeReadyHero(ana);

  await openBackstage(master, campaign);
  await tap(master, "new-handout");
  await master.getByTestId("note-title").fill("Carta lacrada");
  await master.getByTestId("note-text").fill(LETTER);
  await within(master, "note-dialog", "add-picture").setInputFiles(await portraitFile(master));
  await expect(within(master, "note-dialog", "stored-picture")).toBeVisible();
  await tap(master, "done", "show");
  await withText(master, "to-player", "Caio").click();
  await tap(master, "confirm");
  await expect(master.getByTestId("showing")).toContainText("Caio");

  await tap(caio, "see-handout");
  expect(await caio.getByTestId("handout-text").innerText()).toBe(LETTER);
  await expect(caio.getByTestId("stored-picture")).toHaveJSProperty("naturalWidth", 1200);
  await expect(caio.getByTestId("stored-picture")).toBeInViewport({ ratio: 0.99 });
  await expectNoLayoutProblems(caio);
  expect(await accessibilityViolations(caio)).toEqual([]);
  await tap(caio, "keep-handout");
  await expectTexts(caio, { "keep-handout": "Está no seu diário" });
  await expect(ana.getByTestId("new-handout")).toBeHidden();
  await expect(tv.getByTestId("tv-handout")).toBeHidden();

  await tap(master, "show", "to-everyone", "to-tv", "confirm");
  await expect(tv.getByTestId("tv-handout")).toContainText("Traga a chave.");
  await expect(tv.getByTestId("stored-picture")).toHaveJSProperty("naturalWidth", 1200);
  await tap(ana, "dismiss-handout", "open-seat", "handout", "keep-handout");
  await expect(ana.getByTestId("keep-handout")).toBeDisabled();

  await tap(master, "showing take-back");
  await expect(tv.getByTestId("tv")).toBeVisible();
  for (const page of [caio, ana]) {
    await expect(page.getByTestId("taken-back")).toBeVisible();
    await tap(page, "handout-dialog close", "tab-journal");
    await page.getByText("Carta lacrada").click();
    await expect(page.getByTestId("thumbnail")).toBeVisible();
    await page.reload();
    await tap(page, "thumbnail");
    await expect(within(page, "picture-dialog", "stored-picture")).toHaveJSProperty("naturalWidth", 1200);
  }
});

test("an NPC is revealed under another name, and a creature gets a picture", async ({
  page: master,
  bridge,
  addBrowser,
}) => {
  const campaign = await Campaign.create(bridge);
  const [ana, tv] = [await addBrowser(campaign, "ana"), await addBrowser(campaign, "tv", "/tv")];
  await takeReadyHero(ana);
  await tap(ana, "tab-journal");
  const file = await portraitFile(master);
  const picture = await bridge.call("picture_add", { base64: file.buffer.toString("base64") });
  await addNote(campaign, { kind: "npc", title: "Bruxa do Vau", text: "Come crianças.", picture });
  await openBackstage(master, campaign);
  await tap(master, "note", "reveal");
  await master.getByTestId("reveal-name").fill("Dona Cida");
  await master.getByTestId("reveal-text").fill("Vende ervas.");
  await tap(master, "confirm", "done");
  await ana.getByText("Dona Cida").click();
  await expect(within(ana, "thumbnail", "stored-picture")).toBeVisible();
  await expect(ana.locator("body")).not.toContainText(/Bruxa|crianças/);

  await campaign.play({ type: "add", foes: [["creature:goblin", 2]], name: "", hidden: false, grouped: false });
  await campaign.play({ type: "start" });
  await master.reload();
  await row(master, "Goblin 1").getByTestId("name").click();
  await master.getByTestId("add-picture").setInputFiles(file);
  await expect(within(tv, "tv-fighter", "stored-picture")).toHaveCount(2);
});

test("the TV shows a short letter in large type, and the whole of the longest", async ({ bridge, addBrowser }) => {
  const campaign = await Campaign.create(bridge);
  const tv = await addBrowser(campaign, "tv", "/tv");
  for (const [text, leastSize] of [
    [LETTER, 48],
    ["Palavra ".repeat(500).trim(), 20],
  ] as const) {
    const note = await addNote(campaign, { kind: "handout", title: "Carta", text });
    await campaign.edit({ type: "handouts", edit: { change: "show", note, to: "everyone", on_tv: true } });
    const shown = tv.getByTestId("handout-text");
    await expect(shown).toHaveText(text);
    await expect(shown).toBeInViewport({ ratio: 1 });
    expect(await shown.evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize))).toBeGreaterThan(leastSize);
  }
});

test("a journal page takes pictures, refuses what is none, and a removal is undone", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  await page.goto(`/heroes/${hero}/journal/${await addJournalPage(bridge, hero, { title: "Mapa" })}`);
  await page
    .getByTestId("add-picture")
    .setInputFiles({ name: "a.png", mimeType: "image/png", buffer: Buffer.from("a") });
  await expect(page.getByRole("alert").filter({ hasText: /imagem/ })).toBeVisible();
  await page.getByTestId("add-picture").setInputFiles(await portraitFile(page));
  await tap(page, "thumbnail", "remove-picture");
  await expect(page.getByTestId("thumbnail")).toBeHidden();
  await tap(page, "restore-picture");
  await expectTexts(page, { "save-state": "Salvo" });
  await page.reload();
  await expect(within(page, "thumbnail", "stored-picture")).toHaveJSProperty("naturalHeight", 1600);
});
