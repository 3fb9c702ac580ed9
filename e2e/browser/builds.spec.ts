import type { Page } from "@playwright/test";
import { finishHero, openChapter, startHero } from "../support/creator";
import { expect, test } from "../support/fixtures";
import { choose, expectTexts, restart, tap, within } from "../support/player";

async function addCustomOption(page: Page, opener: string, name: string): Promise<void> {
  await tap(page, opener);
  await page.getByTestId("invent-name").fill(name);
  await tap(page, "invent-it");
  await expect(page.getByTestId("invent-dialog")).toHaveCount(0);
}

// The fighter has INT 9 and a proficiency bonus of +2.
test("a proficiency and a custom feature can be granted and revoked", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/sheet`);
  await expectTexts(page, { "skill-arcana": "−1" });
  await tap(page, "grant");
  await page.getByTestId("grant-training").selectOption({ label: "Especialização: Arcanismo" });
  await tap(page, "confirm");
  await expectTexts(page, { "skill-arcana": "+3" });
  await tap(page, "grant", "grant-written");
  await page.getByTestId("written-name").fill("Marca do Dragão");
  await page.getByTestId("written-text").fill("Brilha perto de ouro.");
  await tap(page, "write-dialog confirm");
  await expect(page.locator(".feat").last()).toHaveText("Marca do DragãoBrilha perto de ouro.");
  await page.getByTestId("revoke").first().click();
  await expectTexts(page, { "skill-arcana": "−1", given: "Marca do Dragão" });
});

test("a draft takes custom options and both optional rules, and the Forja adds an effect later", async ({ page }) => {
  await startHero(page, "Bruna", "acolyte", "half-orc", "fighter");
  await addCustomOption(page, "choice-feature:fighter-fighting-style/style invent", "Guarda de Ferro");
  await openChapter(page, "abilities");
  await choose(page, "rule-free-increases", "rule-first-level-feat");
  await addCustomOption(page, "choice-feature:first-level-feat/feat invent", "Sangue de Gigante");
  await finishHero(page);
  await tap(page, "tab-sheet");
  await expect(page.locator(".feat b")).toContainText(["Guarda de Ferro", "Sangue de Gigante"]);
  const armor = Number(await page.getByTestId("ac").textContent());

  await tap(page, "menu", "menu-forge");
  await page.getByRole("button", { name: /^Guarda de Ferro/ }).click();
  await tap(page, "add-boons", "preset-ac", "forge");
  await expect(page.getByTestId("new-item")).toBeVisible();
  await tap(page, "back");
  await expectTexts(page, { ac: String(armor + 1) });
});

test("the Forja makes a class that the creator offers, and a creature that the compendium finds", async ({ page }) => {
  await page.goto("/forge");
  await tap(page, "new-class", "from-nothing");
  await page.getByTestId("field-name").fill("Artífice");
  await page.getByTestId("field-hit_die").selectOption({ label: "d10" });
  await page.getByTestId("field-casting.slots").selectOption({ label: "Completa" });
  await page.getByTestId("field-casting.borrows").selectOption({ label: "Mago" });
  await tap(page, "forge", "new-creature");
  await within(page, "start", "search").fill("wolf");
  await tap(page, "from-wolf");
  await page.getByTestId("field-name").fill("Lobo-Guará");
  await page.getByTestId("field-hit_points").fill("0");
  await expect(page.getByTestId("mistake-hit_points")).toBeVisible();
  await page.getByTestId("field-hit_points").fill("20");
  await tap(page, "forge");
  await expect(page.getByTestId("new-creature")).toBeVisible();

  await page.goto("/heroes/new");
  await openChapter(page, "path");
  await expect(page.getByRole("radio", { name: /Artífice/ })).toContainText("d10");
  await tap(page, "look-up");
  await within(page, "compendium", "search").fill("guara");
  await page.getByRole("button", { name: /^Lobo-Guará/ }).click();
  await expectTexts(page, { "block-hp": "20", "block-ac": "13" });
});

test("a homebrew weapon attacks with Charisma, and its toggle trades 5 to hit for 10 damage", async ({
  page,
  bridge,
}) => {
  const scores = (["str", "cha"] as const).map((ability, index) => ({
    type: "score" as const,
    ability,
    value: 9 + 8 * index,
  }));
  const hero = await bridge.createHero({ edits: [{ type: "method", method: "typed" }, ...scores] });
  await page.goto(`/heroes/${hero}/forge`);
  await tap(page, "new-item");
  await within(page, "start", "search").fill("club");
  await tap(page, "from-club", "add-boons", "preset-attack-with", "add-switch", "forge");
  await expect(page).toHaveURL(/inventory$/);
  const { sheet } = await bridge.call("hero_get", { hero });
  const club = sheet.inventory.containers.flatMap((it) => it.items).find((it) => it.entry.id.startsWith("item:hb-"));
  await bridge.act(hero, { type: "move-item", item: club?.id ?? "", to: "equipped" });
  await tap(page, "tab-combat");
  const row = page.getByTestId(/^attack-hb-/);
  await expect(row.getByTestId("hit")).toHaveText("+6");
  await page.getByTestId(/^arm-/).filter({ hasText: "Golpe Poderoso" }).click();
  await expect(row.getByTestId("hit")).toHaveText("+1");
  await expect(row.getByTestId("harm")).toHaveText("1d4+14");
});

test("a paper sheet shows its errors, and is saved as it is typed @both", async ({ page, bridge }) => {
  await page.goto("/heroes");
  await tap(page, "from-paper");
  await page.getByTestId("field-name").fill("Dagna");
  await page.getByTestId("field-scores.str").fill("40");
  await tap(page, "paper-save");
  await expect(page.getByTestId("mistake-race")).toBeVisible();
  await expect(page.getByTestId("mistake-scores.str")).toBeVisible();
  await restart(page, bridge);
  await expect(page.getByTestId("field-name")).toHaveValue("Dagna");
  await expect(page.getByTestId("field-scores.str")).toHaveValue("40");
});
