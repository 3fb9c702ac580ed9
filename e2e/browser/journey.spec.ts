import { expect, test } from "../support/fixtures";
import { expectTexts } from "../support/player";
import { dragToDock, takeDamage } from "../support/sheet";

test.use({ guest: false });

test("a new player creates a hero, equips it, rolls, and finds it all again after a kill @both", async ({
  page,
  bridge,
  hasTouch,
  allowedErrors,
}) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Entrar na taverna" }).click();
  await page.getByRole("button", { name: "Entrar como convidado" }).click();
  await page.getByRole("link", { name: "Forjar novo herói" }).click();
  await page.getByLabel("Nome do herói").fill("Bruna Ferrabrás");
  await page.getByRole("radio", { name: /^Acólito/ }).click();
  await page.getByTestId("next").click();
  await page.getByRole("radio", { name: /^Humano/ }).click();
  await page.getByTestId("next").click();
  await page.getByRole("radio", { name: /^Guerreiro/ }).click();
  for (const chapter of ["Atributos", "Perícias", "Equipamento"]) {
    await page.getByTestId("next").filter({ hasText: chapter }).click();
  }
  await page.getByRole("checkbox", { name: "Escudo" }).click();
  await page.getByTestId("next").click();
  await page.getByRole("button", { name: "Forjar herói" }).click();
  await page.getByRole("button", { name: "Para a mesa" }).click();
  await expectTexts(page, { ac: "16", hp: "12", initiative: "+2", speed: "9 m", "passive-perception": "13" });

  await page.getByRole("link", { name: "Inventário" }).click();
  const drop = await dragToDock(page, hasTouch, "shield", "equipped");
  await expect(page.getByTestId("dock").getByTestId("change").filter({ visible: true })).toHaveText("CA 16 → 18 ▲");
  await expectTexts(page, { ac: "16" });
  await drop();
  await expect(page.getByTestId("vault-equipped").getByTestId("item-shield")).toBeVisible();
  await expect(page.getByRole("dialog")).toBeHidden();

  await page.getByRole("link", { name: "Combate" }).click();
  await page.getByTestId("ac").click();
  await expect(page.getByTestId("term")).toHaveText(["16 Cota de malha", "+2 Escudo"]);
  await page.getByTestId("close").click();
  await takeDamage(page, 7);
  await expect(page.getByTestId("toast")).toContainText("7 de dano · PV 12 → 5");
  await page.getByTestId("toast").getByRole("button", { name: "Desfazer" }).click();
  await expectTexts(page, { ac: "18", hp: "12" });

  await bridge.loadDice(14);
  await page.getByTestId("attack-longsword").getByTestId("hit").click();
  await expectTexts(page, { "roll-total": "19" });

  allowedErrors.push(/net::ERR_/);
  await bridge.restart();
  await page.reload();
  await expectTexts(page, { "hero-name": "Bruna Ferrabrás", ac: "18", rolled: "Espada longa Jogada de ataque 19" });
  await page.getByTestId("menu").click();
  await page.getByTestId("history").click();
  await expect(page.getByTestId("step")).toHaveText(["Desfeito · 7 de dano", "Escudo · em uso"]);
});
