// Whatever the hero has or gains can be seen, and reached.

import { expect, test } from "../support/fixtures";
import { centre, expectFigures, Finger, tap, within } from "../support/player";
import { carry, carryOnto } from "../support/sheet";

test("what a worn bag holds has its tile, and search finds it", async ({ page, bridge, hasTouch }) => {
  await page.goto(`/heroes/${await bridge.forge()}/inventory`);
  await (await carry(page, hasTouch, "shield", "bag-backpack"))();
  await expect(within(page, "vault-backpack bag-backpack item-shield")).toBeAttached();
  await (await carry(page, hasTouch, "backpack", "equipped"))();
  await expect(within(page, "vault-equipped bag-backpack item-shield")).toBeVisible();
  await expectFigures(page, { ac: "16" });
  await page.getByTestId("search").fill("escudo");
  await expect(page.locator(".item-name")).toHaveText(["Escudo"]);
  await (await carry(page, hasTouch, "shield", "equipped"))();
  await expectFigures(page, { ac: "18" });
});

test("every target of the drag bar is in reach at 360 px with ten bags @phone", async ({ page, bridge }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const hero = await bridge.forge();
  for (const bag of ["bag-of-holding", "handy-haversack", "quiver"]) await bridge.give(hero, bag);
  // The fighter has a backpack and one more bag already.
  await bridge.give(hero, "sack", 5);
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

test("over its own container an item previews no move, and stays", async ({ page, bridge, hasTouch }) => {
  await page.goto(`/heroes/${await bridge.forge()}/inventory`);
  const letGo = await carryOnto(page, hasTouch, page.getByTestId("item-shield"), within(page, "vault-backpack fold"));
  await expectFigures(page, { "preview-stays": "Fica onde está" });
  await expect(page.getByTestId("preview-equipped")).toBeHidden();
  await letGo();
  await expect(page.getByTestId("dock")).toBeHidden();
  await expect(page.getByTestId("undo")).toBeDisabled();
});

test("a new item is scrolled to and marked, even in a folded container", async ({ page, bridge }) => {
  const hero = await bridge.forge();
  await bridge.give(hero, "basket", 40);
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

  // So is one that comes from elsewhere, as the master's do.
  await page.evaluate(() => scrollTo(0, 0));
  await bridge.give(hero, "lute");
  await expect(page.locator(".item-arrived", { hasText: "Alaúde" })).toBeInViewport();
});

test("every kind of coin shows, in the header and on its pouch", async ({ page, bridge }) => {
  const hero = await bridge.forge();
  const pouch = await bridge.give(hero, "pouch");
  const { gp } = (await bridge.call("hero_get", { hero })).sheet.inventory.coins;
  await bridge.act(hero, { type: "gain-coins", coins: { pp: 50, sp: 7 } });
  await bridge.act(hero, { type: "stow-coins", container: pouch, coins: { gp }, out: false });
  await page.goto(`/heroes/${hero}/inventory`);
  await expect(page.locator(".inventory-top")).toHaveText(/Platina\s*50|50\s*Platina/i, { useInnerText: true });
  await expect(page.locator(".inventory-top")).toHaveText(/Prata\s*7|7\s*Prata/i, { useInnerText: true });
  await expectFigures(page, { "item-pouch coins": `${gp} PO` });
});
