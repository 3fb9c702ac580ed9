import { expect, test } from "../support/fixtures";
import { centre, expectTexts, Finger, tap, within } from "../support/player";
import { outOfSight } from "../support/turn";

test("the doll leaves the backpack's first row on a phone's first screen", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/inventory`);
  await expect(within(page, "slot-armor item-chain-mail")).toBeVisible();
  await expect(page.getByTestId("doll").locator("[data-slot]")).toHaveCount(12);
  const firstRow = "[data-testid=vault-backpack] .rack:first-child > .tile:first-child";
  expect(await outOfSight(page, ["[data-testid=doll]", firstRow])).toEqual([]);
});

test("a lifted item lights the slots that take it, and a drop replaces what is there", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  await bridge.giveItem(hero, "mace");
  await page.goto(`/heroes/${hero}/inventory`);
  const finger = await Finger.on(page);
  await finger.down(await centre(page.getByTestId("item-shield")));
  await expectTexts(page, { "slot-hint": "CA 18 ▲", "slot-off-hand slot-hint": "CA 18 ▲" });
  await finger.slideOnto(page.getByTestId("slot-off-hand"));
  await finger.up();
  await expectTexts(page, { ac: "18" });

  await finger.down(await centre(page.getByTestId("item-mace")));
  await expect(page.getByTestId("slot-hint")).toHaveCount(2);
  await expect(within(page, "slot-off-hand slot-hint")).toHaveText("CA 16 ▼");
  await finger.slideOnto(page.getByTestId("slot-main-hand"));
  await finger.up();
  await expect(within(page, "slot-main-hand item-mace")).toBeVisible();
  await expect(within(page, "vault-backpack item-longsword")).toBeAttached();
  await expect(page.getByTestId("slot-hint")).toHaveCount(0);
});

test("an item that rises from the backpack does not scroll the doll away", async ({ page, bridge }) => {
  await page.clock.install();
  await page.goto(`/heroes/${await bridge.createHero()}/inventory`);
  const [finger, from] = [await Finger.on(page), await centre(page.getByTestId("item-shield"))];
  await finger.down(from);
  await expect(page.getByTestId("preview-equipped")).toContainText("CA");
  const dockTop = (await page.getByTestId("dock").boundingBox())?.y ?? 0;
  const y = Math.min(from.y, dockTop) - 20;
  await finger.slide({ x: from.x + 40, y });
  await page.clock.runFor(500);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await finger.slide({ x: from.x + 40, y: dockTop - 8 });
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("the dock leaves the doll's lowest slots within a mouse's reach @desktop", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/inventory`);
  await page.getByTestId("item-shield").hover();
  await page.mouse.down();
  const { x, y } = await centre(page.getByTestId("slot-off-hand"));
  await page.mouse.move(x, y, { steps: 5 });
  await expect(page.getByTestId("announcer")).toHaveText("Outra mão");
  const [doll, dock] = [await page.getByTestId("doll").boundingBox(), await page.getByTestId("dock").boundingBox()];
  expect(dock?.x).toBeGreaterThan((doll?.x ?? Number.NaN) + (doll?.width ?? 0));
  await page.mouse.up();
  await expectTexts(page, { ac: "18" });
});

test("a slot lists what fits, compared, for taps and for keys @both", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  await bridge.giveItem(hero, "plate-armor");
  await page.goto(`/heroes/${hero}/inventory`);
  await page.getByRole("button", { name: "Outra mão: vazio" }).press("Enter");
  await expect(page.getByTestId("choose-shield")).toContainText("16 → 18");
  await expect(page.getByTestId("choose-plate-armor")).toBeHidden();
  await page.getByTestId("choose-shield").press("Enter");
  await expectTexts(page, { ac: "18" });

  await tap(page, "item-chain-mail", "choose-plate-armor");
  await expectTexts(page, { ac: "20" });
  await tap(page, "slot-feet", "slot-add");
  await expect(page.getByTestId("wares")).toBeVisible();
});

test("one tap swaps the sets, and attunement lights a gem", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  const [bow, ring] = [await bridge.giveItem(hero, "longbow"), await bridge.giveItem(hero, "ring-of-warmth")];
  for (const item of [bow, ring]) await bridge.act(hero, { type: "move-item", item, to: "equipped" });
  await bridge.act(hero, { type: "attune", item: ring, attuned: true });
  await page.goto(`/heroes/${hero}/inventory`);
  await expect(page.getByTestId("gem")).toHaveClass(["on", "", ""]);
  await tap(page, "item-shield", "move-equipped");
  await expectTexts(page, { ac: "18" });
  await tap(page, "swap-sets", "tab-combat");
  await expectTexts(page, { ac: "16" });
  await expect(page.getByTestId("attack-longsword")).toBeHidden();
  await tap(page, "swap-sets");
  await expectTexts(page, { ac: "18" });
  await expect(page.getByTestId("attack-longbow")).toBeHidden();
});
