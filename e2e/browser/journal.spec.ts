import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { addJournalPage, showPageList } from "../support/journal";
import { choose, expectTexts, restart, tap, within } from "../support/player";

const expectSaved = (page: Page): Promise<void> => expectTexts(page, { "save-state": "Salvo" });

test("a session is saved as it is typed, with its date in Brazilian format @both", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/combat`);
  await tap(page, "tab-journal", "new-session");
  await expect(page.getByTestId("title")).toHaveValue("Sessão 1");
  await page.getByTestId("date").fill("31/2/26");
  await page.getByTestId("section-summary").click();
  await expect(page.getByTestId("date-read")).toContainText("Essa data não existe");
  await page.getByTestId("date").fill("1º de maio de 26");
  await page.getByTestId("section-summary").pressSequentially("A <b>ponte</b> caiu.");
  await expectTexts(page, { "date-read": "1 de maio de 2026" });
  await expectSaved(page);

  await restart(page, bridge);
  await expect(page.getByTestId("date")).toHaveValue("01/05/2026");
  await expect(page.getByTestId("section-summary")).toHaveValue("A <b>ponte</b> caiu.");
  await showPageList(page);
  await expectTexts(page, { "pages excerpt": "A <b>ponte</b> caiu." });
});

test("a mention creates a page, which shows where it appears and its relations @both", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  await addJournalPage(bridge, hero, { kind: "place", title: "Vila São João" });
  await page.goto(`/heroes/${hero}/journal`);
  await tap(page, "new-session");
  const summary = page.getByTestId("section-summary");
  await summary.pressSequentially("Achamos @Dona Inês em @sao");
  await tap(page, "name-offered");
  await page.keyboard.type(". Voltamos a @vi");
  await expect(page.getByTestId("name-offered")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(summary).toHaveValue("Achamos @Dona Inês em @Vila São João. Voltamos a @Vila São João");
  await expectTexts(page, { "mentions page-link": "Vila São João", stranger: "Dona Inês" });

  await tap(page, "stranger", "new-dialog new-npc");
  await within(page, "mentions", "page-link").filter({ hasText: "Dona Inês" }).click();
  await expectTexts(page, { "appears-in page-title": "Sessão 1" });
  await page.getByTestId("relation-how").fill("mora em");
  await tap(page, "relate");
  await expectTexts(page, { relation: "mora em Vila São João" });
  await expectSaved(page);
  await tap(page, "relation page-link");
  await expectTexts(page, { relation: "Dona Inês mora em Vila São João" });
});

test("a quest has a state, and its treasure goes to the inventory once", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/journal`);
  await tap(page, "new-page", "new-quest");
  await expect(page.getByTestId("title")).toBeFocused();
  await page.keyboard.type("O sino roubado");
  await choose(page, "quest-done");
  await page.getByTestId("section-treasure").fill("1.200 PO e 2 poções de cura\num dente de dragão");
  const loot = page.getByTestId("loot");
  await expect(page.getByTestId("loot-name")).toHaveText([/Ouro ×1.?200/, /Poção de cura ×2/i, "Dente de dragão"]);
  for (const index of [0, 2, 1]) {
    await loot.nth(index).getByTestId("take").click();
    await expect(loot.nth(index).getByTestId("taken")).toBeVisible();
  }
  await tap(page, "undo");
  await expect(loot.nth(1).getByTestId("take")).toBeVisible();
  await showPageList(page);
  await expect(page.getByTestId("page-card")).toContainText(["Cumprida"]);
  await tap(page, "tab-inventory");
  await expect(page.getByTestId("purse-gp")).toHaveText(/^1.?215$/);
  await expect(page.getByText("Dente de dragão").first()).toBeVisible();
});

test("a quick note is one tap from any tab, and is found without its accents", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  await addJournalPage(bridge, hero, { kind: "npc", title: "Rui" });
  await page.goto(`/heroes/${hero}/spells`);
  await tap(page, "quick-note", "done", "quick-note");
  await page.keyboard.type("A senha do portão é maçã");
  await tap(page, "done", "tab-journal");
  await expect(page.getByTestId("page-title")).toHaveText(["Nota", "Rui"]);
  await page.getByTestId("search").fill('"PORTAO maca');
  await expect(page.locator("mark")).toHaveText(["portão", "maçã"]);
  await page.getByTestId("search").fill("portão OR rui");
  await expect(page.getByTestId("none-found")).toBeVisible();
  await page.getByTestId("search").fill("");
  await choose(page, "only-npc");
  await expectTexts(page, { "page-title": "Rui" });
});

test("a deleted page comes back, from the toast or from the bin", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  await page.goto(`/heroes/${hero}/journal/${await addJournalPage(bridge, hero, { kind: "npc", title: "Rui" })}`);
  await tap(page, "delete");
  await expect(page.getByTestId("page-card")).toHaveCount(0);
  await page.getByTestId("toast").getByRole("button").click();
  await tap(page, "page-card", "delete", "bin", "restore");
  await expectTexts(page, { "pages page-title": "Rui" });
});

test("a failed save is reported, keeps the text, and succeeds on a retry", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  const id = await addJournalPage(bridge, hero, { kind: "note", title: "Mapa" });
  await page.goto(`/heroes/${hero}/journal/${id}`);
  await page.route("**/api/journal_save", (route) => route.fulfill({ json: { Err: { error: "disk-full" } } }));
  await page.getByTestId("section-notes").fill("Norte, depois leste");
  await expectTexts(page, { "save-state": "Não foi salvo." });
  await tap(page, "tab-combat", "tab-journal", "page-card");
  await expect(page.getByTestId("section-notes")).toHaveValue("Norte, depois leste");
  await page.unrouteAll();
  await tap(page, "retry");
  await expectSaved(page);
  const stored = await bridge.call("journal_open", { hero, page: id, language: "en" });
  expect(stored.page.sections).toEqual({ notes: "Norte, depois leste" });
});

test("a page follows what another window writes", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  const id = await addJournalPage(bridge, hero, { kind: "npc", title: "Rui" });
  await page.goto(`/heroes/${hero}/journal/${id}`);
  await expect(page.getByTestId("title")).toHaveValue("Rui");
  await bridge.call("journal_save", { hero, id, page: { kind: "npc", title: "Rui Barba" }, over: 1 });
  await expect(page.getByTestId("title")).toHaveValue("Rui Barba");
});
