// A seated hero's whole turn: what is in sight without scrolling, and how many taps it takes.

import type { Locator, Page } from "@playwright/test";
import { expect } from "../support/fixtures";
import { touchProblems } from "../support/layout";
import { expectTexts } from "../support/player";
import { test } from "../support/table";
import { outOfSight, prepareSpell, RULESETS, startFight, veteran } from "../support/turn";

const SIZES = [
  { width: 390, height: 844 },
  { width: 360, height: 640 },
];
const VITALS = ["hp", "ac", "in-effect", "pools"];

/** Taps the first option's main button, and then the attack panel's, until the turn is passed. Returns their ids. */
async function tapThroughTheTurn(page: Page): Promise<string[]> {
  const taps: string[] = [];
  const press = async (button: Locator): Promise<void> => {
    await expect(button).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".tap-shield:visible")).toHaveCount(0);
    const before = await page.locator("#app").innerText();
    taps.push((await button.getAttribute("data-testid")) ?? "attack");
    await button.tap();
    await expect.poll(() => page.locator("#app").innerText()).not.toBe(before);
  };
  await press(page.getByTestId("options").locator(".roll-btn-main").first());
  while (taps.at(-1) !== "pass-turn" && taps.length < 10) await press(page.getByTestId("attack-panel").locator(".cta"));
  return taps;
}

const TURNS = {
  fighter: ["attack", "roll-damage", "next-attack", "roll-damage", "pass-turn"],
  // Fire Bolt is one attack, which is rolled with its damage.
  wizard: ["attack", "pass-turn"],
  // Eldritch Blast has two beams at level 5.
  warlock: ["attack", "next-roll", "pass-turn"],
};

for (const ruleset of RULESETS) {
  for (const [className, expectedTaps] of Object.entries(TURNS)) {
    test(`a seated ${className} of ${ruleset} plays a turn from one screen`, async ({ page, bridge, addDevice }) => {
      const hero = await veteran(bridge, ruleset, className);
      if (className === "wizard") {
        await prepareSpell(bridge, hero, "blur");
        await bridge.act(hero, {
          type: "cast",
          spell: "spell:blur",
          class: null,
          paying: { slot: { level: 2 } },
          with: {},
        });
      } else {
        await bridge.act(hero, { type: "switch-on", state: "spell:bless", level: null, weapon: null });
      }
      const { campaign } = await startFight((await addDevice()).bridge, bridge, hero);
      await page.bringToFront();
      await page.goto(`/heroes/${hero}/combat`);

      for (const [index, size] of SIZES.entries()) {
        await page.setViewportSize(size);
        await expectTexts(page, { headline: "Sua vez!", "table-round": `Rodada ${index + 1}` });
        await expect(page.getByTestId("turn-action")).toHaveAttribute("data-spent", "false");
        const options = page.getByTestId("options").locator(".attack");
        const firstFour = await options.evaluateAll((all) => all.slice(0, 4).map((it) => it.dataset.testid));
        expect(firstFour).toHaveLength(4);
        await expect
          .poll(() =>
            outOfSight(
              page,
              [...VITALS, ...firstFour].map((id) => `[data-testid=${id}]`),
            ),
          )
          .toEqual([]);
        expect(await touchProblems(page)).toEqual([]);
        // A natural 1 would leave no damage to roll.
        await bridge.loadDice(...Array<number>(20).fill(4));
        expect(await tapThroughTheTurn(page)).toEqual(expectedTaps);
        await expect(page.getByTestId("attack-panel")).toBeHidden();
        await expect.poll(async () => (await campaign.console()).round).toBe(index + 2);
      }
    });
  }
}

test("a paladin's many smites leave the attack's total and the main button in sight", async ({ page, bridge }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`/heroes/${await veteran(bridge, "2024", "paladin")}/combat`);
  await bridge.loadDice(12);
  await page.getByTestId("attack-longsword").getByTestId("hit").tap();
  await expect(page.getByTestId(/^rider-/).nth(4)).toBeAttached();
  for (const id of ["roll-total", "roll-damage"]) await expect(page.getByTestId(id)).toBeInViewport({ ratio: 1 });
});
