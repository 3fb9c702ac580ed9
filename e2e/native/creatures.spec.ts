import { test } from "./fixtures";

test("the compendium gives a hero a wolf, which takes damage of its own", async ({ device }) => {
  const app = await device.launch();
  for (const id of ["door-settings", "language-pt-BR", "back", "door-forge", "guest"]) await app.click(id);
  for (const id of ["background-acolyte", "chapter-origin", "race-human", "chapter-path", "class-fighter"])
    await app.click(id);
  for (const id of ["whims", "choose-rest", "forge", "play", "tour-decline", "tab-combat"]) await app.click(id);
  await app.click("new-companion");
  await (await app.find("compendium search")).sendKeys("wolf");
  await app.click("found-creature-wolf");
  await app.expectTexts("block-hp", "11");
  await device.photograph(app, "compendium");
  for (const id of ["add", "hurt", "key-4", "apply"]) await app.click(id);
  await app.expectTexts("points", "7/11");
  await device.photograph(app, "companion");
});
