// These tests check that whatever was typed or rolled counts, or that the screen asks before discarding it.

import { openChapter, startHero } from "../support/creator";
import { expect, test } from "../support/fixtures";
import { addJournalPage } from "../support/journal";
import { wizard } from "../support/party";
import { choose, expectTexts, tap, within } from "../support/player";

test("a typed hit die counts with no second button, and a wrong one stops the level", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/sheet`);
  await tap(page, "menu", "progress", "level-up", "gain-typed");
  await page.getByTestId("gain").pressSequentially("13");
  await tap(page, "forge");
  await expect(page.getByTestId("gain")).toHaveAttribute("aria-invalid", "true");
  await page.getByTestId("gain").fill("10");
  await tap(page, "forge", "play", "tab-combat");
  // Hit points are 12 at level 1, plus 10 + 2.
  await expectTexts(page, { "hp-max": "24" });
});

test("typed XP is saved on levelling up, and a typed hit die applies only to its class", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  await page.goto(`/heroes/${hero}/sheet`);
  await tap(page, "menu", "progress");
  await page.getByTestId("gain-xp").fill("350");
  await tap(page, "level-up", "gain-typed");
  await page.getByTestId("gain").fill("10");
  await tap(page, "multiclass", "class-dialog class-wizard");
  await expect(page.getByTestId("gain-fixed")).toBeChecked();
  await tap(page, "class-fighter");
  await expect(page.getByTestId("gain")).toHaveValue("10");
  expect((await bridge.call("hero_get", { hero })).sheet.experience.points).toBe(350);
});

test("a dialog with typed text ignores a tap outside it, and a custom feature asks before closing", async ({
  page,
  bridge,
}) => {
  await page.goto(`/heroes/${await bridge.createHero()}/combat`);
  await tap(page, "new-counter");
  await page.getByTestId("counter-name").fill("Sorte");
  await page.mouse.click(5, 5);
  await tap(page, "save", "tab-sheet", "grant", "grant-written");
  await page.getByTestId("written-text").fill("Sente o cheiro de ouro.");
  await page.keyboard.press("Escape");
  await tap(page, "cancel");
  await expect(page.getByTestId("written-text")).toHaveValue("Sente o cheiro de ouro.");
  await tap(page, "close", "confirmation confirm");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("the starting level is set along with the class, and typed gold counts", async ({ page }) => {
  await startHero(page, "Bruna", "acolyte", "human", "fighter");
  await tap(page, "level-count more", "level-count more");
  await expect(page.getByTestId(/^choice-.*(archetype|subclass)/)).toBeVisible();
  await openChapter(page, "gear");
  await tap(page, "gear-bought", "gain-typed");
  await page.getByTestId("gain").pressSequentially("170");
  await expectTexts(page, { gold: "170 PO" });

  // Closing the dialog on an invalid number must not keep that number's first digit.
  await openChapter(page, "awakening");
  await tap(page, "level-2", "gain-typed");
  await page.getByTestId("gain").pressSequentially("13");
  await expect(within(page, "level-dialog warning")).toBeVisible();
  await tap(page, "close", "level-2");
  await expect(page.getByTestId("gain-fixed")).toBeChecked();

  await tap(page, "close");
  await openChapter(page, "abilities");
  await choose(page, "method-point-buy");
  await tap(page, "score-str less");
  await openChapter(page, "awakening");
  await expect(page.getByTestId("warning")).toContainText("Sobraram 2 pontos");
});

test("leaving an edit asks first, and a kept edit is marked as a draft @both", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/sheet`);
  await tap(page, "edit-hero", "leave", "edit-hero");
  for (const answer of ["discard", "keep-draft"]) {
    await openChapter(page, "path");
    await expect(page.getByTestId("class-fighter")).toBeChecked();
    await expect(page.getByTestId("kept-draft")).toBeHidden();
    await choose(page, "class-wizard");
    await tap(page, "leave", answer);
    await expectTexts(page, { lineage: "Humano · Guerreiro 1" });
    await tap(page, "edit-hero");
  }
  await openChapter(page, "identity");
  await tap(page, "discard-draft");
  await expect(page.getByTestId("kept-draft")).toBeHidden();
  await page.getByTestId("name").fill("Bia");
  await tap(page, "leave", "leave-dialog forge");
  await expect(page.getByRole("heading", { name: "Bia" }).first()).toBeVisible();
  await expectTexts(page, { lineage: "Humano · Guerreiro 1" });
});

test("the Forja says when it reopens a draft, which can be discarded", async ({ page }) => {
  await page.goto("/forge");
  await tap(page, "new-item", "from-nothing");
  await page.getByTestId("field-name").fill("Figa");
  await tap(page, "forge", "brew edit");
  await page.getByTestId("field-name").fill("Engano");
  await expect(page.getByTestId("kept-draft")).toBeHidden();
  await tap(page, "back", "brew edit");
  await expect(page.getByTestId("field-name")).toHaveValue("Engano");
  await tap(page, "discard-draft", "confirm");
  await expect(page.getByTestId("field-name")).toHaveValue("Figa");
  await expect(page.getByTestId("kept-draft")).toBeHidden();
});

test("Falta escolher opens the choice itself", async ({ page, bridge }) => {
  const hero = await wizard(bridge);
  await bridge.act(hero, { type: "choose", choice: "feature:spellcasting-wizard/cantrips", picks: [] });
  await page.goto(`/heroes/${hero}/sheet`);
  await tap(page, "fix");
  await expect(within(page, "picker option-fire-bolt")).toBeAttached();
});

test("the quick sheet asks before it is left unsaved, and before it replaces a draft", async ({ page, bridge }) => {
  await bridge.editDraft({ type: "rename", name: "Rascunho" });
  await page.goto("/quick-sheet");
  for (const [id, text] of Object.entries({ "first-name": "Iara", level: "3", xp: "5", "hit-points": "90" }))
    await page.getByTestId(`quick-${id}`).fill(text);
  await expect(page.getByTestId("quick-life-cap")).toContainText("a vida vai só até");
  await page.goBack();
  await tap(page, "leave-dialog close");
  expect(await bridge.call("stored_get", { key: "quick-sheet" })).toBeNull();
  await tap(page, "quick-to-hero", "leave-dialog save", "confirmation cancel");
  await expect(page.getByTestId("name")).toHaveValue("Rascunho");

  await page.goto("/quick-sheet");
  await tap(page, "quick-to-hero", "confirmation confirm");
  await expect(page.getByTestId("name")).toHaveValue("Iara");
  await page.goto("/quick-sheet");
  await page.getByTestId("quick-first-name").fill("Outra");
  await tap(page, "back", "discard", "door-quick-sheet");
  await expect(page.getByTestId("quick-first-name")).toHaveValue("Iara");
});

test("the recovery code stays open after Back, and a wrong guess is not reused as the new password", async ({
  page,
}) => {
  await page.goto("/account");
  await tap(page, "sign-in");
  await page.getByTestId("password").fill("palpite errado");
  await tap(page, "forgot");
  await expect(page.getByTestId("password")).toHaveValue("");
  await tap(page, "close", "sign-up");
  await page.getByTestId("email").fill("ana@example.com");
  await page.getByTestId("password").fill("dragão azul");
  await tap(page, "submit");
  for (const leave of [() => page.goBack(), () => page.keyboard.press("Escape"), () => page.keyboard.press("Escape")]) {
    await expect(page.getByTestId("recovery-code")).toBeVisible();
    await leave();
  }
  await tap(page, "kept");
  await expect(page).toHaveURL(/heroes$/);
});

test("a copied spell can be removed in the picker that copied it", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await wizard(bridge)}/spells`);
  await tap(page, "copy-spell");
  await choose(page, "option-grease");
  await tap(page, "option-grease");
  await expect(page.getByTestId("option-grease")).not.toBeChecked();
  await tap(page, "done");
  await expect(page.getByTestId("toast")).toContainText("Tirou do grimório");
});

test("a page that failed to save is flagged in the list, and is retried automatically", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  const id = await addJournalPage(bridge, hero, { kind: "note", title: "Mapa" });
  await page.goto(`/heroes/${hero}/journal/${id}`);
  await page.route("**/api/journal_save", (route) => route.fulfill({ json: { Err: { error: "disk-full" } } }));
  await page.getByTestId("section-notes").fill("Norte");
  await tap(page, "tab-combat", "tab-journal");
  await expect(page.getByTestId("warning")).toContainText("Ainda não foi salvo: Mapa.");
  await page.unrouteAll();
  await expect(page.getByTestId("warning")).toBeHidden();
  await expectTexts(page, { excerpt: "Norte" });
});

test("the bins, the paper sheet and an account are each cleared after a confirmation", async ({ page, bridge }) => {
  await bridge.call("account_create", { email: "ana@example.com", password: "dragão azul", adopt: false });
  const [hero, binned] = [await bridge.createHero(), await bridge.createHero({ name: "Caio" })];
  await bridge.call("hero_bin", { hero: binned, binned: true });
  await bridge.call("journal_bin", { hero, page: await addJournalPage(bridge, hero, { title: "Mapa" }), binned: true });
  for (const path of ["/heroes", `/heroes/${hero}/journal`]) {
    await page.goto(path);
    await tap(page, "bin", "empty-bin", "cancel");
    await expect(page.getByTestId("restore")).toBeVisible();
    await tap(page, "empty-bin", "confirm");
    await expect(page.getByTestId("bin")).toBeHidden();
  }

  await page.goto("/heroes/paper");
  await page.getByTestId("field-name").fill("Dagna");
  await tap(page, "paper-clear", "confirm");
  await expect(page.getByTestId("field-name")).toHaveValue("");
  await tap(page, "back", "from-paper");
  await expect(page.getByTestId("field-name")).toHaveValue("");

  await page.goto("/account");
  await tap(page, "delete-account", "submit");
  await expect(page.getByRole("alert")).toHaveText("A senha não confere.");
  await page.getByTestId("password").fill("dragão azul");
  await tap(page, "submit", "guest");
  await expect(page.getByTestId("ready-hero")).toHaveCount(4);
});
