import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { expectTexts, restart, tap, tapFast } from "../support/player";

test.use({ guest: false });
test.beforeEach(async ({ page }) => {
  await page.goto("/");
  await tap(page, "door-arena");
});

async function compute(page: Page, wins: string, losses: string): Promise<void> {
  await page.getByTestId("arena-wins").fill(wins);
  await page.getByTestId("arena-losses").fill(losses);
  await page.getByRole("button", { name: "Descobrir Nível do Herói" }).click();
}

async function expectRank(page: Page, balance: number, rank: string): Promise<void> {
  const text = `O Herói tem de saldo de ${balance} está no nível de ${rank}`;
  await expect(page.locator("#resultado-texto")).toHaveText(text);
}

test("the rank is computed on load, and each rank has its own portrait and description", async ({ page }) => {
  await expectRank(page, 0, "Ferro");
  const [icon, pictures] = [page.locator("#icone-nivel"), new Set<string>()];
  for (const [balance, rank, creature, description] of [
    [-3, "Ferro", "Lobo", /sozinho/],
    [11, "Bronze", "Anão de armadura", /teimosia/],
    [50, "Prata", "Bruxa", /ocultas/],
    [51, "Ouro", "Cavaleiro de armadura e escudo", /honra.*disciplina/],
    [90, "Diamante", "Gigante com cajado", /natureza/],
    [100, "Lendário", "Elfo", /sabedoria.*magia/],
    [101, "Imortal", "Dragão", /ancestral.*supremo/],
  ] as const) {
    await compute(page, String(balance + 4), "4");
    await expectRank(page, balance, rank);
    await expect(icon).toHaveAccessibleName(creature);
    await expect(icon).toHaveJSProperty("naturalWidth", 48);
    await expect(page.getByTestId("arena-line")).toHaveText(description);
    pictures.add((await (await page.request.get((await icon.getAttribute("src")) ?? "")).body()).toString("hex"));
  }
  expect(pictures.size).toBe(7);
  await expect(icon).toHaveCSS("image-rendering", "pixelated");
});

test("a switch ranks by wins alone", async ({ page }) => {
  await compute(page, "60", "45");
  await expectRank(page, 15, "Bronze");
  await page.getByRole("switch").click();
  await expectRank(page, 15, "Ouro");
  await expect(page.getByRole("switch")).toBeChecked();
});

test("quick taps add to what is typed, are saved, and are undone one by one @both", async ({ page, bridge }) => {
  await page.getByTestId("arena-wins").fill("7");
  await tapFast(page.getByRole("button", { name: "+ vitória" }), 5);
  await page.getByRole("button", { name: "+ derrota" }).click();
  await expectRank(page, 11, "Bronze");
  await expectTexts(page, { "arena-next": "Faltam 10 vitórias para Prata." });
  await restart(page, bridge);
  await expect(page.getByTestId("arena-wins")).toHaveValue("12");
  await tap(page, "undo", "undo", "undo");
  await expectRank(page, 10, "Ferro");
  await expectTexts(page, { "arena-next": "Falta 1 vitória para Bronze." });
  const ladder = ["Imortal 101 ou mais", "Lendário 91–100", "Diamante 81–90", "Ouro 51–80", "Prata 21–50"];
  await expect(page.getByRole("listitem")).toHaveText([...ladder, "Bronze 11–20", "Ferro até 10"]);
  await expect(page.locator("li[aria-current]")).toContainText("Ferro");
});

test("bad input shows a message at its field, and a blank crest", async ({ page }) => {
  for (const [typed, message] of [
    ["", "Digite um número."],
    ["-2", "Não pode ser negativo."],
    ["2,5", "Use um número inteiro."],
    ["99999999999", "O máximo é 1.000.000."],
  ] as const) {
    await compute(page, "5", typed);
    await expect(page.getByTestId("arena-losses")).toHaveAccessibleDescription(message);
    await expect(page.getByTestId("arena-losses")).toHaveValue(typed);
    await expect(page.locator("#icone-nivel")).toHaveAccessibleName("Brasão liso");
    await expect(page.locator("#icone-nivel")).toHaveJSProperty("naturalWidth", 48);
    await expect(page.locator("#resultado-texto")).toBeEmpty();
  }
  await compute(page, "1.200", " 3 ");
  await expectRank(page, 1197, "Imortal");
});

test("the Arena's buttons react to hover and press, and it has its own fonts @desktop", async ({ page }) => {
  const button = page.getByTestId("arena-compute");
  await expect(button).toHaveCSS("font-family", /Cinzel/);
  await expect(page.getByTestId("arena-line")).toHaveCSS("font-family", /MedievalSharp/);
  await button.hover();
  await expect(button).toHaveCSS("filter", /brightness/);
  await page.mouse.down();
  await expect(button).toHaveCSS("transform", "matrix(1, 0, 0, 1, 0, 3)");
});
