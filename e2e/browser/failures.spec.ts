import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "../support/fixtures";
import { expectTexts } from "../support/player";
import { takeDamage, typeAmount } from "../support/sheet";

test("a refused amount says why, and stays typed", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/combat`);
  await page.getByTestId("damage").click();
  for (const typed of ["12345", "1,5", "-3"]) {
    await page.getByTestId("amount").fill(typed);
    await page.getByTestId("apply").click();
    await expect(page.getByTestId("keypad").getByRole("alert")).toHaveText("Use um número inteiro de 1 a 9999.");
    await expect(page.getByTestId("amount")).toHaveValue(typed);
  }
  await expectTexts(page, { hp: "12" });
});

test("while the backend is down, a typed amount is kept until it can be applied", async ({
  page,
  bridge,
  allowedErrors,
}) => {
  allowedErrors.push(/net::ERR_/);
  await page.goto(`/heroes/${await bridge.createHero()}/combat`);
  await typeAmount(page, "damage", 7);
  await bridge.kill();
  await page.getByTestId("apply").click();
  await expect(page.getByTestId("keypad").getByRole("alert")).toContainText("A Taverna não respondeu.");
  await bridge.start();
  await page.getByTestId("apply").click();
  await expectTexts(page, { hp: "5" });
  await expect(page.getByTestId("failure")).toHaveCount(0);
});

test("an action whose response is lost is applied once", async ({ page, bridge, allowedErrors }) => {
  allowedErrors.push(/net::ERR_/);
  const hero = await bridge.createHero();
  await page.goto(`/heroes/${hero}/combat`);
  await page.route("/api/hero_act", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await takeDamage(page, 5);
  expect((await bridge.call("hero_get", { hero })).sheet.hit_points.current).toBe(7);
});

test("a panic shows the reload screen, and is logged @both", async ({ page, bridge, allowedErrors }) => {
  allowedErrors.push(/^a crash: .*panicked/, /unreachable/);
  await page.goto(`/heroes/${await bridge.createHero()}/combat`);
  await takeDamage(page, 5);
  await page.getByTestId("menu").click();
  await page.getByTestId("history").click();
  await expect(page.getByTestId("step")).toBeVisible();
  // Yew panics when the page fails to create an element.
  await page.evaluate(() => {
    document.createElement = Node.prototype.cloneNode = () => {
      throw new Error("no more elements");
    };
  });
  await page.getByTestId("history-undo").click();
  await page.evaluate(() => document.querySelector<HTMLElement>("[data-testid=tab-sheet]")?.click());
  await expect(page.getByRole("alert")).toContainText("A vela apagou");
  await expect.poll(() => readFile(join(bridge.folder, "logs/taverna_rCURRENT.log"), "utf8")).toContain("UI crashed");
  await page.getByRole("button", { name: "Recarregar" }).click();
  await expectTexts(page, { "hero-name": "Bruna Ferrabrás" });
});

test.describe("in English", () => {
  test.use({ locale: "en-GB" });

  test("wasm that does not load shows the reload screen", async ({ page, allowedErrors }) => {
    allowedErrors.push(/net::ERR_/, /^a crash/);
    await page.route("/app_bg.wasm", (route) => route.abort());
    await page.goto("/");
    await expect(page.getByRole("alert")).toContainText("The candle went out");
  });

  test("a fight needs no other part of the wasm, and a part that does not load can be reloaded", async ({
    page,
    bridge,
    allowedErrors,
  }) => {
    allowedErrors.push(/net::ERR_/, /Failed to fetch/, /^a crash/, /unreachable/);
    await page.route(/(?<!app_bg)\.wasm$/, (route) => route.abort());
    await page.goto(`/heroes/${await bridge.createHero()}/combat`);
    await takeDamage(page, 5);
    await expectTexts(page, { hp: "7" });
    await page.getByTestId("tab-inventory").click();
    await expect(page.getByRole("alert")).toContainText("The candle went out");
    await page.unrouteAll();
    await page.getByRole("button", { name: "Reload" }).click();
    await expect(page.getByTestId("add-item")).toBeVisible();
  });
});

test("the page for an unknown address or hero links back @both", async ({ page }) => {
  for (const path of ["/cellar", "/heroes/7/combat"]) {
    await page.goto(path);
    await page.getByRole("link", { name: "Voltar à taverna" }).click();
    await expect(page.getByTestId("enter")).toBeVisible();
  }
  await page.goto("/heroes/00000000-0000-4000-8000-000000000000/combat");
  await expect(page.getByText("Este herói não está nesta conta, ou foi para a lixeira.")).toBeVisible();
  await page.getByRole("link", { name: "Voltar" }).click();
  await expect(page.getByTestId("new-hero")).toBeVisible();
});
