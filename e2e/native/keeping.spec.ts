import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { saveAs } from "../support/desktop";
import { expect, test } from "./fixtures";

test("write a session, export and print through the system's picker, and import on other data", async ({ device }) => {
  let app = await device.launch();
  for (const id of ["door-settings", "language-pt-BR", "back", "door-forge", "guest"]) await app.click(id);
  for (const id of ["background-acolyte", "chapter-origin", "race-human", "chapter-path", "class-fighter"])
    await app.click(id);
  for (const id of ["whims", "choose-rest", "forge", "play", "tour-decline", "tab-journal", "new-session"])
    await app.click(id);
  await (await app.find("section-summary")).sendKeys("A ponte caiu, e @Rui fugiu.");
  await (await app.find("section-treasure")).sendKeys("40 po");
  await app.expectTexts("loot-name", "Ouro ×40");
  await app.expectTexts("save-state", "Salvo");
  await device.photograph(app, "journal");

  const [json, pdf] = [join(device.home, "heroi.json"), join(device.home, "ficha.pdf")];
  for (const id of ["menu", "export", "export-hero"]) await app.click(id);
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
  for (const id of ["door-settings", "language-pt-BR", "back", "enter", "guest"]) await app.click(id);
  await (await app.find("import")).sendKeys(json);
  await app.expectTexts("standing", "1 página no diário");
  await device.photograph(app, "import");
  await app.click("confirm");
  await app.expectTexts("review-dialog");
  await (await app.find("hero-card")).findElement({ css: "a" }).click();
  for (const id of ["tour-decline", "tab-journal"]) await app.click(id);
  await (await app.find("search")).sendKeys("FUG");
  await expect.poll(() => app.driver.executeScript("return document.querySelector('mark')?.textContent")).toBe("fugiu");
});
