// These tests cover moving items: bags, stacks, ordering, scrolling at the list's edges, and the keyboard.

import type { Locator, Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { centre, expectTexts, Finger, tap, within } from "../support/player";
import { dragOnto, dragToDock } from "../support/sheet";

function names(page: Page, container: string): Locator {
  return page.getByTestId(container).locator(".item-name");
}

test("a weapon swaps out the one in hand, and says so before the drop @both", async ({ page, bridge, hasTouch }) => {
  const hero = await bridge.createHero();
  await bridge.giveItem(hero, "greataxe");
  await page.goto(`/heroes/${hero}/inventory`);
  // Dueling applies to the longsword, and not to the greataxe.
  await expectTexts(page, { "item-greataxe hint": "1d12+3", "item-shield hint": "CA 18 ▲" });
  const drop = await dragToDock(page, hasTouch, "greataxe", "equipped");
  await expect(page.getByTestId("preview-equipped")).toContainText("Dano 1d8+5 → 1d12+3");
  await expect(within(page, "preview-equipped", "warning")).toContainText("Espada longa");
  await drop();
  await expect(names(page, "vault-equipped")).toHaveText(["Cota de malha", "Machado grande"]);
  await expect(page.getByTestId("toast")).toContainText("Espada longa");
});

test("a drop fills a bag, reorders, and merges a stack @both", async ({ page, bridge, hasTouch }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/inventory`);
  const item = (id: string): Locator => page.getByTestId(`item-${id}`);
  let drop = await dragOnto(page, hasTouch, item("crowbar"), item("backpack"));
  await expect(page.getByTestId("preview-inside")).toContainText("Dentro de Mochila");
  await drop();
  await expectTexts(page, { "bag-backpack held": "2,5/15 kg" });

  drop = await dragOnto(page, hasTouch, item("crossbow-bolt"), item("shield"), 0.1);
  await expect(page.getByTestId("dock")).toContainText("Antes de Escudo");
  await drop();
  await expect(names(page, "vault-backpack").first()).toHaveText("Virote");

  await tap(page, "item-torch", "split", "trade");
  await expect(item("torch").locator("em")).toHaveText(["5", "5"]);
  drop = await dragOnto(page, hasTouch, item("torch").last(), item("torch").first());
  await expect(page.getByTestId("dock")).toContainText("Juntar com Tocha");
  await drop();
  await expect(item("torch").locator("em")).toHaveText(["10"]);
});

test("a bag dropped into itself stays where it is, and says why", async ({ page, bridge, hasTouch }) => {
  const hero = await bridge.createHero();
  const [sack, bell] = [await bridge.giveItem(hero, "sack"), await bridge.giveItem(hero, "bell")];
  await bridge.act(hero, { type: "put-inside", item: bell, container: sack });
  const before = await bridge.act(hero, { type: "move-item", item: sack, to: "chest" });
  await page.goto(`/heroes/${hero}/inventory`);
  await within(page, "vault-backpack", "fold").click();
  const drop = await dragOnto(page, hasTouch, page.getByTestId("item-sack"), within(page, "bag-sack", "held"));
  await expect(within(page, "preview-inside", "warning")).toContainText("dentro de si");
  await drop();
  await expect(page.getByTestId("failure")).toContainText("dentro de si");
  expect((await bridge.call("hero_get", { hero })).sheet).toEqual(before.sheet);
});

test("an item dropped on the dock's Bag of Holding no longer adds to the load", async ({ page, bridge, hasTouch }) => {
  const hero = await bridge.createHero();
  await bridge.giveItem(hero, "bag-of-holding");
  await page.goto(`/heroes/${hero}/inventory`);
  // The load is 68.65 kg, plus the bag's own 7.5 kg.
  await expectTexts(page, { load: "76,15/120 kg" });
  await (await dragToDock(page, hasTouch, "shield", "bag-bag-of-holding"))();
  await expectTexts(page, { load: "73,15/120 kg", "bag-bag-of-holding held": "3/250 kg" });
});

test("the list scrolls at its edges, and the phone vibrates on pick-up", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/inventory`);
  const [finger, ticked] = [await Finger.on(page), page.waitForRequest("/api/device_tick")];
  await finger.down(await centre(page.getByTestId("item-shield")));
  await ticked;
  await page.getByTestId("dock").evaluate((dock) => Promise.all(dock.getAnimations().map((it) => it.finished)));
  const dockTop = (await page.getByTestId("dock").boundingBox())?.y ?? 0;
  await finger.jump({ x: 4, y: dockTop - 30 });
  await expect.poll(async () => (await page.getByTestId("vault-chest").boundingBox())?.y).toBeLessThan(dockTop - 60);
  await finger.jump({ x: 4, y: 5 });
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  await finger.cancel();
});

test("the keyboard picks up, moves, cancels and drops, and each step is announced @both", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/inventory`);
  const announcer = page.getByTestId("announcer");
  const press = async (key: string, announcement: string | RegExp): Promise<void> => {
    await page.keyboard.press(key);
    await expect(announcer).toHaveText(announcement);
  };
  await page.getByTestId("item-shield").focus();
  await page.keyboard.press("Tab");
  await press("Enter", /^Escudo na mão. Origem: Mochila/);
  await press("ArrowRight", "Depois de Besta leve");
  await press("ArrowDown", "Dentro de Mochila");
  await press("Escape", "Cancelado. Nada mudou.");
  await expect(page.getByTestId("undo")).toBeDisabled();

  await press("Space", /^Escudo na mão/);
  await press("ArrowUp", "Equipado");
  await expect(page.getByTestId("preview-equipped")).toContainText("CA 16 → 18 ▲");
  await press("ArrowRight", "Outra mão");
  await press("Enter", "Solto. Lugar: Equipado.");
  await expect(page.locator("[data-slot=off-hand] [data-testid=item-shield]")).toBeVisible();
  await expectTexts(page, { ac: "18" });
  await expect(page.getByTestId("grip-shield")).toBeFocused();
});

test("taps alone can fill a bag, reorder, merge stacks and take an item out", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/inventory`);
  await tap(page, "item-shield", "later", "close");
  await expect(names(page, "vault-backpack").nth(1)).toHaveText("Escudo");
  await tap(page, "item-torch", "split", "count less", "trade");
  await expect(page.getByTestId("item-torch").locator("em")).toHaveText(["6", "4"]);
  await page.getByTestId("item-torch").last().click();
  await tap(page, "into-backpack", "bag-backpack item-torch", "into-torch");
  await expect(page.getByTestId("item-torch").locator("em")).toHaveText(["10"]);
  await tap(page, "item-hammer", "into-backpack", "bag-backpack item-hammer", "move-backpack");
  await expect(page.getByTestId("bag-backpack")).toBeHidden();
});

test("with 300 items, a pointer move changes nothing on the page but the ghost", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  await bridge.giveItem(hero, "basket", 300);
  await page.goto(`/heroes/${hero}/inventory`);
  await expect(page.getByTestId("item-basket")).toHaveCount(300);
  await expectTexts(page, { "item-shield hint": "CA 18 ▲" });
  const finger = await Finger.on(page);
  await finger.down(await centre(page.getByTestId("item-shield")));
  const target = await centre(page.getByTestId("target-chest"));
  await finger.jump(target);
  await expect(page.getByTestId("preview-chest")).toContainText("Carga");
  await expect(page.getByTestId("preview-equipped")).toContainText("CA");
  // A target is highlighted only once the finger has settled on it.
  await expect(page.getByTestId("target-chest")).toHaveClass(/target-over/);
  await expect(page.getByTestId("vault-chest")).toHaveClass(/vault-target/);

  const mutated = await page.evaluateHandle(() => {
    const touched = new Set<string>();
    const record = ({ target }: MutationRecord): unknown => touched.add((target as Element).className);
    const observer = new MutationObserver((records) => records.forEach(record));
    observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    return touched;
  });
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  for (let step = 0; step < 30; step++) await finger.jump({ x: target.x - 15 + step, y: target.y + (step % 2) * 8 });
  await expect.poll(() => mutated.evaluate((touched) => [...touched])).toEqual(["ghost-anchor"]);
  expect(requests).toEqual([]);
  await finger.up();
  await expect(within(page, "vault-chest", "item-shield")).toBeAttached();
});
