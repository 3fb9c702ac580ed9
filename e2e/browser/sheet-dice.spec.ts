import { whileBusy } from "../support/busy";
import { expect, test } from "../support/fixtures";
import { expectTexts, tap } from "../support/player";
import { expectRoll } from "../support/sheet";

test("each die lands on the face that was rolled, with no WebGL", async ({ page, bridge }) => {
  await page.addInitScript(() => {
    const real = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (this: HTMLCanvasElement, kind: string) {
      return kind === "2d" ? real.call(this, kind) : null;
    } as typeof real;
  });
  await page.goto(`/heroes/${await bridge.createHero()}/table`);
  for (const [sides, face, shown] of [
    [4, 3, ["3 of 4"]],
    [6, 6, ["6 of 6"]],
    [8, 1, ["1 of 8"]],
    [10, 10, ["10 of 10"]],
    [12, 7, ["7 of 12"]],
    [20, 13, ["13 of 20"]],
    [100, 47, ["40 of 10", "7 of 10"]],
    [100, 100, ["00 of 10", "0 of 10"]],
  ] as const) {
    await bridge.loadDice(face);
    await tap(page, `d${sides}`, "roll-dice");
    const solids = page.locator("[data-shows]");
    await expect.poll(() => solids.evaluateAll((all) => all.map((it) => it.getAttribute("data-shows")))).toEqual(shown);
    await expectRoll(page, face);
  }
});

test("the dice tray takes a quantity, a modifier, an edge or a typed expression @both", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/table`);
  await bridge.loadDice(18, 5, 1, 2, 3, 6, 6, 1, 4);
  await tap(page, "edge-disadvantage", "modifier less", "roll-dice");
  await expectRoll(page, 4);
  await tap(page, "edge-none", "d6", "quantity more", "quantity more", "roll-dice");
  await expectRoll(page, 5);
  await page.getByTestId("expression").fill("4D6kh3 + 2");
  await page.keyboard.press("Enter");
  await expectRoll(page, 18);
  await expect(page.getByTestId("rolled")).toHaveText([/18$/, /5$/, /4$/]);
  await page.getByTestId("expression").fill("2d");
  await tap(page, "roll-dice");
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(page.getByTestId("expression")).toHaveValue("2d");
});

test("a device too busy to finish rendering still acts on the latest typing and taps", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/table`);
  await bridge.loadDice(2, 3, 4);
  await expect(page.getByTestId("expression")).toHaveValue("1d20");
  await whileBusy(page, async () => {
    await tap(page, "d6", "quantity more", "quantity more");
    await page.getByTestId("expression").press("End");
    await page.keyboard.type("+10\n");
  });
  await expectRoll(page, 19);
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("the dice tumble until they land or are tapped, and not at all when instant", async ({ page, bridge }) => {
    await page.goto(`/heroes/${await bridge.createHero()}/table`);
    // This reads the state as the overlay opens, so that the dice cannot land first on a slow machine.
    const stillTumbles = (skip: boolean): Promise<boolean> =>
      page.getByTestId("roll-dice").evaluate(async (button: HTMLElement, skip) => {
        const tick = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
        button.click();
        while (!document.querySelector(".cast")) await tick();
        if (skip) document.querySelector<HTMLElement>(".tumbling .cast")?.click();
        await tick();
        return document.querySelector(".tumbling") !== null;
      }, skip);
    for (const skip of [false, true]) {
      expect(await stillTumbles(skip)).toBe(!skip);
      await expect(page.getByTestId("roll-total")).toBeVisible();
      await tap(page, "roll-done");
    }
    await tap(page, "menu", "dice-instant");
    await expect(page.getByTestId("dice-instant")).toBeChecked();
    await tap(page, "close");
    expect(await stillTumbles(false)).toBe(false);
  });
});

test("real dice are typed, and undo leaves the roll in the history", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  await bridge.act(hero, { type: "damage", amount: 11, kind: null });
  await page.goto(`/heroes/${hero}/rest`);
  await tap(page, "menu", "dice-real");
  await expect(page.getByTestId("dice-real")).toBeChecked();
  await tap(page, "close", "hit-dice-10 spend");
  await expect(page.getByTestId("faces")).toContainText("Role 1d10");
  await tap(page, "face-7");
  await expectRoll(page, 9);
  await expectTexts(page, { hp: "10" });
  await tap(page, "undo");
  await expectTexts(page, { hp: "1" });
  await tap(page, "tab-table");
  await expect(page.getByTestId("rolled")).toHaveText([/9$/]);
});

test("conditions and exhaustion change rolls and speed, and say so", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/rest`);
  await tap(page, "condition-poisoned", "condition-exhaustion more", "condition-exhaustion more", "tab-combat");
  await expectTexts(page, { speed: "4,5 m" });
  await bridge.loadDice(19, 8);
  await tap(page, "attack-longsword hit");
  await expectTexts(page, { "roll-overlay edge": "Desvantagem · Envenenado" });
  await expectRoll(page, 13);
  await tap(page, "tab-rest", "condition-grappled", "tab-combat");
  await expectTexts(page, { speed: "0 m" });
});
