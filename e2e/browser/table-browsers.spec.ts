// These tests sit at a table from a browser that has installed nothing.

import { createServer } from "node:net";
import { accessibilityViolations } from "../support/access";
import { editBrowsers, heroOf, join, LOST_CONNECTION, takeReadyHero, test } from "../support/browsers";
import { row, showPane } from "../support/console";
import { finishHero, portraitFile } from "../support/creator";
import { download, exportFile, pickFile, readImportFixture } from "../support/files";
import { expect } from "../support/fixtures";
import { expectNoLayoutProblems } from "../support/layout";
import { wizard } from "../support/party";
import { choose, expectTexts, tap, within, withText } from "../support/player";
import { dragToDock, expectRoll, takeDamage, typeAmount } from "../support/sheet";
import { Campaign, pasteLink } from "../support/table";

test("a friend scans the code, makes a hero, plays a round beside an installed player, and takes the hero home", async ({
  page: master,
  bridge,
  context,
  addDevice,
  allowedOrigins,
}) => {
  test.slow();
  const [campaign, caio, friend] = [await Campaign.create(bridge), await addDevice(), await context.newPage()];
  const caiosHero = await caio.bridge.createHero({ name: "Caio" });
  await campaign.seat(caio.bridge, caiosHero);
  await caio.page.goto(`${caio.bridge.url}/heroes/${caiosHero}/combat`);

  await test.step("the master switches browsers on, and admits by the six digits", async () => {
    await master.goto(`/table/${campaign.id}`);
    await tap(master, "invite", "by-browser");
    await expect(master.getByTestId("not-encrypted")).toContainText("não é criptografada");
    await tap(master, "serve");
    const origin = `http://ana.local:${new URL(await master.getByTestId("link").inputValue()).port}`;
    allowedOrigins.push(origin, `blob:${origin}`);
    await friend.goto(origin);
    expect(await friend.evaluate(() => isSecureContext)).toBe(false);
    await expect(friend.getByTestId("code")).toHaveText(/^\d{3} \d{3}$/);
    await expectTexts(master, { "knock code": (await friend.getByTestId("code").textContent()) ?? "" });
    await tap(master, "admit", "close");
    await expectTexts(friend, { "table-name": "A Torre Muda" });
    expect(await accessibilityViolations(friend)).toEqual([]);
  });

  await test.step("the creator, with a portrait", async () => {
    await tap(friend, "new-hero");
    await friend.getByTestId("name").fill("Ana do Vau");
    await friend.getByTestId("portrait").setInputFiles(await portraitFile(friend));
    await expect(friend.getByTestId("picture").first()).toBeAttached();
    await choose(friend, "background-acolyte");
    await tap(friend, "next");
    await choose(friend, "race-human");
    await tap(friend, "next");
    await choose(friend, "class-fighter");
    await finishHero(friend);
    await expectTexts(friend, { "hero-name": "Ana do Vau", hp: "12" });
    await expect(row(master, "Ana do Vau").getByTestId("contact")).toHaveAttribute("data-state", "live");
  });

  await test.step("an item is dragged into the stash", async () => {
    await tap(friend, "tab-inventory");
    await (await dragToDock(friend, true, "shield", "stash"))();
    await expect.poll(async () => (await campaign.console()).stash.items.map((it) => it.name.pt)).toEqual(["Escudo"]);
    await expect(friend.getByTestId("item-shield")).toBeHidden();
    await tap(friend, "tab-combat");
  });

  await test.step("a round", async () => {
    await campaign.play({ type: "add", foes: [["creature:ogre", 1]], name: "", hidden: false, grouped: false });
    await bridge.loadDice(2);
    await tap(master, "start-fight");
    for (const [{ page, bridge: dice }, face] of [
      [{ page: friend, bridge }, 18],
      [caio, 10],
    ] as const) {
      await expect(page.getByTestId("ask")).toBeVisible();
      await dice.loadDice(face);
      await tap(page, "ask answer", "roll-overlay close");
    }
    await expect(within(master, "fighter", "name")).toHaveText(["Ana do Vau", "Caio", "Ogro"]);
    await tap(master, "next-turn");
    await expectTexts(caio.page, { headline: "Vez de Ana do Vau" });
    await bridge.loadDice(19);
    await tap(friend, "attack-unarmed hit", "foe-target");
    await expect(friend.getByTestId("foe-target")).toBeChecked();
    await tap(friend, "roll-damage");
    await tap(master, "apply-strike");
    // An unarmed strike deals 1 and a Strength of 16 adds 3, and an ogre has 59 hit points.
    await expect(row(master, "Ogro").getByTestId("points")).toHaveText("55/59");
    await friend.reload();
    await tap(friend, "end-turn");
    await tap(caio.page, "end-turn");
    await expectTexts(friend, { headline: "Vez de Ogro" });
    await showPane(master, "board");
    await row(master, "Ana do Vau").getByTestId("hurt").click();
    await master.getByTestId("amount").fill("5");
    await tap(master, "apply");
    await expectTexts(friend, { hp: "7" });
  });

  await test.step("the hero is saved, and then taken into the app with its seat", async () => {
    await tap(friend, "back");
    await expect(friend.getByTestId("kept-where")).toContainText("no aparelho de quem mestra");
    await tap(friend, "export");
    expect(JSON.parse((await download(friend, "export-hero")).buffer.toString()).heroes[0].hero.name).toBe(
      "Ana do Vau",
    );
    expect((await download(friend, "print-a4")).buffer.subarray(0, 5).toString()).toBe("%PDF-");
    await tap(friend, "close", "take-home");
    const home = await addDevice();
    await pasteLink(home, await friend.getByTestId("link").inputValue());
    await tap(home.page, "accept-link");
    await expectTexts(home.page, { "hero-name": "Ana do Vau", hp: "7", headline: "Vez de Ogro" });
    await expect(home.page.getByTestId("picture").first()).toBeAttached();
    await expect(friend.getByTestId("outside")).toContainText("continue por lá");
    await tap(master, "next-turn");
    await expect(home.page.getByTestId("end-turn")).toBeVisible();
    await expect(within(master, "fighter", "name")).toHaveText(["Ana do Vau", "Caio", "Ogro"]);
  });
});

test("every tab works with a hero that the master lends, and its journal stays off the master's screen @both", async ({
  page: master,
  bridge,
  addBrowser,
}) => {
  test.slow();
  const [campaign, hero] = [await Campaign.create(bridge), await wizard(bridge)];
  await campaign.edit({ type: "host", hero });
  const friend = await addBrowser(campaign, "ana");
  await expect(friend.getByTestId("ready-hero").first()).toBeVisible();
  await expect(friend.getByTestId("offered-hero")).toBeHidden();
  await master.goto(`/table/${campaign.id}`);
  await tap(master, "invite", "offer-hero");
  await friend.getByTestId("offered-hero").getByRole("button").click();
  await expect(master.getByTestId("admitted")).toContainText("Iolanda Vespertina");
  await tap(friend, "tour-decline");

  await takeDamage(friend, 6);
  await friend.getByTestId("toast").getByRole("button").click();
  await expectTexts(friend, { hp: "20" });
  await tap(friend, "tab-spells", "spell-mage-armor", "cast", "tab-rest", "long-rest rest", "tab-table");
  await bridge.loadDice(17);
  await friend.getByTestId("expression").fill("1d20+100");
  await friend.keyboard.press("Enter");
  await expectRoll(friend, 117);
  await expect(within(friend, "feed", "total").first()).toHaveText("117");
  await tap(friend, "tab-inventory");
  await expect(friend.getByTestId("add-item")).toBeVisible();
  await expect(friend.getByTestId("to-forge")).toBeHidden();
  await tap(friend, "tab-sheet", "menu", "progress", "level-up");
  await expect(friend.getByTestId("hit-die")).toBeVisible();
  if (await friend.getByTestId("to-choices").isVisible()) await tap(friend, "to-choices");
  await tap(friend, "forge", "play");
  await expect.poll(async () => (await campaign.console()).fighters[0]?.vitals?.level).toBe(4);

  await tap(friend, "tab-journal");
  await expect(friend.getByTestId("journal-kept")).toContainText("só aparecem para você");
  await tap(friend, "new-page", "new-note");
  await friend.getByTestId("title").fill("Plano secreto");
  await expect.poll(async () => (await exportFile(bridge, { hero })).buffer.toString()).toContain("Plano secreto");
  await master.goto(`/heroes/${hero}/journal`);
  await expect(master.getByTestId("journal-kept")).toContainText("não aparecem aqui");
  await expect(master.getByText("Plano secreto")).toBeHidden();
});

test("a browser's settings are its own, and no other screen of the app opens in it", async ({ bridge, addBrowser }) => {
  const [campaign, villain] = [await Campaign.create(bridge), await bridge.createHero({ name: "Vilão" })];
  const friend = await addBrowser(campaign, "ana");
  const hero = await takeReadyHero(friend);
  const before = await bridge.call("preferences_get", {});
  await tap(friend, "back", "to-settings");
  await choose(friend, "language-en", "theme-arcano-frio", "dice-instant");
  await friend.reload();
  await expect(friend.getByTestId("dice-instant")).toBeChecked();
  await expect(friend.locator("html")).toHaveAttribute("lang", "en");
  await expect(friend.locator("html")).toHaveAttribute("data-theme", "arcano-frio");
  expect(await bridge.call("preferences_get", {})).toEqual(before);
  for (const path of ["/", "/forge", "/account", `/table/${campaign.id}`, `/heroes/${villain}/sheet`, "/nowhere"]) {
    await friend.goto(new URL(path, friend.url()).href);
    await expect(friend).toHaveURL(new RegExp(`/heroes/${hero}/combat$`));
  }
});

test("the choice of a hero follows the table's book, its other players and the master's homebrew", async ({
  page: master,
  bridge,
  addBrowser,
}) => {
  const campaign = await Campaign.create(bridge);
  await campaign.edit({ type: "ruleset", ruleset: "2024" });
  const [ana, bia] = [await addBrowser(campaign, "ana"), await addBrowser(campaign, "bia")];
  await expect(ana.getByTestId("ruleset-2024")).toBeChecked();
  await expect(bia.getByTestId("ruleset-2024")).toBeChecked();
  await takeReadyHero(ana);
  await expect(within(bia, "ready-hero", "seated")).toHaveCount(1);
  await takeReadyHero(bia);
  await master.goto(`/table/${campaign.id}`);
  await tap(master, "invite");
  await tap(bia, "back");
  const code = /\d{3} \d{3}/.exec((await bia.getByTestId("kept-where").textContent()) ?? "")?.[0];
  await expect(master.getByTestId("admitted").last()).toContainText(`(${code})`);

  await tap(bia, "switch-hero", "new-hero");
  await expect(bia.getByTestId("background-acolyte")).toBeAttached();
  await bridge.call("draft_get", { ruleset: "2024" });
  await bridge.call("draft_invent", { what: "background", name: "Barqueira" });
  await campaign.edit({ type: "homebrew", entry: (await bridge.call("forge_list", {}))[0]?.entry.id ?? "", on: true });
  await expect(bia.getByText("Barqueira").first()).toBeVisible();
});

test("a file is imported, the hero is switched, and the table is left", async ({ bridge, addBrowser, addDevice }) => {
  const [campaign, home] = [await Campaign.create(bridge), await addDevice()];
  const friend = await addBrowser(campaign, "ana");
  const seated = async (): Promise<string[]> => (await campaign.console()).fighters.map((it) => it.name.pt);
  await pickFile(friend, await exportFile(home.bridge, { hero: await wizard(home.bridge) }));
  await tap(friend, "confirm");
  await expectTexts(friend, { "hero-name": "Iolanda Vespertina" });
  await tap(friend, "back", "switch-hero");
  await pickFile(friend, await readImportFixture("dnd-beyond.json"));
  await tap(friend, "confirm");
  await expect(friend.getByTestId("strip")).toBeVisible();
  await expect.poll(seated).toEqual([await friend.getByTestId("hero-name").textContent()]);
  await tap(friend, "back", "switch-hero");
  await withText(friend, "own-hero", "Iolanda").getByRole("button").click();
  await expect.poll(seated).toEqual(["Iolanda Vespertina"]);
  await tap(friend, "back", "leave", "cancel", "leave", "confirm");
  await expect(friend.getByTestId("ask-again")).toBeVisible();
  await expect.poll(seated).toEqual([]);
  expect((await bridge.call("hero_list", {})).heroes).toHaveLength(2);

  await tap(friend, "ask-again");
  await expect(friend.getByTestId("code")).toBeVisible();
  await editBrowsers(campaign, {
    change: "decline",
    request: (await campaign.console()).browsers.requests[0]?.id ?? "",
  });
  await expect(friend.getByTestId("ask-again")).toBeVisible();
});

test.describe("when the master's app goes away", () => {
  test.use({ allowedErrors: [LOST_CONNECTION] });

  test("the page says so, still shows every tab, and comes back to its seat", async ({ bridge, addBrowser }) => {
    const campaign = await Campaign.create(bridge);
    const friend = await addBrowser(campaign, "ana");
    const lastPart = friend.waitForResponse(/split_journal\.wasm/);
    await takeReadyHero(friend);
    await takeDamage(friend, 2);
    await (await lastPart).finished();
    await bridge.kill();
    await expect(friend.getByTestId("cut-off")).toBeVisible();
    await typeAmount(friend, "damage", 5);
    await tap(friend, "apply");
    await expect(friend.getByTestId("failure").filter({ visible: true })).toContainText("nada mudou");
    await tap(friend, "keypad close", "tab-inventory");
    await expect(friend.getByTestId("load")).toBeVisible();
    await tap(friend, "tab-journal");
    await expect(friend.getByText("O diário está fora de alcance")).toBeVisible();
    await tap(friend, "tab-combat");
    await friend.getByTestId("failure").getByRole("button").click();
    await tap(friend, "back");
    await expect(friend.getByTestId("failure")).toContainText("Sem conexão");
    await expect(friend).toHaveURL(/\/combat$/);
    await expectTexts(friend, { hp: "10" });
    await expectNoLayoutProblems(friend);

    await bridge.start();
    await expect(friend.getByTestId("cut-off")).toBeHidden();
    await bridge.act(heroOf(friend), { type: "damage", amount: 1, kind: null });
    await expectTexts(friend, { hp: "9" });
    await friend.reload();
    await expectTexts(friend, { hp: "9" });
    expect((await campaign.console()).browsers.requests).toEqual([]);
  });

  test("what is typed in the journal after the table has closed is saved at the next session", async ({
    page: master,
    bridge,
    addBrowser,
  }) => {
    const campaign = await Campaign.create(bridge);
    const friend = await addBrowser(campaign, "ana");
    await takeReadyHero(friend);
    await tap(friend, "tour-decline", "tab-journal", "new-page", "new-note");
    await friend.getByTestId("title").fill("Resumo");
    await expectTexts(friend, { "save-state": "Salvo" });
    await campaign.edit({ type: "open", on: false });
    await expect(friend.getByTestId("cut-off")).toBeVisible();
    await friend.getByTestId("title").pressSequentially(" da noite");
    const [address, title] = [friend.url(), await friend.getByTestId("title").inputValue()];
    await friend.goto("about:blank");

    await master.goto(`/table/${campaign.id}`);
    await tap(master, "open-table", "close", "serve-again");
    await expect.poll(async () => (await campaign.console()).browsers.addresses).not.toBeNull();
    await friend.goto(address);
    expect(title).toContain("da noite");
    await expect(friend.getByTestId("title")).toHaveValue(title);
    await expect.poll(() => friend.evaluate(() => JSON.stringify(localStorage))).not.toContain("da noite");
  });

  test("an action whose answer is lost in a restart counts once", async ({ bridge, addBrowser }) => {
    const friend = await addBrowser(await Campaign.create(bridge), "ana");
    const hero = await takeReadyHero(friend);
    await friend.route(
      "**/api/hero_act",
      async (route) => {
        const { port, host } = new URL(route.request().url());
        const headers = { ...(await route.request().allHeaders()), host };
        await route.fetch({ url: `http://127.0.0.1:${port}/seat/api/hero_act`, headers });
        expect((await bridge.call("hero_get", { hero })).sheet.hit_points.current).toBe(9);
        await bridge.restart();
        await route.abort("connectionreset").catch(() => {});
      },
      { times: 1 },
    );
    await takeDamage(friend, 3);
    await expectTexts(friend, { hp: "9" });
    await takeDamage(friend, 1);
    await expectTexts(friend, { hp: "8" });
  });

  test("at a new address, a scan and one tap of the master's restore the seat", async ({
    page: master,
    bridge,
    addBrowser,
    addressOf,
  }) => {
    const campaign = await Campaign.create(bridge);
    const friend = await addBrowser(campaign, "ana");
    const hero = await takeReadyHero(friend);
    await takeDamage(friend, 4);
    await bridge.kill();
    const squatter = createServer((socket) => socket.destroy()).listen(Number(new URL(friend.url()).port), "127.0.0.1");
    await bridge.start();
    await friend.goto(await addressOf(campaign, "outra-rede"));
    squatter.close();
    await master.goto(`/table/${campaign.id}`);
    await expect(master.getByTestId("restore")).toContainText("Voltar como ");
    await tap(master, "restore");
    await expectTexts(friend, { hp: "8" });
    expect(heroOf(friend)).toBe(hero);
  });
});

test("a locked phone is shown as away, and catches up when it wakes", async ({ bridge, addBrowser }) => {
  const campaign = await Campaign.create(bridge);
  const friend = await addBrowser(campaign, "ana");
  const hero = await takeReadyHero(friend);
  const lock = (hidden: boolean): Promise<unknown> =>
    friend.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  const isOnline = async (): Promise<boolean | undefined> => (await campaign.console()).browsers.admitted[0]?.online;
  await lock(true);
  await expect.poll(isOnline).toBe(false);
  await bridge.act(hero, { type: "damage", amount: 7, kind: null });
  await lock(false);
  await expectTexts(friend, { hp: "5" });
  await expect.poll(isOnline).toBe(true);
});

test("a second visit fetches no file again", async ({ bridge, context, addressOf }) => {
  const [campaign, friend] = [await Campaign.create(bridge), await context.newPage()];
  await join(friend, campaign, await addressOf(campaign, "ana"));
  const lastPart = friend.waitForResponse(/split_journal\.wasm/);
  await takeReadyHero(friend);
  await (await lastPart).finished();
  await friend.reload();
  await expect(friend.getByTestId("strip")).toBeVisible();
  const files = await friend.evaluate(() =>
    (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
      .filter((it) => it.name.includes("/files/"))
      .map((it): [string, number] => [it.name, it.transferSize]),
  );
  expect(files.some(([name]) => name.endsWith("app_bg.wasm"))).toBe(true);
  expect(files.filter(([, bytes]) => bytes > 0)).toEqual([]);
  await friend.close();
});
