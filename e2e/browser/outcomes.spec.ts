// These tests check that previews, toasts and rolls describe everything that happens.

import { expect, test } from "../support/fixtures";
import { sorcerer, wizard } from "../support/party";
import { expectTexts, tap, within } from "../support/player";
import { takeDamage, typeAmount } from "../support/sheet";

test("at 0 hit points a hit previews its failures, and a death save shows its outcome", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/combat`);
  await takeDamage(page, 12);
  await typeAmount(page, "damage", 3);
  await page.getByTestId("critical").check();
  await expect(page.getByTestId("change")).toContainText("Falhas 0 → 2");
  await tap(page, "close");
  await bridge.loadDice(12, 4, 1);
  for (const [verdict, detail] of [
    ["Sucesso", "Sucessos: 1 · Falhas: 0"],
    ["Falha", "Sucessos: 1 · Falhas: 1"],
    ["Morto", "Falha"],
  ] as const) {
    await tap(page, "death-save");
    await expectTexts(page, { verdict, "verdict-detail": detail });
    await tap(page, "roll-done");
  }
});

test("a toast names the thing and the amount, even for a needless rest and an undone step", async ({
  page,
  bridge,
}) => {
  await page.goto(`/heroes/${await bridge.createHero()}/rest`);
  const toast = page.getByTestId("toast");
  await tap(page, "short-rest rest");
  await expect(toast).toContainText("Não havia nada a recuperar");
  await tap(page, "condition-poisoned", "undo");
  await expect(toast).toContainText(/Desfeito · .*Envenenado/);
  await tap(page, "menu", "progress");
  await page.getByTestId("gain-xp").fill("250");
  await tap(page, "gain-xp-submit", "close");
  await expect(toast).toContainText("+250 XP");
  await tap(page, "tab-inventory", "purse-gp", "coins-in", "coin-sp");
  await page.getByTestId("amount").fill("12");
  await tap(page, "apply");
  await expect(toast).toContainText("Prata: 12");
  await tap(page, "menu", "dice-real", "close", "tab-sheet", "save-dex");
  await expect(page.getByTestId("faces")).toContainText(/Destreza · .*Role 1d20/);
});

test("a damage roll shows its types and its save, and lists each dart once", async ({ page, bridge }) => {
  const hero = await wizard(bridge);
  const sword = await bridge.giveItem(hero, "frost-brand");
  await bridge.act(hero, { type: "move-item", item: sword, to: "equipped" });
  await bridge.act(hero, { type: "attune", item: sword, attuned: true });
  await page.goto(`/heroes/${hero}/combat`);
  await bridge.loadDice(5, 4, 7, 1, 2, 3);
  // The wizard has STR 8, which takes 1 from the slashing damage.
  await tap(page, "attack-frost-brand harm");
  await expect(page.getByTestId("roll-type")).toHaveText(["Cortante 4", "Frio 4"]);
  await tap(page, "close", "new-turn", "attack-fire-bolt harm");
  await expectTexts(page, { "roll-total": "7" });
  await tap(page, "close");
  await expect(page.getByTestId("turn-action")).toHaveAttribute("data-spent", "false");

  await tap(page, "tab-spells", "spell-magic-missile", "cast");
  await expect(page.getByTestId("roll-harm").locator("b")).toHaveText(["2", "3", "4"]);
  await expect(page.getByTestId("roll-part").locator("dd")).toHaveText(["9"]);

  await page.goto(`/heroes/${await bridge.createHero({ race: "dragonborn" })}/combat`);
  await tap(page, "resource-breath-weapon", "use");
  await expectTexts(page, { "verdict-detail": "Metade se passar" });
  await expect(page.getByTestId("verdict")).toContainText("CD 12");
});

test("O que eu rolo? offers the spell that is named", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await sorcerer(bridge)}/table`);
  await page.getByTestId("search").fill("raio de fogo no trol");
  await expect(page.locator(".answer").first()).toContainText(/Raio de Fogo.*1d10 fogo/i);
  await tap(page, "answer-spell.fire-bolt");
  await expect(within(page, "spell-dialog cast")).toBeVisible();
});

test("the compendium has classes, races and ranges, in the units that are set", async ({ page, bridge }) => {
  await bridge.call("preferences_set", { units: "imperial" });
  for (const [phrase, found, expectedText] of [
    ["bola de fogo", "spell-fireball", "20 pés de raio"],
    ["arco longo", "item-longbow", "150/600 pés"],
    ["anão da colina", "race-hill-dwarf", /Constituição \+2.*Visão no Escuro/i],
    ["bárbaro", "class-barbarian", /d12.*Fúria Nível 1/],
  ] as const) {
    await page.goto("/compendium");
    await page.getByTestId("search").fill(phrase);
    await tap(page, `found-${found}`);
    await expect(page.getByTestId("article")).toContainText(expectedText);
  }
  await page.getByTestId("article-feature").filter({ hasText: "Fúria Nível 1" }).first().click();
  await expect(page.getByRole("dialog", { name: "Fúria" })).toBeVisible();
});
