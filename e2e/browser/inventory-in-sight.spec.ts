// These tests check that everything a hero has or gains can be seen and reached.

import { expect, test } from "../support/fixtures";
import { centre, expectTexts, Finger, tap, within } from "../support/player";
import { dragOnto, dragToDock } from "../support/sheet";

test("an item in a worn bag has a tile, and search finds it @both", async ({ page, bridge, hasTouch }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/inventory`);
  await (await dragToDock(page, hasTouch, "shield", "bag-backpack"))();
  await expect(within(page, "vault-backpack bag-backpack item-shield")).toBeAttached();
  await (await dragToDock(page, hasTouch, "backpack", "equipped"))();
  await expect(within(page, "vault-equipped bag-backpack item-shield")).toBeVisible();
  await expectTexts(page, { ac: "16" });
  await page.getByTestId("search").fill("escudo");
  await expect(page.locator(".item-name")).toHaveText(["Escudo"]);
  await (await dragToDock(page, hasTouch, "shield", "equipped"))();
  await expectTexts(page, { ac: "18" });
});

test("every target of the dock is reachable at 360 px with ten bags", async ({ page, bridge }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const hero = await bridge.createHero();
  for (const bag of ["bag-of-holding", "handy-haversack", "quiver"]) await bridge.giveItem(hero, bag);
  // The fighter has a backpack and one more bag already.
  await bridge.giveItem(hero, "sack", 5);
  await page.goto(`/heroes/${hero}/inventory`);
  const finger = await Finger.on(page);
  await finger.down(await centre(page.getByTestId("item-longsword")));
  const targets = page.locator(".target");
  await expect(targets).toHaveCount(13);
  for (const target of (await targets.all()).slice(1).reverse()) {
    await expect(target).toBeInViewport({ ratio: 1 });
    await finger.jump(await centre(target));
    await expect(target).toHaveClass(/target-over/);
  }
  await finger.cancel();
});

test("an item dragged over its own container previews no move, and stays there", async ({ page, bridge, hasTouch }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/inventory`);
  const drop = await dragOnto(page, hasTouch, page.getByTestId("item-shield"), within(page, "vault-backpack fold"));
  await expectTexts(page, { "preview-stays": "Fica onde está" });
  await expect(page.getByTestId("preview-equipped")).toBeHidden();
  await drop();
  await expect(page.getByTestId("dock")).toBeHidden();
  await expect(page.getByTestId("undo")).toBeDisabled();
});

test("a new item is scrolled to and highlighted, even in a collapsed container", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  await bridge.giveItem(hero, "basket", 40);
  await page.goto(`/heroes/${hero}/inventory`);
  await tap(page, "vault-backpack fold", "add-item");
  await within(page, "wares search").fill("poção de cura");
  await tap(page, "ware-potion-of-healing-common");
  await expect(page.getByTestId("on-buy")).toContainText("Ao comprar");
  await expect(page.getByTestId("on-take")).toContainText("Ao pegar");
  await expect(page.getByTestId("on-take")).not.toContainText("Ouro");
  await tap(page, "take", "done");
  await expect(page.locator(".item-arrived")).toHaveText(/Poção de Cura/);
  await expect(page.locator(".item-arrived")).toBeInViewport();

  // An item that arrives from elsewhere, such as from the master, is scrolled to and highlighted too.
  await page.evaluate(() => scrollTo(0, 0));
  await bridge.giveItem(hero, "lute");
  await expect(page.locator(".item-arrived", { hasText: "Alaúde" })).toBeInViewport();
});

test("every kind of coin shows, in the header and on its pouch @both", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  const pouch = await bridge.giveItem(hero, "pouch");
  const { gp } = (await bridge.call("hero_get", { hero })).sheet.inventory.coins;
  await bridge.act(hero, { type: "gain-coins", coins: { pp: 50, sp: 7 } });
  await bridge.act(hero, { type: "stow-coins", container: pouch, coins: { gp }, out: false });
  await page.goto(`/heroes/${hero}/inventory`);
  await expect(page.locator(".inventory-top")).toHaveText(/Platina\s*50|50\s*Platina/i, { useInnerText: true });
  await expect(page.locator(".inventory-top")).toHaveText(/Prata\s*7|7\s*Prata/i, { useInnerText: true });
  await expectTexts(page, { "item-pouch coins": `${gp} PO` });
});
