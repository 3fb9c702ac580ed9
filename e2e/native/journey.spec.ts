import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { Origin } from "selenium-webdriver";
import { expect, test } from "./fixtures";
import { choosePortuguese } from "./steps";

test("a player creates a hero, drags a shield onto it, rolls, and finds it all again after a kill", async ({
  device,
}) => {
  let app = await device.launch();

  await test.step("choose Portuguese, and enter", async () => {
    await choosePortuguese(app);
    await app.expectTexts("enter", "Entrar na taverna");
    await device.photograph(app, "home");
    await app.click("enter");
    await app.click("guest");
    await app.find("ready-hero");
    await device.photograph(app, "heroes-first-visit");
  });

  await test.step("create a human fighter", async () => {
    await app.click("new-hero");
    await app.type("name", "Bruna Ferrabrás");
    await app.click("background-acolyte");
    // WebKit drops a click whose text is replaced between the press and the release.
    await app.expectTexts("next", "Origem");
    await app.click("next");
    await app.click("race-human");
    await app.expectTexts("next", "Caminho");
    await app.click("next");
    await app.click("class-fighter");
    await app.find("option-fighting-style-dueling");
    await device.photograph(app, "creator");
    for (const reached of ["score-str", "option-athletics", "option-mail"]) {
      await app.click("next");
      await app.find(reached);
    }
    // The shield starts in the backpack, to be dragged on below.
    await app.click("wear-shield", "next", "forge", "play");
  });

  await test.step("read the sheet", async () => {
    // The hero has STR 16, DEX 14, CON 15, WIS 13, proficiency in Perception, and Dueling.
    const figures = {
      ac: "16",
      hp: "12",
      initiative: "+2",
      speed: "9 m",
      "passive-perception": "13",
      proficiency: "+2",
    };
    for (const [id, text] of Object.entries(figures)) await app.expectTexts(id, text);
    await app.expectTexts("attack-longsword hit", "+5");
    await app.expectTexts("attack-longsword harm", "1d8+5");
    await app.click("ac");
    await app.expectTexts("term", "16 Cota de malha");
    await app.click("close");
  });

  await test.step("drag the shield from the backpack", async () => {
    await app.click("tab-inventory");
    const [shield, equipped] = [await app.find("vault-backpack item-shield"), await app.find("vault-equipped")];
    const lift = app.driver.actions().move({ origin: shield }).press();
    await lift.move({ origin: Origin.POINTER, x: -30 }).move({ origin: equipped }).perform();
    await app.expectTexts("preview-equipped change", "CA 16 → 18 ▲");
    await app.expectTexts("ac", "16");
    await device.photograph(app, "inventory");
    await app.driver.actions().release().perform();
    await app.find("vault-equipped item-shield");
    await app.expectTexts("ac", "18");
  });

  await test.step("take damage, and undo it", async () => {
    await app.click("tab-combat", "damage", "key-7", "apply");
    await app.expectTexts("hp", "5");
    await device.photograph(app, "sheet");
    await app.click("undo");
    await app.expectTexts("hp", "12");
  });

  const rolled = await test.step("roll an attack", async () => {
    await app.click("attack-longsword hit");
    await expect.poll(async () => (await app.find("roll-total")).isDisplayed()).toBe(true);
    const total = Number(await (await app.find("roll-total")).getText());
    expect(total).toBeGreaterThanOrEqual(6);
    expect(total).toBeLessThanOrEqual(25);
    await app.expectTexts("roll-part", `d20 ${total - 5}`, "FOR +3", "Prof. +2");
    await device.photograph(app, "roll");
    return total;
  });

  await test.step("kill the process, and start it again", async () => {
    const screen = await app.path();
    app = await device.restart(app);
    await app.expectTexts("hero-name", "Bruna Ferrabrás");
    expect(await app.path()).toBe(screen);
    await app.expectTexts("ac", "18");
    await app.expectTexts("rolled", `Espada longa ${rolled === 25 ? "Acerto crítico" : "Jogada de ataque"} ${rolled}`);

    await app.click("menu");
    await app.click("history");
    await app.expectTexts("step", "Desfeito · 7 de dano", "Escudo · em uso");
    await app.click("history-redo");
    await app.expectTexts("hp", "5");
    await app.click("history-undo");
    await app.click("history-undo");
    await app.expectTexts("ac", "16");
    await app.click("close");
    await app.click("back");
    await app.find("hero-card");
    await device.photograph(app, "heroes");
  });

  await test.step("everything is in TAVERNA_DATA_DIR", async () => {
    expect(await readdir(device.data)).toEqual(expect.arrayContaining(["taverna.sqlite", "preferences.json"]));
    expect((await readdir(device.home, { recursive: true })).filter((path) => /taverna/i.test(path))).toEqual([]);
    const log = await readFile(join(device.data, "logs/taverna_rCURRENT.log"), "utf8");
    expect(log.match(/Taverna \S+ started/g)).toHaveLength(2);
    expect(log).not.toMatch(/WARN|ERROR/);
  });
});
