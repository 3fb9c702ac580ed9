import { expect } from "../support/fixtures";
import { wizard } from "../support/party";
import { expectTexts, tap, within } from "../support/player";
import { expectUsesLeft, takeDamage, typeAmount } from "../support/sheet";
import { test } from "../support/table";
import { prepareSpell, startFight, veteran } from "../support/turn";

const damage = (amount: number) => ({ type: "damage", amount, kind: null, magical: false }) as const;

test("each part of a turn lists its options, and dims those it cannot pay for @both", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/combat`);
  await tap(page, "new-turn", "power-dash-use", "use");
  await expectTexts(page, { movement: "18/18 m", "attack-longsword reason": "Ação já usada" });
  await tap(page, "mark-spent");
  await expect(within(page, "attack-longsword reason")).toBeHidden();

  await tap(page, "turn-bonus-action");
  await expect(page.getByTestId("attack-longsword")).toBeHidden();
  await tap(page, "power-second-wind-use", "use", "roll-done", "new-turn", "turn-bonus-action");
  await expectTexts(page, { "power-second-wind-use reason": "Sem usos" });
  await tap(page, "turn-reaction");
  await expect(page.getByTestId("options")).toContainText(/oportunidade/i);
});

test("advantage is chosen before the d20, for one attack, or after it", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/combat`);
  // The longsword has +5 to hit.
  await bridge.loadDice(4, 15, 6, 20);
  await tap(page, "arm-advantage", "attack-longsword hit");
  await expectTexts(page, { "roll-total": "20" });
  await tap(page, "edge-disadvantage");
  await expectTexts(page, { "roll-total": "9" });

  await tap(page, "missed", "roll-done", "attack-longsword hit");
  await expectTexts(page, { "roll-total": "11" });
  await tap(page, "edge-advantage");
  await expectTexts(page, { "roll-total": "25" });
  await expect(page.getByTestId("roll-damage")).toContainText("2d8");
});

test("a miss leads straight to the next attack, and backing out keeps it", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await veteran(bridge, "2014", "fighter")}/combat`);
  await bridge.loadDice(3, 4);
  await tap(page, "new-turn", "attack-longsword hit", "missed");
  await expect(page.getByTestId("next-attack")).toBeVisible();
  await tap(page, "roll-done");
  await expect(within(page, "attack-longsword reason")).toBeHidden();
  await tap(page, "attack-longsword hit", "missed");
  await expect(page.getByTestId("next-attack")).toBeHidden();
  await tap(page, "pass-turn");
  await expectTexts(page, { "attack-longsword reason": "Ação já usada" });
});

test("Uncanny Dodge is offered on the keypad, and is undone with its damage", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await veteran(bridge, "2014", "rogue")}/combat`);
  const full = Number(await page.getByTestId("hp").textContent());
  await tap(page, "new-turn");
  await typeAmount(page, "damage", 13);
  await tap(page, "react-uncanny-dodge", "apply");
  await expectTexts(page, { hp: `${full - 6}` });
  await tap(page, "damage");
  await expect(page.getByTestId("react-uncanny-dodge")).toBeHidden();
  await tap(page, "close", "undo");
  await expectTexts(page, { hp: `${full}` });
  await expect(page.getByTestId("turn-reaction")).toHaveAttribute("data-spent", "false");
});

test("Shield answers the master's damage, which then misses", async ({ page, bridge, addDevice }) => {
  const hero = await wizard(bridge);
  await prepareSpell(bridge, hero, "shield");
  const { campaign, you } = await startFight((await addDevice()).bridge, bridge, hero);
  await page.goto(`/heroes/${hero}/spells`);
  await campaign.play({ type: "order", targets: [you], order: damage(7) });
  await expectTexts(page, { "tab-hp": "PV 13/20" });
  await tap(page, "open-reactions", "react", "tab-combat");
  await expectTexts(page, { hp: "20", ac: "17" });
  await expectUsesLeft(page, "pool-1", 3, 4);
  await expect(page.getByTestId("reactable")).toBeHidden();
});

test("the master's save and then each concentration save follow one another", async ({ page, bridge, addDevice }) => {
  const hero = await wizard(bridge);
  await bridge.act(hero, { type: "cast", spell: "spell:blur", class: null, paying: { slot: { level: 2 } }, with: {} });
  const { campaign, you } = await startFight((await addDevice()).bridge, bridge, hero);
  await page.goto(`/heroes/${hero}/combat`);
  const orders = [damage(2), damage(3), { type: "ask", test: { save: "dex" } } as const];
  for (const order of orders) await campaign.play({ type: "order", targets: [you], order });

  // The wizard has +2 on both saves.
  await bridge.loadDice(3, 12, 15, 2);
  await expect(within(page, "ask answer")).toHaveText("Rolar +2");
  await tap(page, "ask save-advantage", "ask answer");
  await expectTexts(page, { "roll-total": "14" });
  await tap(page, "roll-overlay roll-due");
  await expectTexts(page, { "roll-total": "17" });
  await tap(page, "roll-overlay roll-due");
  await expectTexts(page, { "roll-total": "4" });
  await expect(page.getByTestId("roll-due")).toHaveCount(0);
});

test("a death save is rolled with the inspiration beside it", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  await bridge.act(hero, { type: "inspire", by: 1 });
  await page.goto(`/heroes/${hero}/combat`);
  await takeDamage(page, 12);
  await bridge.loadDice(5, 20);
  await expect(page.getByTestId("death-save")).toHaveText(/^Rolar/);
  await tap(page, "use-inspiration", "death-save", "roll-done");
  await expectTexts(page, { hp: "1", "hud-inspiration": "0" });
});

test("the master's short rest opens the hit dice, on any tab", async ({ page, bridge, addDevice }) => {
  const hero = await wizard(bridge);
  const { campaign, you } = await startFight((await addDevice()).bridge, bridge, hero);
  await page.goto(`/heroes/${hero}/journal`);
  await campaign.play({ type: "order", targets: [you], order: damage(15) });
  await expectTexts(page, { "tab-hp": "PV 5/20" });
  await campaign.play({ type: "order", targets: [you], order: { type: "rest", long: false } });
  await bridge.loadDice(4, 1);
  for (const total of [11, 14]) {
    await tap(page, "hit-dice spend", "roll-done");
    await expectTexts(page, { "rested-hp": `${total}/20` });
  }
  await tap(page, "rest-done");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("hit points show on every tab, and no tab is called as the live table is @both", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/combat`);
  await takeDamage(page, 5);
  for (const tab of ["table", "sheet", "inventory", "spells", "rest", "journal"]) {
    await tap(page, `tab-${tab}`);
    await expect(page.getByTestId("tab-hp")).toBeInViewport({ ratio: 1 });
    await expectTexts(page, { "tab-hp": "PV 7/12" });
  }
  await expectTexts(page, { "tab-table": "Dados" });
});
