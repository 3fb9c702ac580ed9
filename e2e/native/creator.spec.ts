import { copyFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./fixtures";
import { choosePortuguese } from "./steps";

test("a player signs up, creates a hero with a portrait, levels up, and stays signed in after a kill", async ({
  device,
}) => {
  let app = await device.launch();
  await choosePortuguese(app);
  await app.click("door-forge");
  await app.find("guest");
  await device.photograph(app, "door");
  await app.click("sign-up");
  await app.type("email", "ana@example.com");
  await app.type("password", "dragao azul");
  await app.click("submit");
  await app.click("kept");

  const file = join(device.home, "retrato.png");
  await copyFile("../icons/icon.png", file);
  await app.type("portrait", file);
  const picture = await app.find("picture");
  await expect.poll(async () => Number(await picture.getAttribute("naturalWidth"))).toBeGreaterThan(0);
  await app.click("background-acolyte");
  await device.photograph(app, "identity");
  await app.click("chapter-origin", "race-hill-dwarf", "chapter-path", "class-cleric");
  await app.click("whims", "choose-rest", "forge");
  await app.find("reveal");
  await device.photograph(app, "reveal");

  await app.click("play", "menu", "progress", "level-up");
  await app.find("difference");
  await device.photograph(app, "level-up");
  await app.click("to-choices", "forge", "play", "tab-combat");
  // Hit points are 8 + 5, plus 3 + 1 a level.
  await app.expectTexts("hp", "21");
  app = await device.restart(app);
  await app.expectTexts("hp", "21");
  await app.find("picture");
});
