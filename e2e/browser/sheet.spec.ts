import { expect, test } from "../support/fixtures";
import { expectTexts, tap, tapFast } from "../support/player";
import { takeDamage, typeAmount } from "../support/sheet";

const BARBARIAN = { race: "hill-dwarf", class: "barbarian" };

test("every vital figure opens a list of its terms", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero(BARBARIAN)}/combat`);
  const explanations = {
    ac: ["10 Defesa sem Armadura", "+1 Destreza", "+3 Constituição", "11 Sem armadura · vale o melhor"],
    hp: ["12 Nível 1: dado de vida de Bárbaro", "+3 Constituição", "+1 Tenacidade Anã"],
    initiative: ["+1 Destreza"],
    speed: ["7,5 m Anão"],
    "passive-perception": ["10 Base dos valores passivos", "+1 Sabedoria"],
    proficiency: ["2 Pelo nível"],
  };
  for (const [id, terms] of Object.entries(explanations)) {
    await page.getByTestId(id).click();
    await expect(page.getByTestId("term")).toHaveText(terms);
    await page.keyboard.press("Escape");
    await expect(page.locator("button:focus").getByTestId(id)).toBeVisible();
  }
});

test("damage and healing are previewed, and can be undone and redone @both", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/combat`);
  await typeAmount(page, "damage", 95);
  await page.getByRole("button", { name: "Apagar" }).click();
  await expectTexts(page, { change: "PV 12 → 3 ▼" });
  await page.getByTestId("apply").dblclick();
  await expectTexts(page, { hp: "3" });

  await page.getByTestId("heal").click();
  await page.keyboard.type("40");
  await expectTexts(page, { change: "PV 3 → 12 ▲" });
  await page.keyboard.press("Enter");
  await page.getByTestId("toast").getByRole("button", { name: "Desfazer" }).click();
  await expectTexts(page, { hp: "3" });
  await page.getByTestId("toast").getByRole("button", { name: "Refazer" }).click();
  await expectTexts(page, { hp: "12" });
});

test("quick taps all count, in order", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  for (let count = 0; count < 11; count++) await bridge.act(hero, { type: "damage", amount: 1, kind: null });
  await page.goto(`/heroes/${hero}/combat`);
  await expectTexts(page, { hp: "1" });
  await tapFast(page.getByTestId("undo"), 10);
  await expectTexts(page, { hp: "11" });
});

test("a critical hit offers doubled dice, and a fumble none", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/combat`);
  await bridge.loadDice(20, 3, 8, 1);
  await page.getByTestId("attack-longsword").getByTestId("hit").click();
  await expectTexts(page, { verdict: "Acerto crítico", "roll-total": "25", "roll-damage": "Rolar dano 2d8+5" });
  await page.getByTestId("roll-damage").click();
  await expect(page.getByTestId("roll-part")).toHaveText(["Espada longa 11", "FOR +3", "Duelismo +2"]);
  await expectTexts(page, { "roll-total": "16" });
  await page.getByRole("button", { name: "Continuar" }).click();

  await page.getByTestId("attack-longsword").getByTestId("hit").click();
  await expectTexts(page, { verdict: "Errou feio" });
  await expect(page.getByTestId("roll-damage")).toBeHidden();
});

test("noisy armor rolls Stealth with disadvantage, and says why", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/sheet`);
  await bridge.loadDice(17, 6);
  await page.getByTestId("skill-stealth").click();
  await expectTexts(page, { "roll-total": "8", edge: "Desvantagem · Cota de malha" });
  await expect(page.getByRole("img", { name: "d20: 17, descartado" })).toBeVisible();
});

test("Second Wind shows its range, heals, and runs out", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/combat`);
  await takeDamage(page, 11);
  await page.getByTestId("resource-second-wind").click();
  await expectTexts(page, { use: "Usar1d10+1" });
  await expect(page.getByTestId("change")).toHaveText(["PV 1 → 3 a 12 ▲", "Recuperar o Fôlego Usos 1 → 0 ▼"]);
  await bridge.loadDice(6);
  await page.getByTestId("use").click();
  await page.getByRole("button", { name: "Continuar" }).click();
  await expectTexts(page, { hp: "8" });
  await page.getByTestId("resource-second-wind").click();
  await expect(page.getByTestId("resource-dialog")).toContainText("Não resta nenhum uso.");
  await page.getByTestId("regain").click();
  await expect(page.getByTestId("use")).toBeVisible();
});

test("a hero at 0 rolls death saves, dies, and can be brought back", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/combat`);
  await typeAmount(page, "damage", 12);
  await expectTexts(page, { warning: "O herói cai inconsciente." });
  await page.getByTestId("apply").click();
  await bridge.loadDice(12, 1, 9);
  for (const count of ["Sucessos: 0 · Falhas: 0", "Sucessos: 1 · Falhas: 0", "Sucessos: 1 · Falhas: 2"]) {
    await expectTexts(page, { "death-saves": count });
    await page.getByTestId("death-save").click();
    await page.getByRole("button", { name: "Continuar" }).click();
  }
  await page.getByTestId("revive").click();
  await expectTexts(page, { hp: "1" });
});

test("a rage adds damage and halves slashing damage, until it ends", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero(BARBARIAN)}/combat`);
  const damage = page.getByTestId("attack-greataxe").getByTestId("harm");
  await page.getByTestId("resource-rage").click();
  await page.getByTestId("use").click();
  await expect(damage).toHaveText("1d12+4");
  await typeAmount(page, "damage", 9);
  await page.getByRole("radio", { name: "Cortante" }).click();
  await page.getByTestId("apply").click();
  await expectTexts(page, { hp: "12" });
  await tap(page, "state-raging end");
  await expect(damage).toHaveText("1d12+2");
});
