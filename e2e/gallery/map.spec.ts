// `cargo xtask shots` takes these pictures of the battle map, in both languages.

import { takeReadyHero, test } from "../support/browsers";
import { addCard, addNote, showPane } from "../support/console";
import { expect } from "../support/fixtures";
import { CRYPT, cryptPicture, evoker, Scene, stroke, universalVtt } from "../support/map";
import { tap, within } from "../support/player";
import { Campaign } from "../support/table";
import { photograph, shoot, shootDialog } from "./camera";

for (const locale of ["pt-BR", "en"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("map", async ({ page, bridge, addDevice, addBrowser, isMobile }) => {
      const [campaign, { page: wizard, bridge: wizardsApp }] = [await Campaign.create(bridge), await addDevice()];
      const hero = await evoker(wizardsApp);
      const seat = await campaign.seat(wizardsApp, hero);
      const [friend, tv] = [await addBrowser(campaign, "ana"), await addBrowser(campaign, "tv", "/tv")];
      await takeReadyHero(friend);
      await addCard(campaign, "Maria Aparecida dos Montes Uivantes");
      await addNote(campaign, { kind: "encounter", title: "Os ossos do rei", foes: [["creature:skeleton", 4]] });
      await page.goto(`/table/${campaign.id}`);
      await showPane(page, "map");
      await shoot(page, "map-empty", "blank-scene");
      const picture = await cryptPicture(page);
      await page
        .getByTestId("scene-file")
        .setInputFiles({ name: "Adega.jpg", mimeType: "image/jpeg", buffer: Buffer.from(picture, "base64") });
      await stroke(
        page,
        [
          [2, 2],
          [5, 5],
        ],
        CRYPT,
        () => photograph(page, "map-align"),
      );

      const scene = await Scene.import(bridge, campaign, universalVtt(picture));
      await campaign.play({
        type: "add",
        foes: [
          ["creature:goblin", 3],
          ["creature:ogre", 1],
        ],
        name: "",
        hidden: false,
        grouped: true,
      });
      const fighters = (await campaign.console()).fighters.map((it) => it.id);
      await scene.place(fighters, [6, 5], [9, 5], [5, 7], [12, 4], [13, 6], [11, 8], [13, 2]);
      await scene.change({
        type: "set-door",
        ends: [await scene.point([8, 5]), await scene.point([8, 6])],
        state: "open",
      });
      await scene.edit({ show: true });
      await bridge.loadDice(3, 4);
      await campaign.play({ type: "start" }, { type: "set-initiative", fighter: seat, value: 20 }, { type: "next" });
      const prone = { type: "condition", condition: "condition:prone", on: true, rounds: null } as const;
      await campaign.play({ type: "order", targets: fighters.slice(3, 4), order: prone });
      await page.reload();
      await showPane(page, "map");
      await shoot(page, "map-master", "token");
      await shootDialog(page, "scenes", "map-scenes", "scene");
      await shootDialog(page, "map-tv", "map-tv-settings", "tv-inch");
      await stroke(page, [[12.5, 4.5]]);
      await shoot(page, "map-token", "token-damage");
      for (const [tool, ready] of [
        ["fog", "fog-room"],
        ["walls", "sight"],
        ["area", "shape-cone"],
      ] as const) {
        await tap(page, `tool-${tool}`);
        await shoot(page, `map-${tool}`, ready);
      }

      await wizard.goto(`${wizardsApp.url}/heroes/${hero}/spells`);
      await shoot(wizard, "map-strip", "open-map");
      await tap(wizard, "open-map");
      await expect(wizard.getByTestId("overview").locator("img")).toBeVisible();
      await shoot(wizard, "map-player", "token");
      await within(wizard, "seat-map", "close").click();
      await wizard
        .getByRole("button", { name: /^(Bola de Fogo|Fireball)/ })
        .first()
        .click();
      await shoot(wizard, "map-spell", "aim-on-map");
      await tap(wizard, "aim-on-map", "show-all");
      await stroke(wizard, [[12, 6]]);
      await expect(wizard.getByTestId("cast")).toBeEnabled();
      await shoot(wizard, "map-aim", "aim-summary");
      await tap(wizard, "cast");
      await tap(page, "tool-move");
      await shoot(page, "map-strike", "strike");
      if (!isMobile) await shoot(tv, "map-tv", "last-roll");
    });
  });
}
