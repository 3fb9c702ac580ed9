import { test } from "./fixtures";
import { choosePortuguese, createHero } from "./steps";

test("the compendium gives a hero a wolf, which takes damage of its own", async ({ device }) => {
  const app = await device.launch();
  await choosePortuguese(app);
  await createHero(app, "fighter");
  await app.click("tab-combat");
  await app.click("new-companion");
  await app.type("compendium search", "wolf");
  await app.click("found-creature-wolf");
  await app.expectTexts("block-hp", "11");
  await device.photograph(app, "compendium");
  await app.click("add", "hurt", "key-4", "apply");
  await app.expectTexts("points", "7/11");
  await device.photograph(app, "companion");
});
