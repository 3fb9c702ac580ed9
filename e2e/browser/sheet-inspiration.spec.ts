import type { Page } from "@playwright/test";
import type { Bridge } from "../support/bridge";
import { expect, test } from "../support/fixtures";
import { expectTexts, tap, tapFast } from "../support/player";
import { expectRoll } from "../support/sheet";

/** Opens a fighter with two points of inspiration, and arms one for the next roll. */
async function armInspiration(page: Page, bridge: Bridge): Promise<void> {
  await page.goto(`/heroes/${await bridge.createHero()}/table`);
  await tap(page, "gain-inspiration", "gain-inspiration");
  await expectTexts(page, { inspiration: "2" });
  await tap(page, "inspiration");
  await expectInspiration(page, 2, true);
}

async function expectInspiration(page: Page, points: number, armed: boolean): Promise<void> {
  await expectTexts(page, { "hud-inspiration": String(points) });
  await expect(page.getByTestId("hud-inspiration")).toHaveAttribute("aria-pressed", String(armed));
}

test("inspiration is gained and lost, and cannot be armed at zero points", async ({ page, bridge }) => {
  await armInspiration(page, bridge);
  await tap(page, "lose-inspiration", "lose-inspiration");
  await expectInspiration(page, 0, false);
  await expect(page.getByTestId("inspiration")).toBeDisabled();
  await expect(page.getByTestId("lose-inspiration")).toBeDisabled();
});

for (const [what, tab, button, bonus] of [
  ["an attack", "combat", "attack-longsword hit", 5],
  ["a check", "sheet", "skill-athletics", 5],
  ["a save", "sheet", "save-con", 4],
] as const) {
  test(`${what} takes the advantage, spends the point, and is marked in the history`, async ({ page, bridge }) => {
    await armInspiration(page, bridge);
    await bridge.loadDice(4, 17, 6);
    await tap(page, `tab-${tab}`, button);
    await expectTexts(page, { "roll-overlay edge": "Vantagem · Inspiração" });
    await expectRoll(page, 17 + bonus);
    await expectInspiration(page, 1, false);
    await tap(page, button);
    await expectRoll(page, 6 + bonus);
    await page.reload();
    await tap(page, "tab-table");
    await expect(page.getByTestId("rolled")).toHaveText([/^((?!Inspiração).)*$/, /· Inspiração/]);
  });
}

test("disarming inspiration spends nothing", async ({ page, bridge }) => {
  await armInspiration(page, bridge);
  await tap(page, "inspiration", "tab-sheet");
  await bridge.loadDice(4);
  await tap(page, "save-con");
  await expectRoll(page, 8);
  await expectInspiration(page, 2, false);
});

test("closing the real dice dialog before the roll is complete spends nothing", async ({ page, bridge }) => {
  await bridge.call("preferences_set", { dice: "real" });
  await armInspiration(page, bridge);
  await tap(page, "tab-sheet", "save-con", "face-12", "close");
  await expectInspiration(page, 2, true);
  await tap(page, "save-con", "face-12", "face-15");
  await expectRoll(page, 19);
  await expectInspiration(page, 1, false);
});

test("switching hero spends nothing, and arms nobody else", async ({ page, bridge }) => {
  await bridge.act(await bridge.createHero({ name: "Outro" }), { type: "inspire", by: 1 });
  await armInspiration(page, bridge);
  for (const [name, points] of [
    ["Outro", 1],
    ["Bruna", 2],
  ] as const) {
    await tap(page, "back");
    await page.getByTestId("hero-card").filter({ hasText: name }).click();
    await expectInspiration(page, points, false);
  }
});

test("rolling damage spends nothing, and leaves inspiration armed", async ({ page, bridge }) => {
  await armInspiration(page, bridge);
  await bridge.loadDice(6);
  await tap(page, "tab-combat", "attack-longsword harm");
  await expectRoll(page, 11);
  await expectInspiration(page, 2, true);
});

test("two quick rolls spend one point", async ({ page, bridge }) => {
  await armInspiration(page, bridge);
  await tap(page, "tab-sheet");
  await bridge.loadDice(4, 17, 6);
  await tapFast(page.getByTestId("save-con"), 2);
  await expectRoll(page, 10);
  await expectInspiration(page, 1, false);
});
