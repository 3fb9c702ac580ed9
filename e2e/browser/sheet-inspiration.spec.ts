import type { Page } from "@playwright/test";
import type { Bridge } from "../support/bridge";
import { expect, test } from "../support/fixtures";
import { expectFigures, tap, tapFast } from "../support/player";
import { expectRoll } from "../support/sheet";

/** A fighter with two points, armed. */
async function arm(page: Page, bridge: Bridge): Promise<void> {
  await page.goto(`/heroes/${await bridge.forge()}/table`);
  await tap(page, "gain-inspiration", "gain-inspiration");
  await expectFigures(page, { inspiration: "2" });
  await tap(page, "inspiration");
  await expectSeal(page, 2, true);
}

async function expectSeal(page: Page, points: number, armed: boolean): Promise<void> {
  await expectFigures(page, { "hud-inspiration": String(points) });
  await expect(page.getByTestId("hud-inspiration")).toHaveAttribute("aria-pressed", String(armed));
}

test("points are given and taken, and with none there is nothing to arm", async ({ page, bridge }) => {
  await arm(page, bridge);
  await tap(page, "lose-inspiration", "lose-inspiration");
  await expectSeal(page, 0, false);
  await expect(page.getByTestId("inspiration")).toBeDisabled();
  await expect(page.getByTestId("lose-inspiration")).toBeDisabled();
});

for (const [what, tab, button, bonus] of [
  ["an attack", "combat", "attack-longsword hit", 5],
  ["a check", "sheet", "skill-athletics", 5],
  ["a save", "sheet", "save-con", 4],
] as const) {
  test(`${what} takes the advantage, spends the point, and is marked in the history`, async ({ page, bridge }) => {
    await arm(page, bridge);
    await bridge.loadDice(4, 17, 6);
    await tap(page, `tab-${tab}`, button);
    await expectFigures(page, { "roll-overlay edge": "Vantagem · Inspiração" });
    await expectRoll(page, 17 + bonus);
    await expectSeal(page, 1, false);
    await tap(page, button);
    await expectRoll(page, 6 + bonus);
    await page.reload();
    await tap(page, "tab-table");
    await expect(page.getByTestId("rolled")).toHaveText([/^((?!Inspiração).)*$/, /· Inspiração/]);
  });
}

test("cancelling spends nothing", async ({ page, bridge }) => {
  await arm(page, bridge);
  await tap(page, "inspiration", "tab-sheet");
  await bridge.loadDice(4);
  await tap(page, "save-con");
  await expectRoll(page, 8);
  await expectSeal(page, 2, false);
});

test("putting real dice down unrolled spends nothing", async ({ page, bridge }) => {
  await bridge.call("preferences_set", { dice: "real" });
  await arm(page, bridge);
  await tap(page, "tab-sheet", "save-con", "face-12", "close");
  await expectSeal(page, 2, true);
  await tap(page, "save-con", "face-12", "face-15");
  await expectRoll(page, 19);
  await expectSeal(page, 1, false);
});

test("switching hero spends nothing, and arms nobody else", async ({ page, bridge }) => {
  await bridge.act(await bridge.forge({ name: "Outro" }), { type: "inspire", by: 1 });
  await arm(page, bridge);
  for (const [name, points] of [
    ["Outro", 1],
    ["Bruna", 2],
  ] as const) {
    await tap(page, "back");
    await page.getByTestId("hero-card").filter({ hasText: name }).click();
    await expectSeal(page, points, false);
  }
});

test("rolling damage spends nothing, and leaves it armed", async ({ page, bridge }) => {
  await arm(page, bridge);
  await bridge.loadDice(6);
  await tap(page, "tab-combat", "attack-longsword harm");
  await expectRoll(page, 11);
  await expectSeal(page, 2, true);
});

test("two quick rolls spend one point", async ({ page, bridge }) => {
  await arm(page, bridge);
  await tap(page, "tab-sheet");
  await bridge.loadDice(4, 17, 6);
  await tapFast(page.getByTestId("save-con"), 2);
  await expectRoll(page, 10);
  await expectSeal(page, 1, false);
});
