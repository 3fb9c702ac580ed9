import type { Page } from "@playwright/test";
import { WITH_A_GREATSWORD } from "../support/bridge";
import { expect, test } from "../support/fixtures";
import { centre, expectTexts, Finger, tap } from "../support/player";
import { dragToDock } from "../support/sheet";

async function expectNothingMoved(page: Page): Promise<void> {
  await expect(page.getByTestId("dock")).toBeHidden();
  await expect(page.getByRole("dialog")).toBeHidden();
  // Actions are queued, so a move that had been sent would be stored before this roll's response arrives.
  await page.getByTestId("tab-combat").click();
  await page.getByTestId("attack-unarmed").getByTestId("hit").click();
  await expect(page.getByTestId("roll-total")).toBeVisible();
  await expect(page.getByTestId("undo")).toBeDisabled();
}

test.describe("a fighter's gear", () => {
  test.beforeEach(async ({ page, bridge }) => {
    await page.goto(`/heroes/${await bridge.createHero()}/inventory`);
  });

  test("a long press drags an item onto a container, without scrolling", async ({ page }) => {
    const finger = await Finger.on(page);
    await finger.down(await centre(page.getByTestId("item-shield")));
    await expect(page.getByTestId("ghost")).toBeVisible();
    const [shield, ghost] = [await centre(page.getByTestId("item-shield")), await centre(page.getByTestId("ghost"))];
    expect(ghost.x).toBeCloseTo(shield.x, -1);
    const to = await centre(page.getByTestId("vault-equipped"));
    await finger.slide(to);
    await expect(page.getByTestId("vault-equipped")).toHaveClass(/vault-target/);
    await expect(page.getByTestId("preview-equipped")).toContainText("CA 16 → 18 ▲");
    expect((await centre(page.getByTestId("ghost"))).y).toBeLessThan(to.y - 44);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await finger.up();
    await expectTexts(page, { ac: "18" });
  });

  test("a swipe scrolls the list and lifts no item", async ({ page }) => {
    // The long press is a timer, which on a busy machine could otherwise fire before the swipe begins.
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    const [finger, from] = [await Finger.on(page), await centre(page.getByTestId("item-torch"))];
    await finger.down(from);
    await finger.slide({ x: from.x, y: from.y - 240 });
    await page.clock.runFor(1000);
    await expect(page.getByTestId("dock")).toBeHidden();
    await finger.up();
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });

  for (const ending of ["a cancelled touch", "a second finger", "a rotation", "a drop on nothing"]) {
    test(`${ending} changes nothing`, async ({ page }) => {
      const finger = await Finger.on(page);
      await finger.down(await centre(page.getByTestId("item-shield")));
      await finger.slide(await centre(page.getByTestId("target-equipped")));
      await expect(page.getByTestId("target-equipped")).toHaveClass(/target-over/);
      if (ending === "a second finger") await finger.addSecondFinger({ x: 300, y: 100 });
      if (ending === "a rotation") {
        await page.setViewportSize({ width: 844, height: 390 });
        await expect(page.getByTestId("dock")).toBeHidden();
      }
      if (ending === "a drop on nothing") {
        await finger.slide({ x: 200, y: 20 });
        // The way to the dock may have scrolled the doll to the top, and a finger there scrolls it back.
        await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
      }
      await (ending === "a cancelled touch" ? finger.cancel() : finger.up());
      await expectNothingMoved(page);
    });
  }

  test("releasing an item where the dock has just appeared changes nothing", async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 640 });
    const rations = page.getByTestId("item-rations-1-day");
    await rations.evaluate((tile) => scrollBy(0, tile.getBoundingClientRect().top - 490));
    const [finger, item] = [await Finger.on(page), await centre(rations)];
    await finger.down(item);
    await expect(page.getByTestId("dock")).toBeVisible();
    await finger.slide({ x: item.x, y: item.y + 8 });
    await finger.up();
    await expectNothingMoved(page);
  });

  test("Escape puts the item back @desktop", async ({ page }) => {
    const drop = await dragToDock(page, false, "shield", "equipped");
    await page.keyboard.press("Escape");
    await drop();
    await expectNothingMoved(page);
  });

  test("moving armor to the chest lightens the load, and previews the lost AC", async ({ page, hasTouch }) => {
    const drop = await dragToDock(page, hasTouch, "chain-mail", "chest");
    // AC is 10 + DEX 2 without armor. The load is the class's 132 lb, the background's 5 lb and 15 coins, less 55 lb.
    const changes = page.getByTestId("preview-chest").getByTestId("change");
    await expect(changes).toHaveText(["CA 16 → 12 ▼", "Carga 68,65 kg → 41,15 kg"]);
    await drop();
    await expectTexts(page, { ac: "12", load: "41,15/120 kg" });
  });

  test("a tap opens an item, which moves without a drag @both", async ({ page, hasTouch }) => {
    const shield = page.getByTestId("item-shield");
    await (hasTouch ? shield.tap() : shield.press("Enter"));
    await expect(page.getByTestId("item-dialog")).toContainText("CA 16 → 18 ▲");
    await page.getByTestId("item-dialog").getByRole("button", { name: "Equipar" }).click();
    await expectTexts(page, { ac: "18" });
    await expect(page.getByTestId("item-dialog")).toBeHidden();
  });
});

test("equipping a shield with a two-handed weapon warns before the drop", async ({ page, bridge, hasTouch }) => {
  const hero = await bridge.createHero({ edits: [WITH_A_GREATSWORD] });
  await page.goto(`/heroes/${hero}/inventory`);
  const drop = await dragToDock(page, hasTouch, "shield", "equipped");
  await expect(page.getByTestId("preview-equipped")).toContainText("Espada grande exige duas mãos.");
  await drop();
  await expect(page.getByTestId("item-greatsword")).toHaveClass(/item-conflict/);
});

test("the page holds the icons of the items shown, and adds others only when needed", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/inventory`);
  await expect(page.getByTestId("add-item")).toBeVisible();
  const missing = () =>
    page
      .locator("#app use")
      .evaluateAll((all) => all.map((it) => it.getAttribute("href")).filter((id) => !document.querySelector(`${id}`)));
  await expect.poll(missing).toEqual([]);
  const before = await page.locator("symbol").count();
  await tap(page, "add-item");
  await expect.poll(() => page.locator("symbol").count()).toBeGreaterThan(before);
  await expect.poll(missing).toEqual([]);
});
