import { readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { saveAs } from "../support/desktop";
import { expect, test } from "./fixtures";
import { choosePortuguese, createHero } from "./steps";

test("a hero with a journal is exported and printed through the save dialog, and imported elsewhere", async ({
  device,
}) => {
  let app = await device.launch();
  await choosePortuguese(app);
  await createHero(app, "fighter");
  await app.click("tab-journal", "new-session");
  await app.type("section-summary", "A ponte caiu, e @Rui fugiu.");
  await app.type("section-treasure", "40 po");
  await app.expectTexts("loot-name", "Ouro ×40");
  await app.expectTexts("save-state", "Salvo");
  await device.photograph(app, "journal");

  const [json, pdf] = [join(device.home, "heroi.json"), join(device.home, "ficha.pdf")];
  await app.click("menu", "export", "export-hero");
  await saveAs();
  await app.expectTexts("saved", "");
  await app.click("export-hero");
  await saveAs(json);
  await app.expectTexts("saved", "Salvo: heroi.json");
  await app.click("print-a4");
  await saveAs(pdf);
  await app.expectTexts("saved", "Salvo: ficha.pdf");
  expect(await readFile(pdf, "latin1")).toMatch(/^%PDF-[\s\S]*%%EOF\s*$/);
  await app.kill();

  app = await device.launch({ TAVERNA_DATA_DIR: join(device.home, "other") });
  await choosePortuguese(app);
  await app.click("enter", "guest");
  await app.type("import", json);
  await app.expectTexts("standing", "1 página no diário");
  await device.photograph(app, "import");
  await app.click("confirm");
  await app.expectTexts("review-dialog");
  await (await app.find("hero-card")).findElement({ css: "a" }).click();
  await app.click("tour-decline", "tab-journal");
  await app.type("search", "FUG");
  await expect.poll(() => app.driver.executeScript("return document.querySelector('mark')?.textContent")).toBe("fugiu");
});

test("the database's file alone holds a campaign, and an older copy of it is noticed", async ({ device }) => {
  const database = join(device.data, "taverna.sqlite");
  const readAfterCheckpoint = async (): Promise<Buffer> => {
    await expect.poll(async () => (await stat(`${database}-wal`)).size).toBe(0);
    return readFile(database);
  };
  let app = await device.launch();
  await choosePortuguese(app);
  await app.click("door-table", "guest", "new-campaign");
  await app.type("campaign-name", "A Torre Muda");
  await app.click("campaign-name-submit", "new-npc");
  await app.type("note-title", "Dona Cida");
  await app.click("done");
  await expect.poll(async () => (await readAfterCheckpoint()).includes("Dona Cida")).toBe(true);
  const copy = await readAfterCheckpoint();
  await app.click("note", "edit-note");
  await app.type("note-text", "Uma bruxa.");
  await expect.poll(async () => (await readAfterCheckpoint()).includes("Uma bruxa.")).toBe(true);
  await device.photograph(app, "backstage-note");
  await app.kill();

  await writeFile(database, copy);
  app = await device.launch();
  expect(await app.text("rescue")).toContain("As últimas alterações se perderam");
  await device.photograph(app, "rescue");
  await app.click("recover");
  await expect.poll(() => app.text("note")).toContain("Dona Cida");
});
