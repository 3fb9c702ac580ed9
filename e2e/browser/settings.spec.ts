import { expect, test } from "../support/fixtures";
import { expectTexts } from "../support/player";

for (const [locale, lang, enter] of [
  ["en-US", "en", "Enter the tavern"],
  ["pt-PT", "pt-BR", "Entrar na taverna"],
  ["de-DE", "pt-BR", "Entrar na taverna"],
] as const) {
  test.describe(`a device in ${locale}`, () => {
    test.use({ locale });

    test(`the app's language is ${lang}`, async ({ page }) => {
      await page.goto("/");
      await expectTexts(page, { enter });
      await expect(page.locator("html")).toHaveAttribute("lang", lang);
    });
  });
}

test("Settings overrides the language, old history included, and is remembered @both", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  await bridge.act(hero, { type: "damage", amount: 4, kind: null });
  await page.goto("/settings");
  await page.getByRole("radio", { name: "English" }).click();
  await page.getByRole("radio", { name: "Cold Arcane" }).click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "arcano-frio");

  await page.goto(`/heroes/${hero}/combat`);
  await expectTexts(page, { lineage: "Human · Fighter 1", speed: "30 ft" });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "arcano-frio");
  await page.getByTestId("menu").click();
  await page.getByTestId("history").click();
  await expectTexts(page, { step: "4 damage · HP 12 → 8" });

  await page.goto("/settings");
  await page.getByTestId("language-device").click();
  await expect(page.getByRole("heading", { name: "Ajustes" })).toBeVisible();
});
