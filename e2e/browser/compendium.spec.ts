import { expect, test } from "../support/fixtures";
import { expectTexts, tap, within } from "../support/player";

test.describe("with nobody signed in", () => {
  test.use({ guest: false });

  test("search works in both languages without accents, filters by kind, and links to named entries @both", async ({
    page,
  }) => {
    await page.goto("/");
    await tap(page, "door-compendium");
    await expect(page).toHaveURL(/\/compendium$/);
    const found = page.getByTestId(/^found-/);
    await page.getByTestId("search").fill("SHIELD");
    await expect(found.first()).toHaveAttribute("data-testid", "found-spell-shield");
    await tap(page, "shelf-items");
    await expect(found.first()).toHaveAttribute("data-testid", "found-item-shield");
    await tap(page, "shelf-all");
    await page.getByTestId("search").fill("xyzzy");
    await expect(page.getByText("Nada com esse nome")).toBeVisible();
    await page.getByTestId("search").fill("imobilizar pessoa");
    await tap(page, "found-spell-hold-person", "link-paralyzed");
    await expect(page.getByRole("dialog", { name: "Paralisado" })).toBeVisible();
  });

  test("a creature's attack and saving throw can be rolled", async ({ page, bridge }) => {
    await page.goto("/compendium");
    await page.getByTestId("search").fill("dragao vermelho adulto");
    await tap(page, "found-creature-adult-red-dragon");
    await expectTexts(page, { "block-ac": "19", "block-hp": "256" });
    await bridge.loadDice(10, 1, 2, 5);
    await tap(page, "ability-claw use");
    await expect(page.getByTestId("wild-total")).toHaveText(["24", "11"]);
    await tap(page, "block-save-con");
    await expect(page.getByTestId("wild-total")).toHaveText(["18"]);
  });

  test("Ctrl+K opens the compendium over any screen @desktop", async ({ page }) => {
    await page.goto("/arena");
    await expect(page.getByTestId("arena-next")).toBeVisible();
    await page.keyboard.press("Control+k");
    await expect(within(page, "compendium", "search")).toBeFocused();
    await page.keyboard.type("queda");
    await tap(page, "found-rule-falling");
    await expect(within(page, "article", "prose")).toContainText("1d6");
  });
});

test("a result is added to the open hero", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  await page.goto(`/heroes/${hero}/combat`);
  const add = async (phrase: string, id: string, ...more: string[]): Promise<void> => {
    await tap(page, "menu", "menu-compendium");
    await within(page, "compendium", "search").fill(phrase);
    await tap(page, `found-${id}`, "add", ...more);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  };
  await add("guard", "creature-guard");
  await expect(page.getByTestId("companion")).toContainText("Contratado · CA 16");
  await add("agarrado", "condition-grappled");
  await expectTexts(page, { speed: "0 m" });
  await add("luneta", "item-spyglass", "take");
  await add("bless", "spell-bless");
  await expect(async () => {
    const { sheet } = await bridge.call("hero_get", { hero });
    expect(sheet.magic.spells.map((it) => it.entry.id)).toEqual(["spell:bless"]);
    expect(sheet.inventory.containers.flatMap((it) => it.items).map((it) => it.entry.id)).toContain("item:spyglass");
  }).toPass();
});
