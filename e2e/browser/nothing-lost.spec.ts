import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { addBackupOfOldAccount, corruptText, download, loseWriteAheadLog, pickFile } from "../support/files";
import { expect } from "../support/fixtures";
import { addJournalPage } from "../support/journal";
import { choose, expectTexts, restart, tap, within } from "../support/player";
import { Campaign, pairDevices, playWhileDisconnected, test, waitForValue } from "../support/table";

const FIVE_DAMAGE = { type: "damage", amount: 5, kind: null } as const;

test("a cleared note can be restored, and its campaign moves to another device @both", async ({
  page,
  bridge,
  addDevice,
  hasTouch,
}) => {
  const toBackstage = hasTouch ? ["side-backstage"] : [];
  await page.goto(`/table/${(await Campaign.create(bridge)).id}`);
  await tap(page, ...toBackstage, "new-npc");
  await page.getByTestId("note-title").fill("Dona Cida");
  await page.getByTestId("note-text").fill("É uma bruxa.");
  await tap(page, "done", "note", "edit-note");
  await page.getByTestId("note-text").fill("");
  await tap(page, "undo-note");
  await expect(page.getByTestId("note-text")).toHaveValue("É uma bruxa.");
  await tap(page, "redo-note");
  await expect(page.getByTestId("note-text")).toHaveValue("");
  await restart(page, bridge);
  await tap(page, ...toBackstage, "note", "edit-note", "undo-note");
  await expect(page.getByTestId("note-text")).toHaveValue("É uma bruxa.");
  await tap(page, "done", "campaign-settings");
  const file = await download(page, "export-campaign");
  expect(file.name).toBe("a-torre-muda-taverna.json");

  const other = await addDevice();
  await other.page.goto(`${other.bridge.url}/table`);
  await pickFile(other.page, file);
  await expect(other.page.getByTestId("incoming-campaign")).toContainText("1 anotação");
  await tap(other.page, "confirm", "campaign", ...toBackstage, "note", "edit-note");
  await expect(other.page.getByTestId("note-text")).toHaveValue("É uma bruxa.");
});

test("a full export has the Arena's tally, which replaces another only on request", async ({
  page,
  bridge,
  addDevice,
}) => {
  const other = await addDevice();
  await bridge.call("arena_act", { count: { typed: ["70", "2"], bout: null } });
  await other.bridge.call("arena_act", { count: { typed: ["1", "0"], bout: null } });
  await page.goto("/settings");
  const file = await download(page, "export-everything");
  await other.page.goto(`${other.bridge.url}/heroes`);
  await pickFile(other.page, file);
  await expect(within(other.page, "incoming-arena verdict-skip")).toBeChecked();
  await expect(other.page.getByTestId("confirm")).toBeDisabled();
  await choose(other.page, "verdict-replace");
  await tap(other.page, "confirm");
  await expect.poll(() => other.bridge.call("arena_act", "look")).toMatchObject({ wins: 70, losses: 2 });
});

test("a database that has lost its last changes says so, and continues from what is left", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  await bridge.act(hero, FIVE_DAMAGE);
  await loseWriteAheadLog(bridge, () => bridge.act(hero, FIVE_DAMAGE));
  await page.goto(`/heroes/${hero}/combat`);
  await expect(page.getByTestId("rescue")).toContainText("As últimas alterações se perderam");
  await tap(page, "recover");
  await expectTexts(page, { hp: "7" });
});

test("a damaged page is named, and the rest of the journal lists and exports", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  await addJournalPage(bridge, hero, { kind: "npc", title: "Rui" });
  await addJournalPage(bridge, hero, { kind: "quest", title: "O sino" });
  await corruptText(bridge, '"kind":"quest"');
  await page.goto(`/heroes/${hero}/journal`);
  await expect(page.getByTestId("page-card")).toContainText(["Rui"]);
  await expect(page.getByTestId("warning")).toContainText("Uma página está danificada: O sino.");
  await page.goto("/settings");
  const file = await download(page, "export-everything");
  await expect(page.getByTestId("warning")).toContainText("A página “O sino” do diário de “Bruna Ferrabrás”.");
  expect(JSON.parse(file.buffer.toString()).heroes).toMatchObject([{ journal: [{ page: { title: "Rui" } }] }]);
});

test("an earlier account in a backup opens with its own password", async ({ page, bridge, addDevice }) => {
  await addBackupOfOldAccount(bridge, (await addDevice()).bridge);
  await page.goto("/settings");
  await page.getByTestId("unlock").first().click();
  await page.getByTestId("secret").fill("outra senha");
  await tap(page, "submit");
  await expect(within(page, "unlock-dialog failure")).toBeVisible();
  await page.getByTestId("secret").fill("dragão azul");
  await tap(page, "submit");
  await page.getByTestId("restore").first().click();
  await tap(page, "confirm");
  await expect.poll(async () => (await bridge.call("hero_list", {})).heroes).toHaveLength(1);
});

test("an item offered at an unreachable table can be reclaimed, and the master is notified", async ({
  page,
  bridge,
  addDevice,
  allowedErrors,
}) => {
  allowedErrors.push(/net::ERR_/);
  const [master, friend] = [await addDevice(), await addDevice()];
  const [campaign, hero] = [await Campaign.create(master.bridge), await bridge.createHero({ name: "Baltazar" })];
  await bridge.giveItem(hero, "lute");
  await campaign.seat(bridge, hero);
  await campaign.seat(friend.bridge, await friend.bridge.createHero({ name: "Bruna" }));
  await page.goto(`/heroes/${hero}/inventory`);
  await tap(page, "item-lute", "pass ally", "offer-item");
  await expect(page.getByTestId("held")).toContainText("Esperando Bruna aceitar");
  await master.bridge.kill();

  await restart(page, bridge);
  await tap(page, "held take-back", "wait");
  await expect(page.getByTestId("item-lute")).toBeHidden();
  await tap(page, "held take-back", "reclaim");
  await expect(page.getByTestId("item-lute")).toBeVisible();
  await expect(page.getByTestId("held")).toBeHidden();

  await master.bridge.start();
  await master.page.goto(`${master.bridge.url}/table/${campaign.id}`);
  await expect(master.page.getByTestId("reclaimed")).toContainText("Baltazar pegou de volta: Alaúde.", {
    timeout: 30_000,
  });
  await tap(master.page, "reclaimed dismiss");
  await expect(master.page.getByTestId("reclaimed")).toBeEmpty();
});

test("a conflict shows on the sheet, and keeping both keeps the journal", async ({ page, bridge, addDevice }) => {
  const [hero, laptop] = [await bridge.createHero(), (await addDevice()).bridge];
  await addJournalPage(bridge, hero, { kind: "npc", title: "Rui" });
  await pairDevices(bridge, laptop);
  await waitForValue(async () => (await laptop.call("hero_list", {})).heroes[0]);
  await playWhileDisconnected(
    [bridge, () => bridge.act(hero, FIVE_DAMAGE)],
    [laptop, () => laptop.act(hero, { type: "gain-xp", amount: 250 })],
  );
  await page.goto(`/heroes/${hero}/combat`);
  await tap(page, "to-conflicts");
  await expect(page.getByTestId("device")).toContainText("Falta escolher 1 versão");
  await expect(page.getByTestId("changed-at")).toHaveCount(2);
  await expect(within(page, "ours differences")).toContainText("7/12");
  await expect(within(page, "theirs differences")).toContainText("250 XP");
  await tap(page, "keep-both");
  await expect(page.getByTestId("device")).toContainText("Tudo em dia");
  await page.goto("/heroes");
  await expect(page.getByTestId("hero-card").getByRole("link")).toHaveText([
    "Bruna Ferrabrás",
    "Bruna Ferrabrás (Notebook)",
  ]);
  await page.getByTestId("hero-card").last().getByRole("link").click();
  await tap(page, "tab-journal");
  await expectTexts(page, { "page-title": "Rui" });
});

test("a damaged device key has its own message", async ({ page, bridge, addDevice }) => {
  await pairDevices(bridge, (await addDevice()).bridge);
  await waitForValue(async () => (await bridge.call("sync_get", {})).devices[0]);
  await bridge.kill();
  await writeFile(join(bridge.folder, "device.key"), "x");
  await bridge.start();
  await page.goto("/devices");
  await expect(page.getByTestId("warning")).toContainText("A chave deste aparelho");
  await expect(page.getByTestId("device")).toContainText("Pareie ou entre de novo");
  await tap(page, "dismiss");
  await expect(page.getByTestId("warning")).toBeHidden();
});
