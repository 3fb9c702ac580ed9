import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { corruptDatabase, download, dragFileOver, exportFile, pickFile, readImportFixture } from "../support/files";
import { expect, test } from "../support/fixtures";
import { addJournalPage } from "../support/journal";
import { choose, expectTexts, tap, within } from "../support/player";

const DAY = 24 * 60 * 60 * 1000;
const FIVE_DAMAGE = { type: "damage", amount: 5, kind: null } as const;

test("a hero is exported from the sheet, and dropped on another account's list @both", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  await bridge.act(hero, FIVE_DAMAGE);
  await addJournalPage(bridge, hero, { kind: "npc", title: "Rui" });
  await page.goto(`/heroes/${hero}/combat`);
  await tap(page, "menu", "export");
  const file = await download(page, "export-hero");
  await expectTexts(page, { saved: "Salvo: bruna-ferrabras-taverna.json" });

  await page.goto("about:blank");
  await bridge.call("account_create", { email: "ana@example.com", password: "dragão azul", adopt: false });
  await page.goto("/heroes");
  const drop = await dragFileOver(page, { ...file, name: "bruna.txt" });
  await drop();
  await expectTexts(page, { standing: "1 página no diário" });
  expect((await bridge.call("hero_list", {})).heroes).toEqual([]);
  await tap(page, "confirm");
  await expectTexts(page, { toast: "1 herói importado" });
  await page.getByTestId("hero-card").getByRole("link").click();
  await expectTexts(page, { hp: "7" });
  await tap(page, "undo");
  await expectTexts(page, { hp: "12" });
  await tap(page, "tab-journal");
  await expectTexts(page, { "page-title": "Rui" });
});

test("an import asks before it replaces a hero, and the old hero goes to the bin", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  const file = await exportFile(bridge, { hero });
  await page.goto("/heroes");
  await pickFile(page, file);
  await expectTexts(page, { standing: "Igual ao seu" });
  await expect(page.getByTestId("confirm")).toBeDisabled();
  await tap(page, "close");

  await bridge.act(hero, FIVE_DAMAGE);
  await pickFile(page, file);
  await expect(page.getByTestId("incoming")).toContainText("nível 1, 7/12 PV");
  await expect(page.getByTestId("verdict-add")).toBeChecked();
  await choose(page, "verdict-replace");
  await tap(page, "confirm");
  await expect(page.getByTestId("hero-card")).toContainText(["12/12"]);
  await expectTexts(page, { bin: "Lixeira · 1" });
});

test("a Foundry actor gets an import report before it is saved, and can then level up", async ({ page, bridge }) => {
  await page.goto("/heroes");
  await pickFile(page, await readImportFixture("foundry-system.json"));
  await expect(page.getByTestId("report-homebrew")).toBeVisible();
  await expect(page.getByTestId("report-notes")).toContainText("Foundry VTT");
  await page.getByTestId("report-matched").locator("summary").click();
  await expect(page.getByTestId("report-matched").getByRole("listitem").first()).toBeVisible();
  expect([(await bridge.call("hero_list", {})).heroes, await bridge.call("forge_list", {})]).toEqual([[], []]);
  await tap(page, "confirm");
  await expectTexts(page, { ac: "20" });

  const level = async (): Promise<number | undefined> =>
    (await bridge.call("hero_list", {})).heroes[0]?.identity.classes.reduce((sum, it) => sum + it.levels, 0);
  const before = (await level()) ?? 0;
  await tap(page, "menu", "progress", "level-up");
  await expect(page.getByTestId("hit-die")).toBeVisible();
  if (await page.getByTestId("to-choices").isVisible()) await tap(page, "to-choices");
  await tap(page, "forge");
  await expect.poll(level).toBe(before + 1);
});

test("a dnd-companion backup is imported with its journal, and without its password", async ({ page, bridge }) => {
  const file = await readImportFixture("dnd-companion.json");
  const backup = JSON.parse(file.buffer.toString());
  backup.snapshot.form["vauth-pass-l"] = "s3nha-secreta";
  await page.goto("/heroes");
  await pickFile(page, { ...file, buffer: Buffer.from(JSON.stringify(backup)) });
  await expect(page.getByTestId("report-homebrew")).toBeVisible();
  await tap(page, "confirm");
  await tap(page, "tab-journal");
  for (const { title } of backup.snapshot.journal.sessions.filter((it: { title?: string }) => it.title))
    await expect(page.getByTestId("pages")).toContainText(title);

  const entries = await readdir(bridge.folder, { recursive: true, withFileTypes: true });
  for (const { parentPath, name } of entries.filter((entry) => entry.isFile()))
    expect((await readFile(join(parentPath, name))).includes("s3nha-secreta"), name).toBe(false);
});

test("a bad file is refused with the reason", async ({ page, bridge }) => {
  const { buffer } = await exportFile(bridge, { hero: await bridge.createHero() });
  await page.goto("/heroes");
  const cases: [Buffer, string][] = [
    [buffer.subarray(0, 500), "cortado antes do fim"],
    [Buffer.from('{"dependencies": {}}'), "JSON de outro tipo"],
    [Buffer.from(buffer.toString().replace('"format": 2', '"format": 3')), "Taverna mais nova"],
    [Buffer.alloc(0), "vazio"],
  ];
  for (const [bytes, cause] of cases) {
    await pickFile(page, { name: "ficha.json", buffer: bytes });
    await expect(within(page, "import-dialog", "warning")).toContainText(cause);
    await tap(page, "close");
  }

  let parts = 0;
  page.on("request", (request) => (parts += Number(request.url().endsWith("/import_send"))));
  await page.getByTestId("import").evaluate((input: HTMLInputElement) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(51 << 20)], "filme.json"));
    input.files = transfer.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expect(within(page, "import-dialog", "warning")).toContainText("passa de 50 MB");
  expect([parts, (await bridge.call("hero_list", {})).heroes.length]).toEqual([1, 1]);
});

test("the sheet prints on A4 and on Letter paper, from the list of heroes", async ({ page, bridge }) => {
  await bridge.createHero();
  await page.goto("/heroes");
  await tap(page, "hero-card menu", "export");
  for (const [paper, width] of Object.entries({ a4: 595, letter: 612 })) {
    const { name, buffer } = await download(page, `print-${paper}`);
    expect(name).toBe("bruna-ferrabras.pdf");
    expect(buffer.toString("latin1")).toMatch(new RegExp(`^%PDF-[^]*/MediaBox ?\\[0 0 ${width}`));
    await expectTexts(page, { saved: `Salvo: ${name}` });
  }
});

test("Settings lists the backups, saves one elsewhere, and restores from one @both", async ({ page, bridge }) => {
  await bridge.stopClock(20_000 * DAY);
  const hero = await bridge.createHero();
  await bridge.act(hero, FIVE_DAMAGE);
  await bridge.stopClock(20_001 * DAY);
  await bridge.createHero({ name: "Caio" });
  await page.goto("/settings");
  const facts = page.getByTestId("backup-facts");
  await expect(facts).toHaveText(["Automático · 1 herói", "Automático · 1 herói"]);
  await tap(page, "back-up");
  await expect(facts.first()).toHaveText("Manual · 2 heróis");
  expect(JSON.parse((await download(page, "export-everything")).buffer.toString()).heroes).toHaveLength(2);

  const oldest = page.getByTestId("backup").last();
  const [copy] = await Promise.all([page.waitForEvent("download"), oldest.getByTestId("save-backup").click()]);
  expect(copy.suggestedFilename()).toBe("taverna-backup-1.json");
  await oldest.getByTestId("restore").click();
  await expect(page.getByTestId("verdict-replace")).toBeChecked();
  await tap(page, "confirm");
  await expect(facts.first()).toHaveText("Antes de restaurar · 2 heróis");
  const { heroes, bin } = await bridge.call("hero_list", {});
  expect([heroes, bin].map((list) => list.map((it) => it.hit_points))).toEqual([[12, 12], [7]]);
});

test("a damaged database is set aside, and its backup is offered @both", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  await corruptDatabase(bridge);
  await page.goto(`/heroes/${hero}/combat`);
  await expect(page.getByTestId("rescue")).toContainText("com 1 herói");
  const kept = await readdir(await page.getByTestId("kept-in").innerText());
  expect(kept.sort()).toEqual(["taverna.sqlite", "taverna.sqlite-shm", "taverna.sqlite-wal"]);
  await tap(page, "recover");
  await expectTexts(page, { "hero-name": "Bruna Ferrabrás", hp: "12" });
});
