// These tests cover the features that make the sheet quick to use during a game.

import { expect, test } from "../support/fixtures";
import { wizard } from "../support/party";
import { expectTexts, restart, tap, tapFast, watchWakeLock, within } from "../support/player";
import { expectRoll, expectUsesLeft } from "../support/sheet";

test("from any tab, an attack takes 2 taps, 7 damage takes 4, and a prepared spell takes 3", async ({
  page,
  bridge,
}) => {
  await page.goto(`/heroes/${await wizard(bridge)}/sheet`);
  await bridge.loadDice(12, 3);
  await tap(page, "tab-combat", "attack-fire-bolt hit");
  await expectRoll(page, 17);
  await tap(page, "tab-sheet");
  await tap(page, "tab-combat", "damage", "key-7", "apply");
  await expectTexts(page, { hp: "13" });
  await tap(page, "tab-spells", "spell-mage-armor", "cast");
  await expectUsesLeft(page, "slots-1", 3, 4);
});

test("twenty quick taps all count, and each is a step that outlives a restart", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/table`);
  await tapFast(page.getByTestId("gain-inspiration"), 20);
  await expectTexts(page, { inspiration: "20" });
  await restart(page, bridge);
  await tap(page, "menu", "history");
  await expect(page.getByTestId("step").filter({ hasText: "Inspiração" })).toHaveCount(20);
});

test("O que eu rolo? answers with this hero's bonus, one tap from the roll", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/table`);
  const first = page.locator(".answer").first();
  for (const [phrase, id] of [
    ["mentir para o guarda", "deception"],
    ["o guarda está mentindo?", "insight"],
    ["escalar o muro", "athletics"],
  ] as const) {
    await page.getByTestId("search").fill(phrase);
    await expect(first).toHaveAttribute("data-testid", `answer-${id}`);
  }
  await expect(first).toContainText("Força +3 · Proficiência +2");
  await bridge.loadDice(9);
  await first.click();
  await expectRoll(page, 14);
  await page.getByTestId("search").fill("pedir uma pizza");
  await expect(page.getByTestId("no-idea")).toBeVisible();
});

test("starring a roll adds it to the Dice tab's favourites", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/combat`);
  await tap(page, "initiative", "explanation favour", "close", "tab-table");
  await bridge.loadDice(10);
  const starred = page.getByTestId("favourite").filter({ hasText: "Iniciativa" });
  await starred.click();
  await expectRoll(page, 12);
  await within(page, "favourites favour").last().click();
  await expect(starred).toBeHidden();
  await expect(page.getByTestId("favourite")).toContainText(["Atletismo"]);
});

test("a counter is made, spent, and comes back at dawn", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/combat`);
  await tap(page, "new-counter", "save");
  await expect(page.getByRole("alert")).toContainText("nome");
  await page.getByTestId("counter-name").fill("<b>Sorte</b>");
  await page.getByTestId("counter-max").fill("3");
  await tap(page, "recovery-dawn", "save", "counter", "spend", "spend", "close");
  await expect(page.getByTestId("counter")).toContainText("<b>Sorte</b>");
  await tap(page, "tab-rest", "short-rest rest", "dawn");
  await expect(within(page, "pass-dialog", "change")).toHaveText([/Sorte.*1 → 3/]);
  await tap(page, "confirm", "tab-combat");
  await expectUsesLeft(page, "counter", 3, 3);
  await tap(page, "counter", "edit-counter", "remove-counter");
  await expect(page.getByTestId("counter")).toBeHidden();
});

test("an override is typed in the player's units, listed, and cleared", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/sheet`);
  await tap(page, "speed", "override");
  await page.getByTestId("override-value").fill("10,5");
  await tap(page, "override-value-submit");
  await expectTexts(page, { speed: "10,5 m" });
  await bridge.call("preferences_set", { units: "imperial" });
  await expectTexts(page, { speed: "35 pés" });
  await tap(page, "close");
  await page.getByTestId("overrides").getByRole("button").click();
  await tap(page, "override-clear");
  await expectTexts(page, { speed: "30 pés" });
});

test("a problem comes with its fix", async ({ page, bridge }) => {
  const hero = await wizard(bridge);
  await bridge.act(hero, { type: "move-item", item: await bridge.giveItem(hero, "shield"), to: "equipped" });
  await page.goto(`/heroes/${hero}/sheet`);
  await expectTexts(page, { ac: "14" });
  await tap(page, "fix");
  await expectTexts(page, { ac: "12" });
  await expect(page.getByTestId("fix")).toBeHidden();
});

test("a versatile weapon changes grip, and a shot spends a bolt", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  await page.goto(`/heroes/${hero}/combat`);
  await tap(page, "two-hands");
  await expectTexts(page, { "attack-longsword harm": "1d10+3" });
  await tap(page, "tab-inventory", "item-crossbow-light", "move-equipped", "tab-combat");
  await expect(page.getByTestId("attack-crossbow-light")).toContainText("Munição: 20");
  await bridge.loadDice(10);
  await tap(page, "attack-crossbow-light hit");
  await expectRoll(page, 14);
  await expect(page.getByTestId("attack-crossbow-light")).toContainText("Munição: 19");
});

test("keyboard shortcuts do the common things, but not while typing @both", async ({ page, bridge, hasTouch }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/table`);
  await page.getByTestId("search").pressSequentially("d3");
  await expect(page.getByTestId("search")).toHaveValue("d3");
  await page.getByTestId("search").blur();
  await page.keyboard.press("3");
  await page.getByTestId("hp").waitFor();
  await page.keyboard.press("d");
  await page.getByTestId("keypad").waitFor();
  await page.keyboard.type("5\n");
  await expectTexts(page, { hp: "7" });
  await page.keyboard.press("Control+z");
  await expectTexts(page, { hp: "12" });
  await page.keyboard.press("Control+Shift+Z");
  await expectTexts(page, { hp: "7" });
  if (hasTouch) await tap(page, "menu", "full-screen");
  else await page.keyboard.press("f");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
});

test("the sheet's menu opens the list of keyboard shortcuts @desktop", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/table`);
  await tap(page, "menu", "shortcuts");
  await expect(page.getByTestId("shortcuts-dialog")).toBeVisible();
});

test("the screen is kept awake while a sheet is open, if so set", async ({ page, bridge }) => {
  await watchWakeLock(page);
  await bridge.call("preferences_set", { stay_awake: false });
  await page.goto(`/heroes/${await bridge.createHero()}/table`);
  await tap(page, "menu");
  await expect(page.locator("html")).not.toHaveAttribute("data-lock");
  await tap(page, "stay-awake");
  await expect(page.locator("html")).toHaveAttribute("data-lock", "held");
  await tap(page, "close", "back");
  await expect(page.locator("html")).toHaveAttribute("data-lock", "released");
});

test.describe("on a first run", () => {
  test.use({ tourOffered: false });

  test("the tour is offered once, can be skipped, and is replayed from the menu @both", async ({ page, bridge }) => {
    await page.goto(`/heroes/${await bridge.createHero()}/sheet`);
    await tap(page, "tour-start", "tour-next", "tour-skip");
    await page.reload();
    await tap(page, "menu", "tour");
    await expect(page.getByTestId("tour-offer")).toBeHidden();
    for (let stop = 1; stop <= 5; stop++) {
      await expect(page.getByTestId("tour-dialog")).toContainText(`${stop} de 5`);
      await expect(page.locator(".tour-light")).toBeInViewport();
      await tap(page, "tour-next");
    }
    await expect(page.getByTestId("tour-dialog")).toBeHidden();
  });
});
