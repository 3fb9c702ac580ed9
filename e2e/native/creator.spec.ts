import { copyFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./fixtures";

test("sign up, forge a hero with a portrait, take a level, and still be signed in after a kill", async ({ device }) => {
  let app = await device.launch();
  for (const id of ["door-settings", "language-pt-BR", "back", "door-forge"]) await app.click(id);
  await app.find("guest");
  await device.photograph(app, "door");
  await app.click("sign-up");
  await (await app.find("email")).sendKeys("ana@example.com");
  await (await app.find("password")).sendKeys("dragao azul");
  await app.click("submit");
  await app.click("kept");

  const file = join(device.home, "retrato.png");
  await copyFile("../icons/icon.png", file);
  await (await app.find("portrait")).sendKeys(file);
  const picture = await app.find("picture");
  await expect.poll(async () => Number(await picture.getAttribute("naturalWidth"))).toBeGreaterThan(0);
  await app.click("background-acolyte");
  await device.photograph(app, "identity");
  for (const id of ["chapter-origin", "race-hill-dwarf", "chapter-path", "class-cleric"]) await app.click(id);
  for (const id of ["whims", "choose-rest", "forge"]) await app.click(id);
  await app.find("reveal");
  await device.photograph(app, "reveal");

  for (const id of ["play", "menu", "progress", "level-up"]) await app.click(id);
  await app.find("difference");
  await device.photograph(app, "level-up");
  for (const id of ["to-choices", "forge", "play", "tab-combat"]) await app.click(id);
  // 8 + 5, and 3 + 1 a level.
  await app.expectTexts("hp", "21");
  app = await device.restart(app);
  await app.expectTexts("hp", "21");
  await app.find("picture");
});
