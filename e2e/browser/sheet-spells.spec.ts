import { expect, test } from "../support/fixtures";
import { sorcerer, wizard } from "../support/party";
import { choose, expectTexts, tap } from "../support/player";
import { expectRoll, expectUsesLeft } from "../support/sheet";

test("the spell picker filters, searches both languages, and flags too many prepared spells", async ({
  page,
  bridge,
}) => {
  await page.goto(`/heroes/${await wizard(bridge)}/spells`);
  const options = page.locator("[data-testid^=option-]");
  await tap(page, "copy-spell");
  for (const typed of ["ORIENTACAO DE NINGUEM", "acida", "acid arrow"]) {
    await page.getByTestId("picker").getByTestId("search").fill(typed);
    await expect(options).toHaveCount(typed.startsWith("ORI") ? 0 : 1);
  }
  await tap(page, "option-acid-arrow", "done", "prepare", "filter-2", "filter-evocation");
  await expect(page.getByTestId("option-sleep")).toBeHidden();
  await choose(page, "option-acid-arrow");
  await tap(page, "filter-2", "filter-evocation");
  await choose(page, "option-sleep", "option-shield");
  await tap(page, "done");
  await expectTexts(page, { prepared: "7/6" });
  await tap(page, "fix", "option-sleep", "done");
  await expect(page.getByTestId("fix")).toBeHidden();
});

test("a ritual spends no slot, and a new concentration ends the old", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await wizard(bridge)}/spells`);
  await tap(page, "spell-detect-magic", "cast");
  await expect(page.getByTestId("concentration")).toContainText("Detectar Magia");
  await expectUsesLeft(page, "slots-1", 4, 4);
  await tap(page, "spell-hold-person");
  await expect(page.getByTestId("warning")).toContainText("Detectar Magia");
  await tap(page, "cast", "tab-rest", "pass-10", "confirm");
  await expect(page.getByTestId("concentration")).toBeHidden();
});

test("a wand casts from its charges", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  const wand = await bridge.giveItem(hero, "wand-of-magic-missiles");
  await bridge.act(hero, { type: "move-item", item: wand, to: "equipped" });
  await page.goto(`/heroes/${hero}/spells`);
  await page.locator("[data-testid^=power-wand-of-magic-missiles]").click();
  await bridge.loadDice(1, 1, 1, 1);
  await tap(page, "spending more", "use");
  await expectRoll(page, 8);
  await tap(page, "tab-combat");
  await expect(page.getByTestId(`resource-${wand}/charges`)).toContainText("5/7");
});

test("a scroll is cast once", async ({ page, bridge }) => {
  const hero = await wizard(bridge);
  const scroll = { entry: "item:spell-scroll-1st", spell: "spell:mage-armor" };
  await bridge.act(hero, { type: "add-item", id: crypto.randomUUID(), quantity: 1, base: null, ...scroll });
  await page.goto(`/heroes/${hero}/spells`);
  const row = page.locator("[data-testid^=power-spell-scroll]");
  await row.click();
  await tap(page, "use");
  await expect(row).toBeHidden();
  await expectUsesLeft(page, "slots-1", 4, 4);
  await tap(page, "tab-combat");
  await expectTexts(page, { ac: "15" });
});

test("a racial spell has its daily use, and an invocation's is at will", async ({ page, bridge }) => {
  const invocation = { entry: "feature:eldritch-invocation-armor-of-shadows" };
  const choice = "feature:eldritch-invocations/invocations";
  const hero = await bridge.createHero({
    race: "tiefling",
    class: "warlock",
    edits: [
      { type: "add-levels", by: 2 },
      { type: "pick", choice, pick: invocation },
      { type: "wear", item: "item:leather-armor", worn: false },
    ],
  });
  await page.goto(`/heroes/${hero}/spells`);
  await tap(page, "spell-mage-armor");
  await expect(page.getByTestId("pay-free")).toBeChecked();
  await tap(page, "cast");
  const daily = page.getByTestId("spell-hellish-rebuke").filter({ has: page.getByRole("img") });
  await daily.click();
  await expect(page.getByTestId("pay-use")).toBeChecked();
  // The tiefling casts it at level 2, for 3d10.
  await bridge.loadDice(1, 2, 3);
  await tap(page, "cast");
  await expectRoll(page, 6);
  await expect(daily.getByRole("img")).toHaveAccessibleName(/0 de 1/);
  await expectUsesLeft(page, "slots-pact", 2, 2);
});

test("Metamagic is paid for with the casting", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await sorcerer(bridge)}/spells`);
  await tap(page, "spell-fire-bolt", "metamagic-twinned-spell");
  await expect(page.getByTestId("change")).toHaveText([/3 → 2/]);
  await bridge.loadDice(10, 4, 15, 9);
  await tap(page, "cast", "next-roll");
  await expectRoll(page, 20);
});

test("a spell that someone else cast is switched on, and adds its die", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/combat`);
  await tap(page, "effects");
  await page.getByTestId("search").fill("bencao");
  await choose(page, "option-bless");
  await bridge.loadDice(10, 3);
  await tap(page, "done", "attack-longsword hit");
  await expectRoll(page, 18);
});
