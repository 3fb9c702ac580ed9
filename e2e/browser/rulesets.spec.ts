import type { Page } from "@playwright/test";
import { finishHero, openChapter, openPicker } from "../support/creator";
import { expect, test } from "../support/fixtures";
import { expectNoLayoutProblems } from "../support/layout";
import { fighter2024, paladinWarlock } from "../support/party";
import { choose, expectTexts, tap, within } from "../support/player";
import { expectRoll } from "../support/sheet";

const MASTERIES = "feature:fighter-weapon-mastery/masteries";

async function levelUp(page: Page): Promise<void> {
  await tap(page, "menu", "progress", "level-up");
  await expect(page.getByTestId("hit-die")).toBeVisible();
  if (await page.getByTestId("to-choices").isVisible()) await tap(page, "to-choices");
  await tap(page, "forge", "reveal play");
}

test("a 2024 fighter is forged, reaches level 5, and plays Vex, Nick and Topple", async ({ page, bridge }) => {
  await page.goto("/heroes/new");
  await choose(page, "ruleset-2024");
  await page.getByTestId("name").fill("Gorga");
  await choose(page, "background-soldier");
  await tap(page, "next");
  await choose(page, "race-orc");
  await tap(page, "next");
  await choose(page, "class-fighter");
  await openPicker(page, MASTERIES);
  for (const weapon of ["greatsword", "flail", "javelin"]) {
    await tap(page, `picker option-${weapon}`);
    await expect(within(page, `picker option-${weapon}`)).not.toBeChecked();
  }
  await choose(page, "option-maul", "option-shortsword", "option-scimitar");
  await tap(page, "done");
  await finishHero(page);
  for (let level = 2; level <= 5; level++) await levelUp(page);
  // The soldier raises STR from 15 to 17, and level 4 raises it to 19.
  await expectTexts(page, { ruleset: "2024", lineage: "Orc · Guerreiro 5", proficiency: "+3" });

  const hero = new URL(page.url()).pathname.split("/")[2] ?? "";
  const wield = async (...weapons: string[]): Promise<void> => {
    for (const weapon of weapons)
      await bridge.act(hero, { type: "move-item", item: await bridge.giveItem(hero, weapon), to: "equipped" });
  };
  await wield("shortsword", "scimitar");
  await tap(page, "tab-combat", "new-turn");
  await bridge.loadDice(12, 3);
  await tap(page, "attack-shortsword hit", "rider-mastery-vex-vex", "roll-damage");
  await expectRoll(page, 3 + 4);
  await expect(within(page, "attack-off-hand hit")).toHaveAttribute("data-edge", "advantage");

  // With Nick, the off hand's attack leaves the bonus action free. It adds no modifier to its damage.
  await bridge.loadDice(2, 15, 5);
  await tap(page, "attack-off-hand hit");
  await expectTexts(page, { "roll-total": String(15 + 7) });
  await tap(page, "roll-damage");
  await expectRoll(page, 5);
  await expect(within(page, "attack-shortsword hit")).not.toHaveAttribute("data-edge");
  expect((await bridge.call("hero_get", { hero })).sheet.turn.used).not.toContain("bonus-action");

  await wield("maul");
  await bridge.loadDice(12, 3, 4);
  await tap(page, "attack-maul hit");
  await expect(page.getByTestId("rider-mastery-topple-topple")).toContainText(/CD 15/);
  await expectNoLayoutProblems(page);
  await tap(page, "rider-mastery-topple-topple", "roll-damage");
  await expect(page.getByTestId("roll-effect")).toContainText("Derrubar · CD 15 CON");
  await expectRoll(page, 3 + 4 + 4);

  // The creator remembers the book.
  await page.goto("/heroes/new");
  await expect(page.getByTestId("ruleset-2024")).toBeChecked();
});

test("Graze deals the modifier after a miss, and Heroic Inspiration's reroll stands", async ({ page, bridge }) => {
  const hero = await fighter2024(bridge);
  await page.goto(`/heroes/${hero}/table`);
  await tap(page, "gain-inspiration", "tab-combat");
  await bridge.loadDice(9, 4);
  await tap(page, "attack-greatsword hit");
  await expectTexts(page, { "roll-total": String(9 + 7) });
  await page
    .getByTestId("roll-overlay")
    .getByRole("button", { name: /Inspiração Heroica/ })
    .click();
  await expectTexts(page, { "roll-total": String(4 + 7) });
  await tap(page, "miss-mastery-graze");
  await expectRoll(page, 4);
});

test("a mastery is changed from the rest tab", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await fighter2024(bridge)}/rest`);
  await expect(page.getByTestId("rest-choice")).toContainText("Mangual");
  await tap(page, "rest-choice change");
  await tap(page, "picker option-flail");
  await choose(page, "option-pike");
  await tap(page, "done", "leave", "leave-dialog forge", "tab-rest");
  await expect(page.getByTestId("rest-choice")).toContainText("Lança longa");
  await expect(page.getByTestId("rest-choice")).not.toContainText("Mangual");
});

test("a 2024 hero takes a race of 2014 without its increases", async ({ page, bridge }) => {
  await bridge.call("preferences_set", { ruleset: "2024" });
  await page.goto("/heroes/new");
  await page.getByTestId("name").fill("Krusk");
  await choose(page, "background-soldier");
  await tap(page, "next");
  // The first chapter has the same button, for its backgrounds.
  await expect(page.getByTestId("race-orc")).toBeVisible();
  await tap(page, "older-options");
  await choose(page, "race-half-orc-2014");
  await tap(page, "next");
  await choose(page, "class-barbarian");
  await openChapter(page, "abilities");
  await finishHero(page);
  const { sheet } = await bridge.call("hero_get", { hero: new URL(page.url()).pathname.split("/")[2] ?? "" });
  // The standard array adds up to 72, and the background gives 3.
  expect(sheet.abilities.reduce((sum, it) => sum + it.score.total, 0)).toBe(75);
});

test("converting shows what changes, and leaves the original", async ({ page, bridge }) => {
  await paladinWarlock(bridge);
  await page.goto("/heroes");
  await tap(page, "menu", "convert");
  await expect(page.getByTestId("converted-figures")).not.toBeEmpty();
  await expectNoLayoutProblems(page);
  await tap(page, "convert-dialog confirm");
  await expectTexts(page, { ruleset: "2024" });
  await page.goto("/heroes");
  await expect(page.getByTestId("ruleset")).toHaveText(["2024", "2014"]);
});

test("the compendium has both versions of a spell", async ({ page }) => {
  await page.goto("/compendium");
  await page.getByTestId("search").fill("cure wounds");
  await choose(page, "ruleset-2024");
  await tap(page, "found-spell-cure-wounds");
  await expect(page.getByTestId("article")).toContainText("2d8");
  await tap(page, "other-version");
  await expect(page.getByTestId("article")).not.toContainText("2d8");
  await expect(page.getByTestId("article")).toContainText("1d8");
});

test("each book has four ready heroes", async ({ page }) => {
  await page.goto("/heroes");
  await expect(page.getByTestId("ready-hero")).toHaveCount(4);
  await choose(page, "ruleset-2024");
  await expect(within(page, "ready-hero ruleset")).toHaveText(["2024", "2024", "2024", "2024"]);
  await page.getByTestId("ready-hero").first().click();
  await expectTexts(page, { ruleset: "2024" });
});
