import { expect, test } from "../support/fixtures";
import { expectFigures, expectSoundLayout } from "../support/player";

test("a hill dwarf barbarian, with choices of the player's own", async ({ page }) => {
  await page.goto("/heroes/new");
  await expect(page.getByTestId("next")).toBeDisabled();
  await page.getByTestId("name").pressSequentially("Baltazar Rocha");
  await page.keyboard.press("Enter");
  await page.getByTestId("race-hill-dwarf").click();
  await page.getByTestId("chapter-path").click();
  await page.getByTestId("class-barbarian").click();

  await page.getByTestId("chapter-abilities").click();
  await page.getByRole("radiogroup", { name: "Constituição" }).getByRole("radio", { name: "15" }).click();
  await expect(page.getByTestId("score")).toHaveText(["14", "13", "17", "8", "13", "10"]);

  await page.getByTestId("chapter-skills").click();
  await page.getByTestId("option-survival").click();
  await expect(page.getByTestId("next")).toBeDisabled();
  await page.getByTestId("option-perception").click();

  await page.getByTestId("chapter-gear").click();
  await page.getByTestId("option-martial").click();
  await page.getByTestId("unfold").click();
  await page.getByTestId("option-greatsword").click();
  await page.getByTestId("chapter-awakening").click();
  await page.getByTestId("forge").dblclick();

  // AC 10 + 1 + 3; hit points 12 + 3 + 1; Perception 10 + 1 + 2.
  await expectFigures(page, { ac: "14", hp: "16", speed: "7,5 m", "passive-perception": "13", proficiency: "+2" });
  await expect(page.getByTestId("attack-greatsword").getByTestId("harm")).toHaveText("2d6+2");
  await page.goto("/heroes");
  await expect(page.getByTestId("lineage")).toHaveText(["Anão da Colina · Bárbaro 1"]);
});

test("the draft survives a reload, and the last chapter leads to what is open", async ({ page }) => {
  await page.goto("/heroes/new");
  await page.getByTestId("name").fill("Maíra");
  await page.getByTestId("chapter-awakening").click();
  await expect(page.getByTestId("forge")).toBeDisabled();
  await page.reload();
  await expect(page.getByRole("heading", { name: "Maíra" }).first()).toBeVisible();
  await expect(page.getByTestId(/^open-/)).toHaveText(["Origem", "Caminho"]);
  await page.getByTestId("open-path").click();
  await page.getByTestId("class-barbarian").press("ArrowRight");
  await expect(page.getByTestId("class-bard")).toBeChecked();
});

test("a caster's spells and subclass are choices like any other", async ({ page }) => {
  await page.goto("/heroes/new");
  await page.getByTestId("name").fill("Maíra");
  await page.getByTestId("next").click();
  await page.getByTestId("race-tiefling").click();
  await page.getByTestId("next").click();
  await page.getByTestId("class-sorcerer").click();
  await expect(page.getByTestId("option-draconic")).toBeChecked();
  await page.getByTestId("option-sleep").click();
  await expect(page.getByTestId("option-sleep")).toBeChecked();
  await expectSoundLayout(page);
  await page.getByTestId("chapter-awakening").click();
  await page.getByTestId("forge").click();
  await page.getByTestId("ac").click();
  await expect(page.getByTestId("term").first()).toHaveText("13 Resiliência Dracônica");
});

test("a name that is too long is refused at its field, and kept", async ({ page }) => {
  await page.goto("/heroes/new");
  const name = "a".repeat(101);
  await page.getByTestId("name").fill(name);
  await page.getByTestId("next").click();
  await expect(page.getByTestId("warning")).toHaveText("O nome pode ter até 100 caracteres.");
  await expect(page.getByTestId("name")).toHaveValue(name);
  await page.getByTestId("name").fill(name.slice(1));
  await page.getByTestId("next").click();
  await expect(page.getByTestId("race-human")).toBeVisible();
});

for (const name of ["<img src=x onerror=alert(1)> & João 🐉", "W".repeat(100)]) {
  test(`the name ${name.slice(0, 8)}… stays text and breaks no layout`, async ({ page, bridge }) => {
    await bridge.forge({ name });
    await bridge.forge({ name });
    await page.goto("/heroes");
    await expect(page.getByRole("heading", { name })).toHaveCount(2);
    await expectSoundLayout(page);
    await page.getByRole("link", { name }).first().click();
    await expectFigures(page, { "hero-name": name });
    await expectSoundLayout(page);
  });
}
