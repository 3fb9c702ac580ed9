import { expect, test } from "./fixtures";
import { choosePortuguese, createHero } from "./steps";

test("a wizard rolls, casts and rests", async ({ device }) => {
  const app = await device.launch();
  await choosePortuguese(app);
  await createHero(app, "wizard");
  await app.click("tab-table");
  const number = async (id: string): Promise<number> => Number((await app.text(id)).replace("−", "-"));

  await app.type("search", "escalar o muro");
  await app.find("answer-athletics");
  await device.photograph(app, "table");
  await app.click("d6");
  await app.click("roll-dice");
  await expect.poll(async () => (await app.find("roll-total")).isDisplayed()).toBe(true);
  expect([1, 2, 3, 4, 5, 6]).toContain(await number("roll-total"));
  await device.photograph(app, "dice");
  await app.click("roll-done");

  const unarmored = await number("ac");
  await app.click("menu", "stay-awake", "close", "tab-spells", "spell-mage-armor");
  await app.find("change");
  await device.photograph(app, "spell");
  await app.click("cast", "tab-combat", "damage", "key-2", "apply");
  await app.expectTexts("ac", String(unarmored + 3));
  const maxHp = await number("hp-max");
  await app.expectTexts("hp", String(maxHp - 2));

  await app.click("tab-rest");
  await app.find("long-rest change");
  await device.photograph(app, "rest");
  await app.click("long-rest rest");
  await app.expectTexts("hp", String(maxHp));
  await app.click("tab-combat");
  await app.expectTexts("ac", String(unarmored));
});
