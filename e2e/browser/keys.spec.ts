// These tests check that a keypad's keys never move, and that every tap on one counts.

import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { druidWithWolves } from "../support/party";
import { centre, expectTexts, restart, tap, tapFast, within } from "../support/player";

const SIZES = [
  { width: 390, height: 844 },
  { width: 360, height: 640 },
  { width: 1366, height: 768 },
];

/** Returns the position of each key of the open dialog, once the dialog's animation has ended. */
function keyPositions(page: Page): Promise<string[]> {
  return page.locator(".keys button, .keypad .chips, [data-testid=apply]").evaluateAll(async (buttons) => {
    await Promise.allSettled(
      document
        .querySelector(".dialog-frame")
        ?.getAnimations()
        .map((it) => it.finished) ?? [],
    );
    return buttons.map((it) => it.getBoundingClientRect()).map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`);
  });
}

for (const size of SIZES) {
  test(`no key moves for a concentrating druid in a wolf's form, at ${size.width}`, async ({ page, bridge }) => {
    await page.setViewportSize(size);
    await page.goto(`/heroes/${await druidWithWolves(bridge, 2)}/combat`);
    await tap(page, "resource-wild-shape", "choose-creature", "creature-wolf", "use");
    const keypads: [string[], string, string][] = [
      [["damage"], "kind-fire", "Lobo"],
      [["heal"], "mode-temporary", "15"],
      [["open", "companion-dialog damage"], "kind-fire", "Lobo"],
    ];
    for (const [opening, chip, expectedText] of keypads) {
      for (const id of opening) await within(page, id).first().click();
      await expect(page.getByTestId("key-1")).toBeVisible();
      const before = await keyPositions(page);
      for (const id of ["key-1", "key-5", chip, "key-9", "key-9", "key-9", "key-9"]) {
        await Promise.all([page.waitForResponse("/api/hero_preview"), tap(page, id)]);
        if (id === chip) await expect(page.getByTestId("keypad")).toContainText(expectedText);
        expect(await keyPositions(page), id).toEqual(before);
      }
      await expect(within(page, "keypad warning")).toBeVisible();
      expect(await keyPositions(page)).toEqual(before);
      await expect(page.getByTestId("apply")).toBeInViewport({ ratio: 1 });
      await tap(page, "keypad close");
    }
  });

  test(`no key moves while many real dice are entered, at ${size.width}`, async ({ page, bridge }) => {
    await page.setViewportSize(size);
    await bridge.call("preferences_set", { dice: "real" });
    await page.goto(`/heroes/${await bridge.createHero()}/table`);
    await page.getByTestId("expression").fill("20d12");
    await tap(page, "roll-dice");
    await expect(page.getByTestId("face-12")).toBeVisible();
    const before = await keyPositions(page);
    for (let count = 1; count < 20; count++) await tap(page, "face-12");
    await expect(page.getByTestId("faces")).toContainText("19 de 20");
    expect(await keyPositions(page)).toEqual(before);
  });
}

test("taps on the first positions of 1, 5 and confirm deal 15 damage", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await druidWithWolves(bridge, 2)}/combat`);
  await tap(page, "resource-wild-shape", "choose-creature", "creature-wolf", "use");
  await page.getByTestId("damage").first().click();
  const points = [];
  for (const id of ["key-1", "key-5", "apply"]) points.push(await centre(page.getByTestId(id)));
  for (const { x, y } of points) {
    await Promise.all([page.waitForResponse(/hero_(preview|act)/), page.touchscreen.tap(x, y)]);
  }
  // The wolf takes 11, and the druid 4 of her 38.
  await expectTexts(page, { hp: "34" });
});

test("twenty quick taps on a stepper all count", async ({ page, bridge }) => {
  const twentyTimes = async (ids: string): Promise<void> => {
    const { x, y } = await centre(within(page, ids));
    for (let count = 0; count < 20; count++) await page.touchscreen.tap(x, y);
  };
  const hero = await bridge.createHero();
  await page.goto(`/heroes/${hero}/table`);
  await twentyTimes("gain-inspiration");
  await expectTexts(page, { inspiration: "20" });
  await tap(page, "tab-combat", "movement");
  await twentyTimes("movement-dialog more");
  await expect.poll(async () => (await bridge.call("hero_get", { hero })).sheet.turn.moved).toBe(100);
  await page.goto("/arena");
  await twentyTimes("add-win");
  await expect(page.getByTestId("arena-wins")).toHaveValue("20");
});

test("a change that the browser sends twice counts once", async ({ page, bridge }) => {
  await page.goto("/arena");
  await page.route("**/api/arena_act", async (route) => {
    await route.fetch();
    await route.continue();
  });
  await tap(page, "add-win", "add-win", "add-win", "undo");
  await expect(page.getByTestId("arena-wins")).toHaveValue("2");
  await expect.poll(async () => (await bridge.call("arena_act", "look")).wins).toBe(2);
  await page.unrouteAll({ behavior: "wait" });
  await restart(page, bridge);
  await expect(page.getByTestId("arena-wins")).toHaveValue("2");
});

test("a tap on Baú right after typing a note moves the item, with its note", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/inventory`);
  await tap(page, "item-shield");
  // The note's request is held back, so it is still pending when the button is released.
  let release = (): void => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/api/hero_act", (route) => held.then(() => route.continue()));
  await page.getByTestId("note").fill("Do meu avô");
  await tap(page, "move-chest");
  release();
  await tap(page, "vault-chest item-shield");
  await expect(page.getByTestId("note")).toHaveValue("Do meu avô");
});

test("quick taps on a score's stepper all count, even before any response arrives", async ({ page, bridge }) => {
  await bridge.editDraft(
    { type: "class", class: "class:fighter" },
    { type: "method", method: "point-buy" },
    { type: "open", chapter: "abilities" },
  );
  await page.goto("/heroes/new");
  await tapFast(within(page, "score-str less"), 5);
  await expectTexts(page, { "score-str score": "10" });
});
