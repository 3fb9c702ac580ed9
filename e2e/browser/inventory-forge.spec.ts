import type { Page } from "@playwright/test";
import { finishHero, openChapter, openPicker, startHero } from "../support/creator";
import { expect, test } from "../support/fixtures";
import { fill } from "../support/forge";
import { wizard } from "../support/party";
import { choose, expectTexts, tap, within } from "../support/player";
import { expectRoll, takeDamage } from "../support/sheet";

async function startHomebrew(page: Page, kind: string, name: string): Promise<void> {
  await tap(page, `new-${kind}`, "from-nothing");
  await fill(page, { name });
}

test("a +1 longsword that adds 1d6 fire takes six taps and a name, and can be edited later @both", async ({
  page,
  bridge,
}) => {
  await page.goto(`/heroes/${await bridge.createHero()}/inventory`);
  await tap(page, "item-longsword", "forge-this");
  await fill(page, { name: "Brasa <3" });
  await tap(page, "add-boons", "preset-plus-one", "add-boons", "preset-damage");
  await expect(within(page, "trial", "change")).toContainText(["Dano 1d8+5 → 1d8+1d6+6 ▲", "Acerto +5 → +6 ▲"]);
  await tap(page, "forge");

  const sword = page.getByRole("button", { name: /^Brasa <3/ });
  await sword.click();
  await expect(within(page, "item-dialog", "homebrew")).toBeVisible();
  await tap(page, "move-equipped", "item-longsword", "move-chest");
  await sword.click();
  await tap(page, "forge-this", "line-boons.2");
  await fill(page, { "boons.2.amount": "2d6" });
  await tap(page, "forge", "tab-combat");
  await bridge.loadDice(5, 2, 3);
  await page.getByTestId("harm").first().click();
  await expectRoll(page, 16);
});

test("an error is shown at its field, and the draft is kept in the homebrew list", async ({ page }) => {
  await page.goto("/heroes");
  await tap(page, "to-forge", "new-item", "from-nothing", "add-boons", "preset-ac");
  await fill(page, { "boons.0.amount": "1d4", weight: "leve", price: "2,5" });
  await expect(page.getByTestId("mistake-boons.0")).toContainText("sem dados");
  await expect(page.getByTestId("mistake-weight")).toContainText("número válido");
  await expect(page.getByTestId("mistake-name")).toBeHidden();
  await tap(page, "forge");
  await expect(page.getByTestId("mistake-name")).toHaveText("Falta preencher.");
  await expect(page.getByTestId("field-name")).toBeFocused();

  await page.reload();
  await expect(page.getByTestId("brew")).toHaveText(/Sem nome.*Rascunho/);
  await tap(page, "edit");
  await expect(page.getByTestId("field-price")).toHaveValue("2,5");
  await fill(page, { name: "Figa", "boons.0.amount": "1", weight: "0,125" });
  await tap(page, "icon");
  await within(page, "icons", "search").fill("anel");
  await tap(page, "icon-diamond-ring", "forge");
  await expect(page.getByTestId("brew")).toHaveText("Figa Item");
});

test("a homebrew subclass works in the creator and on the sheet, even after it is deleted", async ({
  page,
  bridge,
}) => {
  await page.goto("/forge");
  await startHomebrew(page, "subclass", "Domínio da Forja");
  await fill(page, { class: "Clérigo" });
  await tap(page, "add-feature", "add-features.0.boons", "preset-defence", "add-features.0.boons", "preset-power");
  await fill(page, {
    "features.0.name": "Fôlego de Brasa",
    "features.0.boons.1.max": "2",
    "features.0.boons.2.deed.heals": "1d4",
    "features.0.boons.2.deed.heals.plus.0": "+ Nível",
  });
  await tap(page, "add-feature", "add-features.1.boons", "preset-ac");
  await fill(page, { "features.1.name": "Pele de Ferro", "features.1.level": "Nível 2" });
  await tap(page, "forge");
  await expect(page.getByTestId("toast")).toContainText("Forjou");

  await startHero(page, "Ivo", "acolyte", "human", "cleric");
  const option = page.getByRole("radio", { name: /Domínio da Forja/ });
  await expect(option.getByTestId("homebrew")).toBeVisible();
  await option.click();
  await expect(option).toBeChecked();
  await finishHero(page);
  const [maxHp, ac] = [
    Number(await page.getByTestId("hp").innerText()),
    Number(await page.getByTestId("ac").innerText()),
  ];
  await takeDamage(page, 13, "fire");
  await page
    .getByTestId("pools")
    .getByRole("button", { name: /Fôlego de Brasa/ })
    .click();
  await bridge.loadDice(3);
  await tap(page, "use");
  await expectRoll(page, 4);
  await expectTexts(page, { hp: String(maxHp - 6 + 4) });

  const sheet = page.url();
  await tap(page, "menu", "menu-forge", "delete");
  await expect(page.getByTestId("delete-dialog")).toContainText("Em uso por Ivo");
  await tap(page, "confirm");
  await expect(within(page, "deleted", "brew")).toBeVisible();
  await page.goto(sheet);
  await tap(page, "menu", "progress", "level-up", "to-choices", "forge", "play");
  await expectTexts(page, { ac: String(ac + 1) });
  await startHero(page, "Outro", "acolyte", "human", "cleric");
  await expect(page.getByText("Domínio da Vida").first()).toBeVisible();
  await expect(option).toBeHidden();
});

test("a homebrew race, background and feat are offered in the creator, marked as homebrew", async ({ page }) => {
  await page.goto("/forge");
  await startHomebrew(page, "race", "Curupira");
  await tap(page, "line-boons.0");
  await fill(page, { "boons.0.amount": "10,5 m" });
  await tap(page, "forge");
  await startHomebrew(page, "background", "Tropeiro");
  await tap(page, "add-boons", "preset-train", "forge");
  await startHomebrew(page, "feat", "Sempre Alerta");
  await tap(page, "add-boons", "preset-bonus");
  await fill(page, { "boons.0.target": "Iniciativa", "boons.0.amount": "5" });
  await tap(page, "forge");
  await expect(page.getByTestId("brew")).toHaveCount(3);

  await page.goto("/heroes/new");
  await page.getByTestId("name").fill("Iara");
  for (const name of [/Tropeiro.*Caseiro/, /Curupira.*Caseiro/]) {
    await page.getByRole("radio", { name }).click();
    await expect(page.getByRole("radio", { name })).toBeChecked();
    await tap(page, "next");
  }
  await choose(page, "class-fighter");
  await openChapter(page, "awakening");
  await tap(page, "more", "more", "more");
  await openChapter(page, "abilities");
  await openPicker(page, "class:fighter/improvement-4");
  await page.getByRole("radio", { name: /Sempre Alerta.*Caseiro/ }).click();
  await finishHero(page);
  // The initiative includes Dexterity 13, with no increase.
  await expectTexts(page, { speed: "10,5 m", initiative: "+6" });
});

test("a spell made from another is copied, prepared and cast", async ({ page, bridge }) => {
  const hero = await wizard(bridge);
  await page.goto(`/heroes/${hero}/forge`);
  await tap(page, "new-spell");
  await page.getByTestId("search").fill("fireball");
  await tap(page, "from-fireball");
  await fill(page, { name: "Bola de Gelo", level: "1º nível", "deed.damage": "2d8", "deed.deals": "Frio" });
  await expect(within(page, "trial", "deed")).toHaveText(/13.*Frio 2d8/);
  await tap(page, "forge");
  await expect(page.getByTestId("new-item")).toBeVisible();
  await tap(page, "back", "tab-spells", "copy-spell");
  await page.getByRole("checkbox", { name: /Bola de Gelo.*Caseiro/ }).click();
  await tap(page, "done");
  await page.getByRole("button", { name: /Bola de Gelo/ }).click();
  await tap(page, "prepare-this", "pay-2");
  await bridge.loadDice(8, 7, 6);
  await tap(page, "cast");
  await expectRoll(page, 21);
});

test("a homebrew background gives the gear that its form shows", async ({ page, bridge }) => {
  await page.goto("/forge");
  await tap(page, "new-background", "from-acolyte");
  await expect(page.getByTestId("gear-choice")).toContainText("Símbolo sagrado");
  await fill(page, { name: "Soldado", "gear.1.item": "Lança", "gear.1.count": "2" });
  await tap(page, "gear-choice remove", "add-gear", "forge");
  await expect(page.getByTestId("mistake-gear.5.item")).toHaveText("Falta preencher.");
  await fill(page, { "gear.5.item": "Ampulheta" });
  await tap(page, "forge");
  await expect(page.getByTestId("brew")).toHaveText("Soldado Antecedente");

  const background = (await bridge.call("forge_index", {})).entries.find((it) => it.name.pt === "Soldado")?.id ?? "";
  await page.goto(`/heroes/${await bridge.createHero({ edits: [{ type: "background", background }] })}/inventory`);
  await expect(page.getByTestId("item-spear")).toContainText("2");
  await expect(page.getByTestId("item-hourglass")).toBeVisible();
  await expect(page.getByTestId("item-block-of-incense")).toBeHidden();
});

test("a spell that is on no class's list says so", async ({ page }) => {
  await page.goto("/forge");
  await startHomebrew(page, "spell", "Maré");
  await expect(page.getByTestId("no-classes")).toBeVisible();
  await page.getByTestId("field-classes").getByRole("checkbox", { name: "Druida" }).click();
  await expect(page.getByTestId("no-classes")).toBeHidden();
});
