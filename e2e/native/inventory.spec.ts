import { expect, test } from "./fixtures";

test("buy a bell, forge a charm, drag it on by mouse, and find it on after a kill", async ({ device }) => {
  let app = await device.launch();
  for (const id of ["door-settings", "language-pt-BR", "back", "door-forge", "guest"]) await app.click(id);
  for (const id of ["background-acolyte", "chapter-origin", "race-human", "chapter-path", "class-fighter"])
    await app.click(id);
  for (const id of ["whims", "choose-rest", "forge", "play", "tour-decline", "tab-inventory"]) await app.click(id);
  const read = async (id: string): Promise<number> => Number(await (await app.find(id)).getAttribute("textContent"));
  const [ac, gold] = [await read("ac"), await read("purse-gp")];

  await app.click("add-item");
  await (await app.find("wares search")).sendKeys("sino");
  for (const id of ["ware-bell", "buy", "done"]) await app.click(id);
  await app.expectTexts("purse-gp", String(gold - 1));

  for (const id of ["to-forge", "new-item", "from-nothing", "add-boons", "preset-ac"]) await app.click(id);
  await (await app.find("field-name")).sendKeys("Figa");
  await app.find("trial change");
  await device.photograph(app, "forge");
  await app.click("forge");
  await app.click("sort");
  await app.click("by-rarity");

  // Sorting takes the charm to another rack, where it is a new element.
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
