// These tests play on the battle map, with real touch events on a phone and with the mouse and keys on a desktop.

import type { Page } from "@playwright/test";
import { accessibilityViolations } from "../support/access";
import { takeReadyHero, test } from "../support/browsers";
import { addCard, addNote, showPane } from "../support/console";
import { expect } from "../support/fixtures";
import { expectNoLayoutProblems } from "../support/layout";
import {
  CRYPT,
  cryptPicture,
  evoker,
  expectTokenAt,
  onScreen,
  Scene,
  type Squares,
  stroke,
  token,
  universalVtt,
} from "../support/map";
import { Finger, tap, within } from "../support/player";
import { Campaign } from "../support/table";

async function openMap(master: Page, campaign: Campaign): Promise<void> {
  await master.goto(`/table/${campaign.id}`);
  await showPane(master, "map");
}

test("a master, an installed player, a browser and the TV explore two rooms and settle a Fireball", async ({
  page: master,
  bridge,
  addDevice,
  addBrowser,
}) => {
  test.slow();
  const [campaign, { page: wizard, bridge: wizardsApp }] = [await Campaign.create(bridge), await addDevice()];
  const hero = await evoker(wizardsApp);
  const seat = await campaign.seat(wizardsApp, hero);
  await wizard.goto(`${wizardsApp.url}/heroes/${hero}/spells`);
  const [friend, tv] = [await addBrowser(campaign, "ana"), await addBrowser(campaign, "tv", "/tv")];
  await takeReadyHero(friend);
  const ally = (await campaign.console()).fighters.find((it) => it.id !== seat);
  const allyName = ally?.name.pt ?? "";
  await addNote(campaign, { kind: "encounter", title: "Guardas", foes: [["creature:goblin", 3]] });

  await openMap(master, campaign);
  await master.getByTestId("scene-file").setInputFiles(universalVtt(await cryptPicture(master)));
  await tap(master, "plan-encounter");
  await stroke(master, [[12.5, 5.5]]);
  await expect(token(master, "Goblin")).toHaveCount(3);
  await tap(master, "place-party");
  await stroke(master, [[3.5, 5.5]]);
  await expectTokenAt(master, "Iolanda", [3, 5]);
  await stroke(master, [[12.5, 5.5]]);
  await tap(master, "bring-in", "show-map");
  await expect(token(master, "Goblin 3")).toBeVisible();

  await tap(wizard, "open-map");
  await tap(friend, "open-map");
  for (const page of [wizard, friend, tv]) {
    await expect(page.getByTestId("token")).toHaveCount(2);
    await expect(page.getByTestId("overview").locator("img")).toHaveJSProperty("complete", true);
  }
  await tap(friend, "show-all");
  await stroke(
    friend,
    [
      [4.5, 5.5],
      [7.5, 6.5],
    ],
    CRYPT,
    async () => {
      await expect(friend.getByTestId("readout")).toHaveText("4,5 m");
    },
  );
  for (const page of [master, wizard, tv]) await expectTokenAt(page, allyName, [7, 6]);
  await stroke(friend, [
    [7.5, 6.5],
    [8.3, 8.5],
  ]);
  await expect(friend.getByRole("alert")).toContainText("parede");
  await expectTokenAt(friend, allyName, [7, 6]);
  await stroke(friend, [[8, 5.5]]);
  await expect(token(wizard, "Goblin").first()).toBeVisible();
  await expect(token(tv, "Goblin").first()).toBeVisible();
  // The fighter is beside the door, and from there sees only the wall of the next room.
  await expect(token(friend, "Goblin")).toHaveCount(0);

  await bridge.loadDice(3);
  await campaign.play({ type: "start" }, { type: "set-initiative", fighter: seat, value: 20 }, { type: "next" });
  await expect(token(tv, "Iolanda")).toHaveAttribute("aria-current", "true");
  await tap(wizard, "show-all");
  await stroke(wizard, [
    [3.5, 5.5],
    [6.5, 5.5],
  ]);
  await expect(wizard.getByTestId("map-status")).toContainText("Andou 4,5 de 9 m");
  await stroke(
    wizard,
    [
      [6.5, 5.5],
      [2.5, 5.5],
    ],
    CRYPT,
    async () => {
      await expect(wizard.getByTestId("readout")).toContainText("1,5 m além do deslocamento");
    },
  );
  await expect(wizard.getByTestId("map-status")).toContainText("passou do deslocamento");
  await tap(wizard, "map-undo");
  await expectTokenAt(tv, "Iolanda", [6, 5]);
  await expect(wizard.getByTestId("map-status")).toContainText("Andou 4,5 de 9 m");
  await stroke(wizard, [[12.5, 5.5]]);
  await expect(wizard.getByTestId("map-status")).toContainText("Alvo: Goblin 1, a 9 m");
  await expectNoLayoutProblems(wizard);
  expect(await accessibilityViolations(wizard)).toEqual([]);

  await within(wizard, "seat-map", "close").click();
  await wizard
    .getByRole("button", { name: /^Bola de Fogo/ })
    .first()
    .click();
  await tap(wizard, "aim-on-map");
  await stroke(wizard, [
    [10, 5],
    [13, 6],
  ]);
  await expect(wizard.getByTestId("aim-summary")).toContainText("Pega 3: Goblin 1, Goblin 2, Goblin 3");
  await expect(tv.getByTestId("areas").locator("path")).toHaveCount(1);
  await wizardsApp.loadDice(1, 1, 1, 1, 2, 2, 2, 2);
  await tap(wizard, "cast");
  await wizard.getByRole("button", { name: "Continuar" }).click();
  await expect(wizard.getByTestId("areas").locator("path")).toHaveCount(1);
  // Each goblin has 7 hit points. One passes its save, and takes half of the 12.
  await expect(master.getByTestId("strike")).toContainText("Bola de Fogo");
  await bridge.loadDice(1, 20, 1);
  await tap(master, "apply-strike");
  await expect(token(tv, "Goblin").and(tv.locator(".token-down"))).toHaveCount(2);
  expect(
    (await campaign.console()).fighters
      .filter((it) => it.name.en.includes("Goblin"))
      .map((it) => it.vitals?.hit_points),
  ).toEqual([0, 1, 0]);
  await campaign.play({ type: "next" });
  await expect(tv.getByTestId("areas").locator("path")).toHaveCount(0);
  await tap(master, "show-map");
  await expect(friend.getByTestId("seat-map")).toContainText("Nenhum mapa");
  await expect(tv.getByTestId("tv-fighter").first()).toBeVisible();
  await expect(master.getByTestId("show-map")).toHaveText("Mostrar");
});

test("a picture gets its grid, its fog and a pinch, and the master steers the TV", async ({
  page,
  bridge,
  addBrowser,
}) => {
  const campaign = await Campaign.create(bridge);
  const tv = await addBrowser(campaign, "tv", "/tv");
  await addCard(campaign, "Zé");
  await openMap(page, campaign);
  const file = page.getByTestId("scene-file");
  await file.setInputFiles({ name: "mapa.png", mimeType: "image/png", buffer: Buffer.from("nada") });
  await expect(page.getByRole("alert")).toContainText("não é um mapa");
  await file.setInputFiles({
    name: "cripta.jpg",
    mimeType: "image/jpeg",
    buffer: Buffer.from(await cryptPicture(page), "base64"),
  });
  await stroke(page, [
    [2.05, 1.95],
    [4.93, 5.06],
  ]);
  await expect(page.getByTestId("map-squares")).toHaveText("16×12");
  await tap(page, "aligned", "place-party");
  await stroke(page, [[2.5, 2.5]]);
  await tap(page, "tool-fog", "cover-all", "show-map");
  await expect(tv.getByTestId("map")).toBeVisible();
  await expect(tv.getByTestId("token")).toHaveCount(0);
  await tap(page, "fog-rectangle");
  await stroke(page, [
    [1, 1],
    [8, 8],
  ]);
  await expectTokenAt(tv, "Zé", [2, 2]);
  await tap(page, "fog-room");
  await stroke(page, [[5, 5]]);
  await expect(tv.getByTestId("token")).toHaveCount(0);
  await tap(page, "map-undo");
  await expect(tv.getByTestId("token")).toHaveCount(1);
  await tap(page, "tool-ping");
  await stroke(page, [[4, 4]]);
  await expect(tv.getByTestId("ping")).toBeVisible();
  await expectNoLayoutProblems(page);
  expect(await accessibilityViolations(page)).toEqual([]);

  const squareOn = async (screen: Page): Promise<number> =>
    (await onScreen(screen, [1, 0])).x - (await onScreen(screen, [0, 0])).x;
  await tap(page, "map-tv", "tv-follows", "close", "tool-sketch");
  const [before, onTv, finger, at] = [
    await squareOn(page),
    await squareOn(tv),
    await Finger.on(page),
    await onScreen(page, [4, 4]),
  ];
  await finger.down(at);
  await finger.addSecondFinger({ x: at.x + 40, y: at.y });
  await finger.spread({ x: at.x + 80, y: at.y });
  await finger.up();
  await expect.poll(async () => (await squareOn(page)) / before).toBeCloseTo(2, 1);
  await expect(page.locator(".map-sketch")).toHaveCount(0);
  await expect.poll(async () => (await squareOn(tv)) / onTv).toBeGreaterThan(1.2);
  await tap(page, "map-tv", "tv-inch");
  const diagonal = await tv.evaluate(() => Math.hypot(screen.width, screen.height));
  await expect.poll(() => squareOn(tv)).toBeCloseTo(diagonal / 43, 1);
});

test("a blank grid is drawn on and played with the mouse and the keys @desktop", async ({ page, bridge }) => {
  const [campaign, size] = [await Campaign.create(bridge), [30, 24] as Squares];
  await addCard(campaign, "Zé");
  await campaign.play({ type: "add", foes: [["creature:ogre", 1]], name: "", hidden: false, grouped: false });
  await openMap(page, campaign);
  await tap(page, "blank-scene");
  await stroke(
    page,
    [
      [2, 2],
      [6, 3],
      [8, 2],
    ],
    size,
  );
  await expect(page.locator(".map-ground .map-sketch")).toHaveCount(1);
  await tap(page, "tool-walls");
  await stroke(
    page,
    [
      [10, 2],
      [10, 14],
    ],
    size,
  );
  await tap(page, "walls-door");
  await stroke(
    page,
    [
      [10, 6],
      [10, 8],
    ],
    size,
  );
  await stroke(page, [[10, 7]], size);
  await expect(page.getByTestId("map-mark")).toHaveAttribute("data-state", "locked");
  await tap(page, "tool-move", "place-party");
  await stroke(page, [[5.5, 6.5]], size);
  await tap(page, "place-foes");
  await stroke(page, [[7.5, 9.5]], size);
  await tap(page, "tool-ruler");
  await stroke(
    page,
    [
      [1.5, 1.5],
      [7.5, 4.5],
    ],
    size,
  );
  await expect(page.getByTestId("readout")).toHaveText("9 m");

  await tap(page, "tool-move");
  const [surface, readout] = [page.getByTestId("map-surface"), page.getByTestId("readout")];
  await surface.press("n");
  await expect(readout).toHaveText("Zé · coluna 6, linha 7");
  for (const key of ["Space", "ArrowDown", "ArrowRight"]) await surface.press(key);
  await expect(readout).toHaveText("1,5 m · coluna 7, linha 8");
  await surface.press("Space");
  await expectTokenAt(page, "Zé", [6, 7]);
  await surface.press("Control+z");
  await expectTokenAt(page, "Zé", [5, 6]);

  await tap(page, "tool-area", "shape-cone");
  await stroke(
    page,
    [
      [5.5, 6.5],
      [8, 10],
    ],
    size,
  );
  await expect(page.getByTestId("map-hint")).toHaveText("Cone · Pega Ogro");
  await tap(page, "area-damage");
  await expect(page.getByRole("dialog").getByRole("checkbox", { checked: true })).toHaveText([/Ogro/]);
  await tap(page, "close", "scenes");
  await page.getByTestId("scene-name").fill("Estrada");
  await tap(page, "close");
  await expect(page.getByTestId("scenes")).toHaveText("Estrada");
  const [card] = await bridge.call("map_list", { campaign: campaign.id });
  expect((await new Scene(bridge, campaign, card?.id ?? "").view()).walls).toHaveLength(2);
});

test("on a small phone, a dragon's breath brings its cone to the map and its targets to the save", async ({
  page,
  bridge,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const campaign = await Campaign.create(bridge);
  for (const name of ["Zé", "Ana", "Bia"]) await addCard(campaign, name);
  await campaign.play({
    type: "add",
    foes: [["creature:red-dragon-wyrmling", 1]],
    name: "",
    hidden: false,
    grouped: false,
  });
  const scene = await Scene.import(bridge, campaign, universalVtt(await cryptPicture(page)));
  await scene.place(
    (await campaign.console()).fighters.map((it) => it.id),
    [4, 3],
    [5, 4],
    [6, 3],
    [2, 3],
  );
  await openMap(page, campaign);
  await stroke(page, [[2.5, 3.5]]);
  await tap(page, "token-sheet");
  await within(page, "ability-fire-breath", "use").click();
  await showPane(page, "map");
  await expect(page.getByTestId("shape-cone")).toBeChecked();
  await expectNoLayoutProblems(page);
  await stroke(page, [
    [2.5, 3.5],
    [7, 3.5],
  ]);
  // The cone is 15 feet long, so it stops short of Bia.
  await expect(page.getByTestId("map-hint")).toHaveText("Cone · Pega 2: Zé, Ana");
  await tap(page, "area-roll");
  await expect(page.getByTestId("strike").getByTestId("verdict")).toHaveText([/Zé/, /Ana/]);
  await expect(page.getByTestId("areas").locator("path")).toHaveCount(0);
});
