import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { addJournalPage } from "../support/journal";
import { choose, expectTexts, tap } from "../support/player";
import { fillPlayerForm } from "../support/trivia";

/** Waits for the page to be idle before going back, since Yew may show part of a screen before its back arrow. */
async function back(page: Page): Promise<void> {
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve, { timeout: 5000 })));
  await page.goBack();
}

test("Back closes the top dialog, then goes up one screen at a time, skipping the tabs visited", async ({
  page,
  bridge,
}) => {
  const hero = await bridge.createHero();
  // The app opens at the sheet with no history behind it, as it does after a kill.
  await page.goto(`/heroes/${hero}/combat`);
  await tap(page, "tab-spells", "tab-inventory", "menu", "history");
  await expect(page.getByRole("dialog")).toBeVisible();
  await back(page);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page).toHaveURL(`/heroes/${hero}/inventory`);

  await tap(page, "menu", "close");
  for (const path of ["/heroes", "/"]) {
    await back(page);
    await expect(page).toHaveURL(path);
    await expect(page.getByTestId(path === "/" ? "enter" : "hero-card")).toBeVisible();
  }
  // Android calls this function to decide whether to leave the app.
  expect(await page.evaluate("tavernaBack()")).toBe(false);
});

test("Back returns from a roll, Settings, the Forja's form and a journal page to where each was opened", async ({
  page,
  bridge,
}) => {
  const hero = await bridge.createHero();
  await addJournalPage(bridge, hero, { kind: "npc", title: "Rui" });
  await page.goto(`/heroes/${hero}/combat`);
  await tap(page, "attack-longsword hit");
  await expect(page.getByTestId("roll-overlay")).toBeVisible();
  await back(page);
  await expect(page.getByTestId("roll-overlay")).toBeHidden();

  await tap(page, "menu");
  await page.getByRole("link", { name: "Ajustes" }).click();
  await expect(page.getByTestId("version")).toBeVisible();
  await back(page);
  await expectTexts(page, { hp: "12" });

  await tap(page, "tab-journal", "page-card");
  await expect(page.getByTestId("title")).toBeVisible();
  await back(page);
  await expectTexts(page, { "pages page-title": "Rui" });

  await tap(page, "menu", "menu-forge", "new-item", "from-nothing");
  await expect(page.getByTestId("field-name")).toBeVisible();
  await back(page);
  await expect(page.getByTestId("new-item")).toBeVisible();
  await back(page);
  await expect(page).toHaveURL(`/heroes/${hero}/inventory`);
});

test("Back steps through the creator's chapters, and asks before it ends a game", async ({ page }) => {
  await page.goto("/heroes/new");
  await page.getByTestId("name").fill("Iara");
  await choose(page, "background-acolyte");
  await tap(page, "next");
  await expect(page.getByTestId("race-human")).toBeVisible();
  await back(page);
  await expect(page.getByTestId("background-acolyte")).toBeChecked();
  await expect(page.getByRole("button", { name: "Voltar" })).toBeVisible();
  await back(page);
  await expect(page).toHaveURL("/heroes");

  await page.goto("/trivia");
  await fillPlayerForm(page, "Iara");
  await tap(page, "btn-play");
  await expect(page.getByTestId("question-text")).toBeVisible();
  await back(page);
  await expect(page.getByTestId("leave-dialog")).toBeVisible();
  await back(page);
  await expect(page.getByTestId("leave-dialog")).toBeHidden();
  await expect(page.getByTestId("question-text")).toBeVisible();
});
