// These tests choose targets at a table, and back out halfway.

import { crowdedFight, showPane } from "../support/console";
import { expect } from "../support/fixtures";
import { wizard } from "../support/party";
import { tap, withText } from "../support/player";
import { Campaign, test } from "../support/table";

test("a legendary action is spent only with its attack, and undo steps a Multiattack back", async ({
  page,
  bridge,
}) => {
  const campaign = await crowdedFight(bridge);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`/table/${campaign.id}`);
  await tap(page, "next-turn");
  await showPane(page, "stage");
  await tap(page, "ability-multiattack use");
  await withText(page, "aim-target", "Tobias").click();
  await expect(page.getByTestId("aim")).toContainText("2 de 3");
  await expect(page.getByTestId("undo-what")).toContainText("Mordida");
  await tap(page, "undo");
  await expect(page.getByTestId("aim")).toContainText("1 de 3");
  await expect(page.getByTestId("cancel-aim")).toBeInViewport({ ratio: 1 });
  await tap(page, "cancel-aim", "next-turn");

  const pointsLeft = async () =>
    (await campaign.console()).fighters.find((it) => it.vitals?.legendary)?.vitals?.legendary;
  await tap(page, "legendary-offer use-legendary-tail-attack", "cancel-aim");
  expect(await pointsLeft()).toEqual([3, 3]);
  await tap(page, "legendary-offer use-legendary-tail-attack");
  await withText(page, "aim-target", "Tobias").click();
  await expect.poll(pointsLeft).toEqual([2, 3]);
  await expect(page.getByTestId("undo-what")).toContainText("Cauda");
  await tap(page, "undo");
  await expect.poll(pointsLeft).toEqual([3, 3]);
});

test("the master rolls a due initiative from its row, and a cantrip names its target after the roll", async ({
  page,
  bridge,
  addDevice,
}) => {
  const [campaign, player] = [await Campaign.create(bridge), await addDevice()];
  const hero = await wizard(player.bridge);
  await campaign.seat(player.bridge, hero);
  await campaign.play({ type: "add", foes: [["creature:ogre", 1]], name: "", hidden: false, grouped: true });
  await page.goto(`/table/${campaign.id}`);
  await tap(page, "start-fight", "roll-initiative");
  await expect(page.getByTestId("initiative-due")).toBeHidden();
  await expect(page.getByTestId("initiative")).toHaveText([/\d/, /\d/]);
  await tap(page, "next-turn");

  await player.page.goto(`${player.bridge.url}/heroes/${hero}/combat`);
  await expect(player.page.getByTestId("headline")).toBeVisible();
  await expect(player.page.getByTestId("ask")).toBeHidden();
  await player.bridge.loadDice(19, 4);
  await player.page
    .getByTestId(/fire-bolt$/)
    .getByTestId("hit")
    .click();
  await expect(player.page.getByTestId("attack-panel")).toBeVisible();
  while (await player.page.getByTestId("next-roll").isVisible()) await tap(player.page, "next-roll");
  await tap(player.page, "foe-target");
  await expect(page.getByTestId("verdict")).toContainText("Ogro acerta a CA 11");
});
