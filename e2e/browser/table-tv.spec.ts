// These tests put a table on a TV.

import { accessibilityViolations } from "../support/access";
import { takeReadyHero, test } from "../support/browsers";
import { addCard, crowdedFight } from "../support/console";
import { expect } from "../support/fixtures";
import { expectTexts, tap, within, withText } from "../support/player";
import { takeDamage } from "../support/sheet";
import { Campaign } from "../support/table";

test("the TV shows the turn, the health that is allowed and the public rolls, until it is blacked out @desktop", async ({
  page: master,
  bridge,
  addBrowser,
}) => {
  const campaign = await Campaign.create(bridge);
  const [tv, friend] = [await addBrowser(campaign, "tv", "/tv"), await addBrowser(campaign, "ana")];
  const hero = await takeReadyHero(friend);
  const name = (await friend.getByTestId("hero-name").textContent()) ?? "";
  await takeDamage(friend, 7);
  await expect(within(tv, "tv-fighter", "states")).toHaveText("Sangrando");
  await campaign.edit({ type: "health", sharing: "exactly" });
  await expect(within(tv, "tv-fighter", "states")).toHaveText("5/12 PV");
  await campaign.edit({ type: "health", sharing: "nothing" });
  await expect(within(tv, "tv-fighter", "states")).toHaveText("");

  for (const [creature, hidden] of [
    ["creature:ogre", false],
    ["creature:night-hag", true],
  ] as const)
    await campaign.play({ type: "add", foes: [[creature, 1]], name: "", hidden, grouped: false });
  await bridge.loadDice(10, 1, 20);
  await campaign.play({ type: "start" });
  await tap(friend, "ask answer");
  await expect(within(tv, "last-roll").getByRole("img")).toHaveAccessibleName(/d20.*20/);
  await expect(withText(tv, "tv-fighter", name)).toContainText(/^2\d/);
  await campaign.play({ type: "next" });
  await expectTexts(tv, { up: name, round: "Rodada 1" });
  await campaign.play({ type: "next" });
  await expect(within(tv, "tv-fighter", "name")).toHaveText(["Ogro", name]);

  await bridge.loadDice(3, 4, 1);
  await bridge.act(hero, { type: "roll-dice", expression: "2d6+5" });
  await expectTexts(tv, { "last-roll total": "12" });
  await campaign.edit({ type: "secret-rolls", on: true });
  await campaign.play({ type: "roll", expression: "1d4+900" }, { type: "next" }, { type: "next" });
  await expectTexts(tv, { round: "Rodada 2", "last-roll total": "12" });
  await expect(tv.locator("#app").locator("button, a, input")).toHaveCount(0);
  expect(await accessibilityViolations(tv)).toEqual([]);

  await master.goto(`/table/${campaign.id}`);
  await tap(master, "open-tv", "black-out");
  await expect(tv.getByTestId("tv-black")).toBeVisible();
  await expect(tv.locator("#app")).toHaveText("");
  await tap(master, "black-out");
  await expectTexts(tv, { round: "Rodada 2" });
  await tap(master, "remove-browser", "confirm");
  await expect(tv.getByTestId("outside")).toBeVisible();
});

test("a crowded fight fits on the TV, in letters of at least 24 pixels @desktop", async ({ bridge, addBrowser }) => {
  const campaign = await crowdedFight(bridge);
  for (const name of ["Extra", "Outro", "Mais um"]) await addCard(campaign, name);
  const tv = await addBrowser(campaign, "tv", "/tv");
  await expectTexts(tv, { more: "+3" });
  const problems = await tv.getByTestId("tv").evaluate((main) =>
    [...main.querySelectorAll("h1, h2, h3, p, b, small, li")].flatMap((it) => {
      const { left, top, right, bottom } = it.getBoundingClientRect();
      const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      return isInside && Number.parseFloat(getComputedStyle(it).fontSize) >= 23.9 ? [] : [it.outerHTML];
    }),
  );
  expect(problems).toEqual([]);
});

test("a roll of thirty dice stays clear of the header and the order", async ({ bridge, addBrowser }) => {
  const campaign = await Campaign.create(bridge);
  await campaign.play({ type: "add", foes: [["creature:goblin", 6]], name: "", hidden: false, grouped: true });
  await campaign.play({ type: "start" }, { type: "next" });
  for (const expression of ["1d20", "1d20", "1d20", "20d6+10d8+100"]) await campaign.play({ type: "roll", expression });
  const tv = await addBrowser(campaign, "tv", "/tv");
  await expect(tv.getByTestId("up")).toHaveText("Goblin 1 e mais 5");
  const edge = (selector: string, side: "top" | "bottom"): Promise<number> =>
    tv.locator(selector).evaluate((it, name) => it.getBoundingClientRect()[name], side);
  expect(await edge(".tv-rolls", "top")).toBeGreaterThan(await edge(".tv > header", "bottom"));
  expect(await edge(".tv-rolls", "bottom")).toBeLessThan(await edge(".tv-order", "top"));
});
