import { finishHero, openChapter, openPicker, portraitFile, startHero } from "../support/creator";
import { expect, test } from "../support/fixtures";
import { expectNoLayoutProblems } from "../support/layout";
import { choose, expectTexts, tap } from "../support/player";

// Each hero takes the suggestions: the standard array in the class's order, the first option of each gear choice, and a
// shield if a hand is free.
for (const [race, className, background, lineage, ac, hp] of [
  // AC is 10 + DEX 1 + CON 2, and hit points are 12 + 2.
  ["half-orc", "barbarian", "gold-panner", "Meio-Orc · Bárbaro 1", "13", "14"],
  // AC is leather 11 + 2, and hit points are 8 + 1.
  ["tiefling", "bard", "verse-duelist", "Tiefling · Bardo 1", "13", "9"],
  // AC is scale mail 14 + 1 + shield, and hit points are 8 + 3 + 1.
  ["hill-dwarf", "cleric", "acolyte", "Anão da Colina · Clérigo 1", "17", "12"],
  // AC is leather 11 + 1 + shield, and hit points are 8 + 2.
  ["rock-gnome", "druid", "folk-blesser", "Gnomo das Rochas · Druida 1", "14", "10"],
  // AC is chain mail 16 + shield, and hit points are 10 + 2.
  ["human", "fighter", "mule-drover", "Humano · Guerreiro 1", "18", "12"],
  // AC is 10 + DEX 3 + WIS 2, and hit points are 8 + 1.
  ["lightfoot-halfling", "monk", "bell-ringer", "Halfling Pés-Leves · Monge 1", "15", "9"],
  // AC is chain mail 16 + shield, and hit points are 10 + 1.
  ["dragonborn", "paladin", "custom", "Draconato · Paladino 1", "18", "11"],
  // AC is scale mail 14 + 2, and hit points are 10 + 1.
  ["high-elf", "ranger", "river-pilot", "Alto Elfo · Patrulheiro 1", "16", "11"],
  // AC is leather 11 + 3, and hit points are 8 + 2.
  ["lightfoot-halfling", "rogue", "festival-masker", "Halfling Pés-Leves · Ladino 1", "14", "10"],
  // AC is Draconic Resilience 13 + 2, and hit points are 6 + 2 + 1.
  ["half-elf", "sorcerer", "street-cook", "Meio-Elfo · Feiticeiro 1", "15", "9"],
  // AC is leather 11 + 1, and hit points are 8 + 2.
  ["tiefling", "warlock", "chapbook-printer", "Tiefling · Bruxo 1", "12", "10"],
  // AC is 10 + 2, and hit points are 6 + 2.
  ["high-elf", "wizard", "acolyte", "Alto Elfo · Mago 1", "12", "8"],
] as const) {
  test(`a ${race} ${className} is created with no choice left open`, async ({ page }) => {
    await startHero(page, "Teste", background, race, className);
    for (const chapter of ["Atributos", "Perícias", "Equipamento", "Despertar"]) {
      await expectNoLayoutProblems(page);
      await page.getByTestId("next").filter({ hasText: chapter }).click();
    }
    await tap(page, "forge", "play");
    await expectTexts(page, { lineage, ac, hp });
    await tap(page, "tab-sheet");
    await expect(page.getByTestId("personality")).toBeVisible();
    await expect(page.getByTestId("warning")).toHaveCount(0);
  });
}

test.describe("at a first launch", () => {
  test.use({ guest: false });

  test("six taps create a new hero", async ({ page }) => {
    await page.goto("/");
    await tap(page, "enter", "guest", "new-hero", "choose-all", "forge", "play");
    await expectTexts(page, { proficiency: "+2" });
    await expect(page.getByTestId("hit").first()).toBeEnabled();
  });
});

test("a hill dwarf barbarian is created with the player's own choices @both", async ({ page }) => {
  await page.goto("/heroes/new");
  await expect(page.getByTestId("ruleset-2014")).toBeChecked();
  await expectTexts(page, { next: "Falta o nome" });
  await tap(page, "next");
  await expect(page.getByTestId("name")).toBeFocused();
  await page.getByTestId("name").pressSequentially("Benedita Rocha");
  await choose(page, "gender-feminine", "background-acolyte", "alignment-chaotic-good");
  await page.getByTestId("flaws").fill("Ronca <b>alto</b>.");
  await tap(page, "idea-ideals");
  await expect(page.getByTestId("ideals")).not.toHaveValue("");
  await page.getByTestId("name").press("Enter");
  await choose(page, "race-hill-dwarf");
  await openChapter(page, "path");
  await expect(page.getByTestId("class-barbarian").getByTestId("deltas")).toContainText("PV 0 → 16");
  await choose(page, "class-barbarian");

  await openChapter(page, "abilities");
  await page.getByTestId("score-con").getByTestId("value-15").click();
  await expect(page.getByTestId("score")).toHaveText(["14", "13", "17", "8", "13", "10"]);

  await openChapter(page, "skills");
  await tap(page, "option-survival");
  await expectTexts(page, { next: "Falta escolher" });
  await choose(page, "option-perception");
  await expect(page.getByTestId("trained").filter({ hasText: "Religião" })).toHaveText("Religião Acólito +1");

  await openChapter(page, "gear");
  await choose(page, "option-martial");
  await tap(page, "unfold");
  await page.getByTestId("search").fill("GREATSWORD");
  await tap(page, "option-greatsword");
  await openChapter(page, "awakening");
  await page.getByTestId("forge").dblclick();
  await tap(page, "play");

  // AC is 10 + 1 + 3, hit points are 12 + 3 + 1, and passive Perception is 10 + 1 + 2.
  await expectTexts(page, { ac: "14", hp: "16", speed: "7,5 m", "passive-perception": "13", proficiency: "+2" });
  await expect(page.getByTestId("attack-greatsword").getByTestId("harm")).toHaveText("2d6+2");
  await tap(page, "tab-sheet");
  await expect(page.getByTestId("personality")).toContainText(/Acólita\s*Caótica e Boa.*Ronca <b>alto<\/b>\./);
  await page.goto("/heroes");
  await expect(page.getByTestId("lineage")).toHaveText(["Anã da Colina · Bárbara 1"]);
});

test("the draft survives a kill, and the last chapter links to the missing choices @both", async ({
  page,
  bridge,
  allowedErrors,
}) => {
  allowedErrors.push(/net::ERR_/);
  await page.goto("/heroes/new");
  await page.getByTestId("name").fill("Maíra");
  await openChapter(page, "awakening");
  await expect(page.getByTestId("forge")).toBeDisabled();
  await bridge.restart();
  await page.reload();
  await expect(page.getByRole("heading", { name: "Maíra" }).first()).toBeVisible();
  await expect(page.getByTestId(/^open-/)).toHaveText(["Falta o antecedente", "Escolha a raça", "Escolha a classe"]);
  await tap(page, "open-path");
  await page.getByTestId("class-barbarian").press("ArrowRight");
  await expect(page.getByTestId("class-bard")).toBeChecked();
});

test("a hovered card is previewed, and a button leads to the previous chapter @desktop", async ({ page }) => {
  await startHero(page, "Bruna", "acolyte", "human", "fighter");
  await page.getByTestId("class-wizard").hover();
  await expect(page.locator(".stage h2")).toHaveText("Mago");
  await expect(page.getByTestId("class-fighter")).toBeChecked();
  await page.locator(".actionbar").getByRole("button", { name: "Origem" }).click();
  await expect(page.getByTestId("race-human")).toBeChecked();
});

test("going back keeps the picks that fit, lists the rest, and replaces a duplicate skill", async ({ page }) => {
  await startHero(page, "Bruna", "acolyte", "human", "fighter");
  await openChapter(page, "skills");
  await choose(page, "option-history", "option-intimidation");
  await openChapter(page, "path");
  await choose(page, "class-barbarian");
  await expectTexts(page, { lost: "Ficou de fora. Perícias: História" });
  await openChapter(page, "origin");
  await choose(page, "race-half-orc");
  await openChapter(page, "skills");
  await expect(page.getByTestId("option-intimidation")).toBeChecked();
  await expect(page.getByTestId("warning")).toContainText("Intimidação veio em dobro (Meio-Orc + Bárbaro)");
  await openPicker(page, "feature:doubled-proficiency/skills");
  await tap(page, "option-arcana");
  await expect(page.getByTestId("trained").filter({ hasText: "Arcanismo" })).toBeVisible();
});

test("scores are bought, rolled or typed @both", async ({ page, bridge }) => {
  await startHero(page, "Bruna", "acolyte", "human", "fighter");
  await openChapter(page, "abilities");
  const [strength, intelligence] = [page.getByTestId("score-str"), page.getByTestId("score-int")];
  await choose(page, "method-point-buy");
  await expect(intelligence.getByTestId("more")).toBeDisabled();
  await strength.getByTestId("less").click();
  await expectTexts(page, { points: "2" });
  await intelligence.getByTestId("more").click();
  await expectTexts(page, { points: "1" });

  await choose(page, "method-rolled");
  await bridge.loadDice(6, 6, 6, 1, 5, 5, 5, 5, 4, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 1, 2, 3, 6);
  await tap(page, "roll-scores");
  await expect(page.getByRole("img", { name: /descartado/ })).toHaveCount(6);
  await expect(page.getByTestId("score")).toHaveText(["19", "13", "16", "7", "12", "10"]);

  await choose(page, "method-typed");
  await intelligence.getByTestId("typed").fill("99");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("alert").filter({ hasText: "Use um número inteiro de 1 a 30." })).toBeVisible();
  await expect(intelligence.getByTestId("typed")).toHaveAttribute("aria-invalid", "true");
  await intelligence.getByTestId("typed").fill("20");
  await page.keyboard.press("Enter");
  await tap(page, "suggest");
  // A human's +1 stops at 20.
  await expect(page.getByTestId("score")).toHaveText(["20", "16", "19", "10", "13", "12"]);
});

test("starting gold buys gear in the shop", async ({ page }) => {
  await startHero(page, "Bruna", "acolyte", "human", "fighter");
  await openChapter(page, "gear");
  await tap(page, "gear-bought", "open-shop");
  const shop = page.getByTestId("shop");
  await shop.getByTestId("ware-longsword").getByTestId("more").click();
  await tap(page, "shelf-armor");
  await expect(shop.getByTestId("ware-plate-armor").getByTestId("more")).toBeDisabled();
  await page.getByTestId("search").fill("lorica de escamas");
  await shop.getByTestId("ware-scale-mail").getByTestId("more").click();
  await tap(page, "done");
  // The 125 starting gold pays 15 for the sword and 50 for the armor.
  await expectTexts(page, { "gold-left": "60 PO" });
  await finishHero(page);
  await expectTexts(page, { ac: "16" });
  await expect(page.getByTestId("attack-longsword")).toBeVisible();
});

test("a caster's spells and subclass are choices like any other, at any starting level", async ({ page }) => {
  await startHero(page, "Maíra", "acolyte", "tiefling", "sorcerer");
  await expect(page.getByTestId("option-draconic")).toBeChecked();
  await openChapter(page, "awakening");
  await page.getByTestId("level-count").getByTestId("more").dblclick();
  await tap(page, "level-3", "gain-typed");
  await page.getByTestId("gain").fill("6");
  await tap(page, "close", "review-gear");
  await openPicker(page, "feature:spellcasting-sorcerer/spells");
  await choose(page, "option-blur");
  await expect(page.getByTestId("picker").getByTestId("progress")).toHaveText("4 de 4");
  await expectNoLayoutProblems(page);
  await tap(page, "done");
  await expect(page.getByTestId("picked-blur")).toBeVisible();
  await finishHero(page);
  // Hit points are 6 + 4 + 6, plus 2 + 1 a level.
  await expectTexts(page, { lineage: "Tiefling · Feiticeiro 3", hp: "25" });
  await tap(page, "ac");
  await expect(page.getByTestId("term").first()).toHaveText("13 Resiliência Dracônica");
});

test("one chapter can be chosen at random, and that can be undone", async ({ page }) => {
  await startHero(page, "Bruna", "acolyte", "human", "fighter");
  await tap(page, "whims", "choose-chapter");
  await expect(page.getByTestId("class-fighter")).not.toBeChecked();
  await page.getByTestId("toast").getByRole("button").click();
  await expect(page.getByTestId("class-fighter")).toBeChecked();
  await tap(page, "whims", "restart");
  await expect(page.getByTestId("name")).toHaveValue("");
  const idea = page.getByTestId("name-idea").first();
  await idea.click();
  await expect(page.getByTestId("name")).toHaveValue(await idea.innerText());
});

test("a portrait is resized and shown with the hero, and an oversized file is refused", async ({ page }) => {
  await page.goto("/heroes/new");
  const input = page.getByTestId("portrait");
  await input.setInputFiles({ name: "a.jpg", mimeType: "image/jpeg", buffer: Buffer.alloc(20 * 1024 * 1024 + 1) });
  await expectTexts(page, { failure: "A imagem passa de 20 MB. Escolha uma menor." });
  await input.setInputFiles({ name: "a.jpg", mimeType: "image/jpeg", buffer: Buffer.from("só texto") });
  await expectTexts(page, { failure: "Use uma imagem JPEG, PNG, WebP ou GIF." });
  await input.setInputFiles(await portraitFile(page));
  await expect(page.getByTestId("picture")).toHaveJSProperty("naturalHeight", 768);
  await tap(page, "choose-all", "forge", "play");
  await page.goto("/heroes");
  await expect(page.getByTestId("hero-card").getByTestId("picture")).toHaveJSProperty("naturalWidth", 576);
});

test("a name that is too long is refused at its field, and kept", async ({ page }) => {
  await page.goto("/heroes/new");
  const name = "a".repeat(101);
  await page.getByTestId("name").fill(name);
  await choose(page, "background-acolyte");
  await tap(page, "chapter-origin");
  await expect(page.getByTestId("name")).toBeFocused();
  await expect(page.getByTestId("warning")).toHaveText("O nome pode ter até 100 caracteres.");
  await expect(page.getByTestId("name")).toHaveValue(name);
  await page.getByTestId("name").fill(name.slice(1));
  await tap(page, "next");
  await expect(page.getByTestId("race-human")).toBeVisible();
});

for (const name of ["<img src=x onerror=alert(1)> & João 🐉", "W".repeat(100)]) {
  test(`the name ${name.slice(0, 8)}… stays text and breaks no layout @both`, async ({ page, bridge }) => {
    await bridge.createHero({ name });
    await page.goto("/heroes/new");
    await page.getByTestId("name").fill(name);
    await tap(page, "choose-all");
    await expect(page.getByRole("heading", { name })).toHaveCount(2);
    await expectNoLayoutProblems(page);
    await tap(page, "forge");
    await expect(page.getByTestId("reveal").getByRole("heading")).toHaveText(name);
    await expectNoLayoutProblems(page);
    await tap(page, "play");
    await expectTexts(page, { "hero-name": name });
    await expectNoLayoutProblems(page);
    await tap(page, "back");
    await expect(page.getByRole("heading", { name })).toHaveCount(2);
    await expectNoLayoutProblems(page);
    await page.getByTestId("menu").first().click();
    await expectNoLayoutProblems(page);
    await tap(page, "delete");
    await expect(page.getByTestId("toast")).toContainText(name);
    await tap(page, "bin");
    await expectNoLayoutProblems(page);
  });
}
