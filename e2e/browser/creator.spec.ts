import { begin, open, picture, unfold, wake } from "../support/creator";
import { expect, test } from "../support/fixtures";
import { expectSoundLayout } from "../support/layout";
import { choose, expectFigures, tap } from "../support/player";

// By the suggestions: the standard array dealt for the class, the first gear of each line, and a shield in a free hand.
for (const [race, path, background, lineage, ac, hp] of [
  // 10 + DEX 1 + CON 2; 12 + 2.
  ["half-orc", "barbarian", "gold-panner", "Meio-Orc · Bárbaro 1", "13", "14"],
  // Leather 11 + 2; 8 + 1.
  ["tiefling", "bard", "verse-duelist", "Tiefling · Bardo 1", "13", "9"],
  // Scale 14 + 1 + shield; 8 + 3 + 1.
  ["hill-dwarf", "cleric", "acolyte", "Anão da Colina · Clérigo 1", "17", "12"],
  // Leather 11 + 1 + shield; 8 + 2.
  ["rock-gnome", "druid", "folk-blesser", "Gnomo das Rochas · Druida 1", "14", "10"],
  // Mail 16 + shield; 10 + 2.
  ["human", "fighter", "mule-drover", "Humano · Guerreiro 1", "18", "12"],
  // 10 + DEX 3 + WIS 2; 8 + 1.
  ["lightfoot-halfling", "monk", "bell-ringer", "Halfling Pés-Leves · Monge 1", "15", "9"],
  // Mail 16 + shield; 10 + 1.
  ["dragonborn", "paladin", "custom", "Draconato · Paladino 1", "18", "11"],
  // Scale 14 + 2; 10 + 1.
  ["high-elf", "ranger", "river-pilot", "Alto Elfo · Patrulheiro 1", "16", "11"],
  // Leather 11 + 3; 8 + 2.
  ["lightfoot-halfling", "rogue", "festival-masker", "Halfling Pés-Leves · Ladino 1", "14", "10"],
  // Draconic 13 + 2; 6 + 2 + 1.
  ["half-elf", "sorcerer", "street-cook", "Meio-Elfo · Feiticeiro 1", "15", "9"],
  // Leather 11 + 1; 8 + 2.
  ["tiefling", "warlock", "chapbook-printer", "Tiefling · Bruxo 1", "12", "10"],
  // 10 + 2; 6 + 2.
  ["high-elf", "wizard", "acolyte", "Alto Elfo · Mago 1", "12", "8"],
] as const) {
  test(`a ${race} ${path} wakes with nothing open @phone`, async ({ page }) => {
    await begin(page, "Teste", background, race, path);
    for (const chapter of ["Atributos", "Perícias", "Equipamento", "Despertar"]) {
      await expectSoundLayout(page);
      await page.getByTestId("next").filter({ hasText: chapter }).click();
    }
    await tap(page, "forge", "play");
    await expectFigures(page, { lineage, ac, hp });
    await tap(page, "tab-sheet");
    await expect(page.getByTestId("personality")).toBeVisible();
    await expect(page.getByTestId("warning")).toHaveCount(0);
  });
}

test.describe("at a first launch", () => {
  test.use({ guest: false });

  test("six taps make a hero of one's own", async ({ page }) => {
    await page.goto("/");
    await tap(page, "enter", "guest", "new-hero", "choose-all", "forge", "play");
    await expectFigures(page, { proficiency: "+2" });
    await expect(page.getByTestId("hit").first()).toBeEnabled();
  });
});

test("a hill dwarf barbarian, with choices of the player's own", async ({ page }) => {
  await page.goto("/heroes/new");
  await expect(page.getByText("Regras de 2014")).toBeVisible();
  await expectFigures(page, { next: "Falta o nome" });
  await tap(page, "next");
  await expect(page.getByTestId("name")).toBeFocused();
  await page.getByTestId("name").pressSequentially("Benedita Rocha");
  await choose(page, "gender-feminine", "background-acolyte", "alignment-chaotic-good");
  await page.getByTestId("flaws").fill("Ronca <b>alto</b>.");
  await tap(page, "idea-ideals");
  await expect(page.getByTestId("ideals")).not.toHaveValue("");
  await page.getByTestId("name").press("Enter");
  await choose(page, "race-hill-dwarf");
  await open(page, "path");
  await expect(page.getByTestId("class-barbarian").getByTestId("deltas")).toContainText("PV 0 → 16");
  await choose(page, "class-barbarian");

  await open(page, "abilities");
  await page.getByTestId("score-con").getByTestId("value-15").click();
  await expect(page.getByTestId("score")).toHaveText(["14", "13", "17", "8", "13", "10"]);

  await open(page, "skills");
  await tap(page, "option-survival");
  await expectFigures(page, { next: "Falta escolher" });
  await choose(page, "option-perception");
  await expect(page.getByTestId("trained").filter({ hasText: "Religião" })).toHaveText("Religião Acólito +1");

  await open(page, "gear");
  await choose(page, "option-martial");
  await tap(page, "unfold");
  await page.getByTestId("search").fill("GREATSWORD");
  await tap(page, "option-greatsword");
  await open(page, "awakening");
  await page.getByTestId("forge").dblclick();
  await tap(page, "play");

  // AC 10 + 1 + 3; hit points 12 + 3 + 1; Perception 10 + 1 + 2.
  await expectFigures(page, { ac: "14", hp: "16", speed: "7,5 m", "passive-perception": "13", proficiency: "+2" });
  await expect(page.getByTestId("attack-greatsword").getByTestId("harm")).toHaveText("2d6+2");
  await tap(page, "tab-sheet");
  await expect(page.getByTestId("personality")).toContainText(/Acólita\s*Caótica e Boa.*Ronca <b>alto<\/b>\./);
  await page.goto("/heroes");
  await expect(page.getByTestId("lineage")).toHaveText(["Anã da Colina · Bárbara 1"]);
});

test("the draft survives a kill, and the last chapter leads to what is open", async ({ page, bridge, excused }) => {
  excused.push(/net::ERR_/);
  await page.goto("/heroes/new");
  await page.getByTestId("name").fill("Maíra");
  await open(page, "awakening");
  await expect(page.getByTestId("forge")).toBeDisabled();
  await bridge.restart();
  await page.reload();
  await expect(page.getByRole("heading", { name: "Maíra" }).first()).toBeVisible();
  await expect(page.getByTestId(/^open-/)).toHaveText(["Falta o antecedente", "Escolha a raça", "Escolha a classe"]);
  await tap(page, "open-path");
  await page.getByTestId("class-barbarian").press("ArrowRight");
  await expect(page.getByTestId("class-bard")).toBeChecked();
});

test("going back keeps what fits, says what does not, and replaces a double", async ({ page }) => {
  await begin(page, "Bruna", "acolyte", "human", "fighter");
  await open(page, "skills");
  await choose(page, "option-history", "option-intimidation");
  await open(page, "path");
  await choose(page, "class-barbarian");
  await expectFigures(page, { lost: "Ficou de fora. Perícias: História" });
  await open(page, "origin");
  await choose(page, "race-half-orc");
  await open(page, "skills");
  await expect(page.getByTestId("option-intimidation")).toBeChecked();
  await expect(page.getByTestId("warning")).toContainText("Intimidação veio em dobro (Meio-Orc + Bárbaro)");
  await unfold(page, "feature:doubled-proficiency/skills");
  await tap(page, "option-arcana");
  await expect(page.getByTestId("trained").filter({ hasText: "Arcanismo" })).toBeVisible();
});

test("scores are bought, rolled or typed", async ({ page, bridge }) => {
  await begin(page, "Bruna", "acolyte", "human", "fighter");
  await open(page, "abilities");
  const [strength, wits] = [page.getByTestId("score-str"), page.getByTestId("score-int")];
  await choose(page, "method-point-buy");
  await expect(wits.getByTestId("more")).toBeDisabled();
  await strength.getByTestId("less").click();
  await expectFigures(page, { points: "2" });
  await wits.getByTestId("more").click();
  await expectFigures(page, { points: "1" });

  await choose(page, "method-rolled");
  await bridge.loadDice(6, 6, 6, 1, 5, 5, 5, 5, 4, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 1, 2, 3, 6);
  await tap(page, "roll-scores");
  await expect(page.getByRole("img", { name: /descartado/ })).toHaveCount(6);
  await expect(page.getByTestId("score")).toHaveText(["19", "13", "16", "7", "12", "10"]);

  await choose(page, "method-typed");
  await wits.getByTestId("typed").fill("99");
  await page.keyboard.press("Tab");
  await expect(page.getByTestId("failure")).toHaveText("Use um número inteiro de 1 a 30.");
  await wits.getByTestId("typed").fill("20");
  await page.keyboard.press("Enter");
  await tap(page, "suggest");
  // A human's +1 stops at 20.
  await expect(page.getByTestId("score")).toHaveText(["20", "16", "19", "10", "13", "12"]);
});

test("starting gold buys gear in the shop", async ({ page }) => {
  await begin(page, "Bruna", "acolyte", "human", "fighter");
  await open(page, "gear");
  await tap(page, "gear-bought", "open-shop");
  const shop = page.getByTestId("shop");
  await shop.getByTestId("ware-longsword").getByTestId("more").click();
  await tap(page, "shelf-armor");
  await expect(shop.getByTestId("ware-plate-armor").getByTestId("more")).toBeDisabled();
  await page.getByTestId("search").fill("lorica de escamas");
  await shop.getByTestId("ware-scale-mail").getByTestId("more").click();
  await tap(page, "done");
  // 125 less 15 and 50.
  await expectFigures(page, { "gold-left": "60 PO" });
  await wake(page);
  await expectFigures(page, { ac: "16" });
  await expect(page.getByTestId("attack-longsword")).toBeVisible();
});

test("a caster's spells and subclass are choices like any other, at any starting level", async ({ page }) => {
  await begin(page, "Maíra", "acolyte", "tiefling", "sorcerer");
  await expect(page.getByTestId("option-draconic")).toBeChecked();
  await open(page, "awakening");
  await page.getByTestId("level-count").getByTestId("more").dblclick();
  await tap(page, "level-3", "gain-typed");
  await page.getByTestId("gain").fill("6");
  await tap(page, "close", "review-gear");
  await unfold(page, "feature:spellcasting-sorcerer/spells");
  await choose(page, "option-blur");
  await expect(page.getByTestId("picker").getByTestId("progress")).toHaveText("4 de 4");
  await expectSoundLayout(page);
  await tap(page, "done");
  await expect(page.getByTestId("picked-blur")).toBeVisible();
  await wake(page);
  // 6 + 4 + 6, and 2 + 1 a level.
  await expectFigures(page, { lineage: "Tiefling · Feiticeiro 3", hp: "25" });
  await tap(page, "ac");
  await expect(page.getByTestId("term").first()).toHaveText("13 Resiliência Dracônica");
});

test("one chapter is chosen for the player, and that can be undone", async ({ page }) => {
  await begin(page, "Bruna", "acolyte", "human", "fighter");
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

test("a portrait is resized and follows the hero, and a heavy file is refused", async ({ page }) => {
  await page.goto("/heroes/new");
  const input = page.getByTestId("portrait");
  await input.setInputFiles({ name: "a.jpg", mimeType: "image/jpeg", buffer: Buffer.alloc(20 * 1024 * 1024 + 1) });
  await expectFigures(page, { failure: "A imagem passa de 20 MB. Escolha uma menor." });
  await input.setInputFiles({ name: "a.jpg", mimeType: "image/jpeg", buffer: Buffer.from("só texto") });
  await expectFigures(page, { failure: "Use uma imagem JPEG, PNG, WebP ou GIF." });
  await input.setInputFiles(await picture(page));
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
  test(`the name ${name.slice(0, 8)}… stays text and breaks no layout`, async ({ page, bridge }) => {
    await bridge.forge({ name });
    await page.goto("/heroes/new");
    await page.getByTestId("name").fill(name);
    await tap(page, "choose-all");
    await expect(page.getByRole("heading", { name })).toHaveCount(2);
    await expectSoundLayout(page);
    await tap(page, "forge");
    await expect(page.getByTestId("reveal").getByRole("heading")).toHaveText(name);
    await expectSoundLayout(page);
    await tap(page, "play");
    await expectFigures(page, { "hero-name": name });
    await expectSoundLayout(page);
    await tap(page, "back");
    await expect(page.getByRole("heading", { name })).toHaveCount(2);
    await expectSoundLayout(page);
    await page.getByTestId("menu").first().click();
    await expectSoundLayout(page);
    await tap(page, "delete");
    await expect(page.getByTestId("toast")).toContainText(name);
    await tap(page, "bin");
    await expectSoundLayout(page);
  });
}
