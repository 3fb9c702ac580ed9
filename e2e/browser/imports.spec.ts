import { beyondPdf, download, filledPdf, formPdf, pickFile, readImportFixture } from "../support/files";
import { expect, test } from "../support/fixtures";
import { addJournalPage } from "../support/journal";
import { expectNoLayoutProblems } from "../support/layout";
import { choose, expectTexts, tap, within } from "../support/player";
import { expectRoll } from "../support/sheet";

test("a PDF of D&D Beyond gives a first roll in five taps @both", async ({ page, bridge }) => {
  await page.goto("/heroes");
  // The import button and the file are the first two taps.
  await pickFile(page, await beyondPdf());
  await expect(page.getByTestId("incoming")).toContainText("Tadeu Pedra");
  await expect(page.getByTestId("report-homebrew").getByRole("listitem").first()).toBeHidden();
  await expectNoLayoutProblems(page);
  await bridge.loadDice(11);
  await tap(page, "confirm", "tab-combat");
  await expectTexts(page, { ac: "16", hp: "40" });
  await expect(page.getByTestId("warning")).toHaveCount(0);
  await page.getByTestId("hit").first().click();
  await expectRoll(page, 11 + 6);
});

test("the review lets the player take Taverna's figure instead", async ({ page }) => {
  await page.goto("/heroes");
  await pickFile(page, await readImportFixture("dnd-beyond.json"));
  await expectTexts(page, { theirs: "Meu: 18", ours: "Taverna: 17" });
  await choose(page, "ours");
  await expect(page.getByTestId("incoming")).toContainText("17");
  await tap(page, "confirm");
  await expectTexts(page, { ac: "17" });
});

test("a filled PDF goes to the paper page, which asks about what it could not settle", async ({ page }) => {
  await page.goto("/heroes");
  await pickFile(page, filledPdf());
  await tap(page, "form-dialog confirm");
  await expect(page.getByTestId("field-name")).toHaveValue("Jurema Sete-Lâminas");
  await expect(page.getByTestId("near-miss")).toContainText("você quis dizer Espada");
  await tap(page, "correct");
  await expect(page.getByTestId("near-miss")).toBeHidden();
  await expect(page.getByTestId("guess")).toContainText("Cavaleira Rúnica ganhou conjuração");
  await expect(page.getByTestId("field-spell-level")).toBeVisible();
  await expectTexts(page, { difference: "Classe de Armadura: 17 no papel, 16 pelas regras" });
  await tap(page, "decline", "back");
  await pickFile(page, filledPdf());
  await expect(within(page, "form-dialog warning")).toContainText("será substituída");
  await tap(page, "close", "from-paper", "paper-save");
  await expectTexts(page, { ac: "16" });
  await tap(page, "tab-combat");
  await expect(page.getByTestId("attack-longsword")).toBeVisible();
  await tap(page, "tab-journal");
  await expect(page.getByTestId("pages")).toContainText("Biografia");
});

test("a scan says so, and leads to the paper page", async ({ page }) => {
  await page.goto("/heroes");
  await pickFile(page, formPdf({}));
  await expect(within(page, "import-dialog warning")).toContainText("escaneado");
  await tap(page, "to-paper");
  await expect(page.getByTestId("paper-save")).toBeVisible();
});

test("a pack is imported, looked into, shared, switched off and removed", async ({ page, bridge }) => {
  await page.goto("/heroes");
  await pickFile(page, await readImportFixture("five-tools.json"));
  await expect(page.getByTestId("incoming-pack")).toContainText("2 raças · 1 classe");
  await tap(page, "confirm", "to-forge", "pack", "pack-show");
  await expect(page.getByTestId("brew").filter({ hasText: "Mudwalker" })).toContainText("Regras só em texto");
  await tap(page, "pack");
  expect((await download(page, "pack-export")).name).toBe("tales-of-the-mangrove-taverna.json");
  await tap(page, "pack-on");
  await expect(page.getByTestId("pack")).toContainText("Desligado");
  await tap(page, "pack-remove", "confirmation confirm");
  await expect(page.getByTestId("pack")).toBeHidden();
  expect(await bridge.call("forge_list", {})).toEqual([]);
});

test("a pasted stat block becomes a creature whose attacks roll", async ({ page, bridge }) => {
  await page.goto("/forge");
  await tap(page, "new-creature", "paste");
  await page.getByTestId("stat-block-text").fill("Um monstro bem grande");
  await tap(page, "confirm");
  await expect(within(page, "paste-dialog warning")).toContainText("Não encontrei");
  await page.getByTestId("stat-block-text").fill((await readImportFixture("stat-block-pt.txt")).buffer.toString());
  await tap(page, "confirm");
  await expect(page.getByTestId("field-name")).toHaveValue("Boitatá Ancião");
  await tap(page, "forge");
  await expect(page.getByTestId("brew")).toContainText("Boitatá Ancião");
  await page.goto("/compendium");
  await page.getByTestId("search").fill("boitata");
  await page.getByTestId(/^found-creature-hb/).click();
  await bridge.loadDice(10, 1, 1, 1, 1);
  await tap(page, "ability-2 use");
  await expect(page.getByTestId("wild-total").first()).toHaveText("19");
});

test("searches know other translations, items as people write them, and near misses", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  await page.goto("/compendium");
  await page.getByTestId("search").fill("Raio Místico");
  await expect(page.getByTestId("found-spell-eldritch-blast")).toBeVisible();
  await page.getByTestId("search").fill("bola de fgo");
  await expectTexts(page, { meant: "Você quis dizer Bola de Fogo?" });

  await page.goto(`/heroes/${hero}/inventory`);
  await tap(page, "add-item");
  await within(page, "wares", "search").fill("2 adagas +1");
  await expectTexts(page, { "as-read": "Adaga +1 × 2" });
  await tap(page, "as-read", "take");
  const names = async (): Promise<string[]> =>
    (await bridge.call("hero_get", { hero })).sheet.inventory.containers.flatMap((it) =>
      it.items.map((item) => item.entry.name.pt),
    );
  await expect.poll(names).toContain("Adaga +1");

  const id = await addJournalPage(bridge, hero, { kind: "quest", title: "O poço" });
  await page.goto(`/heroes/${hero}/journal/${id}`);
  await page.getByTestId("section-treasure").fill("cimitara\n30 PP");
  await tap(page, "take-meant");
  await expect.poll(names).toContain("Cimitarra");
  const inEnglish = await bridge.call("journal_open", { hero, page: id, language: "en" });
  expect(inEnglish.loot[1]?.find).toMatchObject({ coins: { sp: 30, pp: 0 } });
});
