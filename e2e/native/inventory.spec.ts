import { expect, test } from "./fixtures";
import { choosePortuguese, createHero } from "./steps";

test("a player buys a bell, makes a charm and equips it by mouse, and it stays on after a kill", async ({ device }) => {
  let app = await device.launch();
  await choosePortuguese(app);
  await createHero(app, "fighter");
  await app.click("tab-inventory");
  const read = async (id: string): Promise<number> => Number(await app.text(id));
  const [ac, gold] = [await read("ac"), await read("purse-gp")];

  await app.click("add-item");
  await app.type("wares search", "sino");
  await app.click("ware-bell", "buy", "done");
  await app.expectTexts("purse-gp", String(gold - 1));
  await app.find("item-bell");
  await device.photograph(app, "inventory-arrived");

  await app.click("to-forge", "new-item", "from-nothing", "add-boons", "preset-ac");
  await app.type("field-name", "Figa");
  await app.find("trial change");
  await device.photograph(app, "forge");
  await app.click("forge");
  await app.click("sort");
  await app.click("by-rarity");

  // Sorting moves the charm to another group of items, where it is a new element.
  const top = 'return (document.querySelector(".item-magic")?.getBoundingClientRect().top ?? 1e6) + scrollY';
  await expect.poll(() => app.driver.executeScript<number>(top)).toBeLessThan(500);
  const charm = await app.driver.findElement({ css: ".item-magic" });
  const mouse = app.driver.actions();
  await mouse.move({ origin: charm }).press().move({ origin: charm, x: -25 }).perform();
  await app.driver
    .actions()
    .move({ origin: await app.find("target-equipped") })
    .perform();
  await app.find("preview-equipped change");
  await device.photograph(app, "inventory-charm");
  await app.driver.actions().release().perform();
  await app.expectTexts("ac", String(ac + 1));
  app = await device.restart(app);
  await app.expectTexts("ac", String(ac + 1));
});
