// These tests cover buying, using, selling and discarding items, and the purse.

import { expect, test } from "../support/fixtures";
import { expectTexts, tap, within } from "../support/player";
import { expectRoll } from "../support/sheet";

test("arrows are found in either language, and bought by the bundle with change", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/inventory`);
  await tap(page, "add-item");
  for (const typed of ["FLECHA", "arrow"]) {
    await within(page, "wares", "search").fill(typed);
    await expect(page.getByTestId("ware-arrow")).toHaveText(/Flecha × 20.*1 PO/);
  }
  await within(page, "wares", "search").fill("");
  await page.getByTestId("filter-category").selectOption({ label: "Munição" });
  await page.getByTestId("filter-rarity").selectOption({ label: "Sem magia" });
  await expect(page.locator("[data-testid^=ware-]")).toHaveCount(4);
  await tap(page, "ware-arrow");
  await page.getByTestId("count").getByRole("textbox").fill("30");
  // Thirty arrows cost 1.5 gp and weigh 0.75 kg. The change leaves three more coins to carry.
  await expect(within(page, "on-buy change")).toHaveText(["Ouro 15 → 13", "Prata 0 → 5", "Carga 68,65 kg → 69,43 kg"]);
  await expect(within(page, "on-take change")).toHaveText(["Carga 68,65 kg → 69,4 kg"]);
  await page.getByTestId("buy").dblclick();
  await expect(page.getByTestId("wares").getByRole("status")).toContainText("Comprou");
  await tap(page, "done");
  await expectTexts(page, { "purse-gp": "13" });
  await expect(page.getByTestId("item-arrow").locator("em")).toHaveText("30");
});

test("a magic weapon is made from the chosen base weapon, and has a typed price", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/inventory`);
  await tap(page, "add-item");
  await within(page, "wares", "search").fill("arma +1");
  await tap(page, "ware-weapon-1");
  await page.getByTestId("made-of").selectOption({ label: "Rapieira" });
  await expect(page.getByTestId("buy")).toBeDisabled();
  await page.getByTestId("price").fill("1.000");
  await tap(page, "buy");
  await expect(within(page, "ware-dialog", "failure")).toBeVisible();
  await tap(page, "take", "done", "item-weapon-1");
  await expect(page.getByTestId("item-dialog")).toHaveAccessibleName("Rapieira +1");
  await expect(page.getByTestId("compared")).toHaveText(["1d8+5 Dano 1d8+6 ▲", "+5 Acerto +6 ▲"]);
});

test("selling pays half the price, and discarding can be undone", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/inventory`);
  await tap(page, "item-shield", "sell", "trade");
  await expectTexts(page, { "purse-gp": "20" });
  await tap(page, "item-torch", "discard", "trade");
  await expect(page.getByTestId("item-torch")).toBeHidden();
  await page.getByTestId("toast").getByRole("button", { name: "Desfazer" }).click();
  await expect(page.getByTestId("item-torch").locator("em")).toHaveText("10");
});

test("a potion is drunk from the backpack, and a wand's charges are spent", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  await bridge.giveItem(hero, "potion-of-healing-common", 2);
  await bridge.act(hero, { type: "move-item", item: await bridge.giveItem(hero, "wand-of-secrets"), to: "equipped" });
  await bridge.act(hero, { type: "damage", amount: 11, kind: null });
  await page.goto(`/heroes/${hero}/inventory`);
  await tap(page, "item-potion-of-healing-common");
  await expect(page.getByTestId("change").first()).toHaveText("PV 1 → 5 a 11 ▲");
  await bridge.loadDice(3, 4);
  await tap(page, "use");
  await expectRoll(page, 9);
  await expect(page.getByTestId("item-potion-of-healing-common").locator("em")).toBeHidden();
  await tap(page, "item-wand-of-secrets", "use", "item-wand-of-secrets");
  await expect(page.getByTestId("charges").getByRole("img")).toHaveAccessibleName(/2 de 3/);
  await tap(page, "close", "tab-combat");
  await expectTexts(page, { hp: "10" });
});

test("coins are paid with change, received, consolidated and stowed", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/inventory`);
  await tap(page, "purse-gp", "coin-cp");
  await page.getByTestId("amount").fill("7");
  await expect(page.getByTestId("change")).toContainText(["Ouro 15 → 14", "Prata 0 → 9", "Cobre 0 → 3"]);
  await tap(page, "apply", "purse-gp", "coin-sp", "coins-in");
  await page.getByTestId("amount").fill("1.001");
  await tap(page, "apply", "purse-gp", "consolidate");
  await expectTexts(page, { "coin-gp": "115 Ouro", "coin-sp": "0 Prata", "coin-cp": "3 Cobre" });
  await tap(page, "close", "item-backpack", "bag-coins");
  await page.getByTestId("amount").fill("100");
  await tap(page, "apply");
  await expectTexts(page, { "purse-gp": "15" });
});

test("a fourth attunement is refused, until one ends @both", async ({ page, bridge, hasTouch }) => {
  const hero = await bridge.createHero();
  for (const item of ["cloak-of-protection", "amulet-of-health", "boots-of-speed"])
    await bridge.act(hero, { type: "attune", item: await bridge.giveItem(hero, item), attuned: true });
  await bridge.giveItem(hero, "ring-of-protection");
  await page.goto(`/heroes/${hero}/inventory`);
  const ring = page.getByTestId("item-ring-of-protection");
  await (hasTouch ? ring.tap() : ring.click());
  await expect(page.getByTestId("warning")).toHaveText([/só funciona com sintonia/, /três/]);
  await tap(page, "attune");
  await expect(within(page, "item-dialog", "failure")).toContainText("três");
  await tap(page, "move-equipped");
  await expectTexts(page, { attuned: "3/3", ac: "16" });
  await tap(page, "gems", "attune-boots-of-speed", "attune-ring-of-protection");
  await expectTexts(page, { attuned: "3/3", ac: "17" });
});

test("a note is kept and searched, and a favourite sorts first and shows on the Dice tab", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/inventory`);
  const names = page.getByTestId("vault-backpack").locator(".item-name");
  await tap(page, "item-torch", "favour");
  await page.getByTestId("note").fill("Da <i>Capitã</i>");
  await page.keyboard.press("Escape");
  await page.getByTestId("search").fill("capita");
  await expect(names).toHaveText(["Tocha"]);
  await page.getByTestId("search").fill("");
  await tap(page, "sort", "by-weight");
  // The ten rations, at 2 lb each, are the heaviest stack.
  await expect(names.nth(1)).toHaveText("Ração");
  await expect(names.first()).toHaveText("Tocha");
  await page.reload();
  await tap(page, "tab-table", "item-torch");
  await expect(page.getByTestId("note")).toHaveValue("Da <i>Capitã</i>");
});

test("a note is stored at a pause in the typing", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/inventory`);
  await tap(page, "item-torch");
  const stored = page.waitForResponse((response) => response.request().postData()?.includes("note-item") ?? false);
  await page.getByTestId("note").fill("Molhada");
  await stored;
  await page.reload();
  await tap(page, "item-torch");
  await expect(page.getByTestId("note")).toHaveValue("Molhada");
});

test("an item for other classes says which, and its fix ends the attunement", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  const item = await bridge.giveItem(hero, "staff-of-healing");
  await bridge.act(hero, { type: "attune", item, attuned: true });
  await bridge.act(hero, { type: "move-item", item, to: "equipped" });
  await page.goto(`/heroes/${hero}/sheet`);
  const problem = page.getByText("Cajado de Cura é para Bardo / Clérigo / Druida");
  await expect(problem).toBeVisible();
  await page.getByRole("button", { name: "Desfazer a sintonia" }).click();
  await expect(problem).toBeHidden();
});
