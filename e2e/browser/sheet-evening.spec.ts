// These tests play a game session for each of three heroes: a fight, a fall to 0 hit points, and both rests.

import { expect, test } from "../support/fixtures";
import { barbarian, monk, paladinWarlock, wizard } from "../support/party";
import { expectTexts, tap, within } from "../support/player";
import { expectRoll, expectUsesLeft, takeDamage, typeAmount } from "../support/sheet";

test("a barbarian fights, falls to 0 hit points and rests", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await barbarian(bridge)}/combat`);
  await expectTexts(page, { hp: "35", ac: "15", "attack-greataxe hit": "+5" });
  await tap(page, "new-turn", "resource-rage", "use");
  await expectTexts(page, { round: "Rodada 1", "attack-greataxe harm": "1d12+5" });
  await expect(page.getByTestId("turn-bonus-action")).toHaveAttribute("data-spent", "true");

  await page.getByTestId(/^arm-/).filter({ hasText: "Imprudente" }).click();
  await bridge.loadDice(3, 14, 9);
  await tap(page, "attack-greataxe hit");
  await expectTexts(page, { "roll-total": "19", "roll-overlay edge": "Vantagem · Imprudente" });
  await tap(page, "roll-damage");
  await expectRoll(page, 14);
  await takeDamage(page, 15, "slashing");
  await expectTexts(page, { hp: "28" });

  await tap(page, "new-turn");
  await expect(page.getByTestId("turn-action")).toHaveAttribute("data-spent", "false");
  await expect(page.getByTestId("state-raging")).toContainText("9 rodadas");
  await expect(within(page, "attack-greataxe", "hit")).not.toHaveAttribute("data-edge");
  await takeDamage(page, 30, "fire");
  await expectTexts(page, { hp: "0", "death-saves": "Sucessos: 0 · Falhas: 0" });
  await expect(page.getByTestId("state-raging")).toBeHidden();
  await expect(page.getByTestId("attack-greataxe")).toBeHidden();
  await takeDamage(page, 2);
  await expectTexts(page, { "death-saves": "Sucessos: 0 · Falhas: 1" });
  await bridge.loadDice(20);
  await tap(page, "death-save");
  await expectRoll(page, 20);
  await expectTexts(page, { hp: "1" });

  await tap(page, "tab-rest");
  for (const face of [7, 2]) {
    await bridge.loadDice(face);
    await tap(page, "hit-dice-12 spend");
    await expectRoll(page, face + 3);
  }
  await tap(page, "short-rest rest");
  await expectTexts(page, { hp: "16" });
  // A long rest restores half of the three hit dice, rounded down.
  await expect(within(page, "long-rest", "change")).toHaveText([/16 → 35/, /Fúria.*2 → 3/, /d12.*1 → 2/]);
  await tap(page, "long-rest rest");
  await expectTexts(page, { hp: "35" });
  await expectUsesLeft(page, "hit-dice-12", 2, 3);
});

test("a wizard fights, falls to 0 hit points and rests @both", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await wizard(bridge)}/spells`);
  await expectTexts(page, { dc: "13", "spell-attack": "+5", prepared: "4/6" });
  await tap(page, "spell-mage-armor");
  await expect(page.getByTestId("change")).toContainText(["CA 12 → 15 ▲"]);
  await tap(page, "cast", "spell-magic-missile", "pay-2");
  // A level 2 slot gives four darts, and each rolls its own 1d4 + 1.
  await bridge.loadDice(1, 2, 3, 4);
  await tap(page, "cast");
  await expectRoll(page, 14);
  await tap(page, "spell-blur", "cast");
  await expectUsesLeft(page, "slots-1", 3, 4);
  await expectUsesLeft(page, "slots-2", 0, 2);

  await tap(page, "spell-detect-magic");
  await expect(page.getByTestId("pay-ritual")).toBeChecked();
  await expect(page.getByTestId("warning")).toContainText(["Turvar", "Leva 10 min"]);
  await tap(page, "close", "tab-combat");
  await takeDamage(page, 6);
  await expect(page.getByTestId("concentration-dialog")).toContainText("CD 10");
  await bridge.loadDice(8);
  await tap(page, "roll");
  await expectRoll(page, 10);
  await expect(page.getByTestId("concentration")).toContainText("Turvar");
  await takeDamage(page, 3);
  await bridge.loadDice(7);
  await tap(page, "roll");
  await expectRoll(page, 9);
  await expect(page.getByTestId("concentration")).toBeHidden();

  await takeDamage(page, 15);
  for (const face of [10, 9, 15, 19]) {
    await bridge.loadDice(face);
    await tap(page, "death-save");
    await expectRoll(page, face);
  }
  await expect(page.getByTestId("dying")).toContainText("Estável");
  await typeAmount(page, "heal", 4);
  await tap(page, "apply", "tab-rest", "power-arcane-recovery-use", "recover-2 more");
  // Half of level 3, rounded up, is two levels of slots.
  await expect(within(page, "recover-1", "more")).toBeDisabled();
  await tap(page, "use");
  await bridge.loadDice(5);
  await tap(page, "hit-dice-6 spend");
  await expectRoll(page, 7);
  await tap(page, "short-rest rest");
  await expectTexts(page, { hp: "11" });
  await expect(page.getByTestId("state-mage-armor")).toContainText("7 h");
  await tap(page, "tab-spells");
  await expectUsesLeft(page, "slots-2", 1, 2);

  await tap(page, "tab-rest", "long-rest rest", "tab-combat");
  await expectTexts(page, { hp: "20", ac: "12" });
  await tap(page, "tab-spells");
  await expectUsesLeft(page, "slots-1", 4, 4);
});

test("a paladin and warlock fights, falls to 0 hit points and rests", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await paladinWarlock(bridge)}/combat`);
  await expectTexts(page, { hp: "41", ac: "17", "attack-longsword hit": "+6" });
  // The critical hit deals 2d8 + 3, and the smite with a level 2 pact slot adds 3d8 twice.
  await bridge.loadDice(20, 5, 6, 1, 2, 3, 4, 5, 6);
  await tap(page, "attack-longsword hit", "rider-divine-smite-use", "pay-pact", "roll-damage");
  await expect(page.getByTestId("roll-harm")).toHaveText([/14$/, /radiante.* 21$/i]);
  await expectRoll(page, 35);

  // At level 5 the blast has two beams, each of 1d10 + 3.
  await bridge.loadDice(11, 8, 4, 2);
  await tap(page, "attack-eldritch-blast hit");
  await expectTexts(page, { "roll-total": "17" });
  await expect(page.getByTestId("roll-harm")).toHaveText(/ 11$/);
  await tap(page, "next-roll");
  await expect(page.getByTestId("roll-harm")).toHaveText(/ 5$/);
  await expectRoll(page, 10);

  await tap(page, "tab-spells");
  await expectTexts(page, { "caster-paladin dc": "14", "caster-warlock spell-attack": "+6" });
  await bridge.act(page.url().split("/").at(-2) ?? "", {
    type: "prepare",
    class: "class:paladin",
    spell: "spell:shield-of-faith",
    prepared: true,
  });
  await tap(page, "spell-shield-of-faith", "pay-1", "cast", "tab-combat");
  await expectTexts(page, { ac: "19" });
  await typeAmount(page, "heal", 6);
  await tap(page, "mode-temporary", "apply");
  await takeDamage(page, 30);
  await expect(page.getByTestId("concentration-dialog")).toContainText("CD 15");
  await tap(page, "waive");
  await expectTexts(page, { hp: "17", ac: "19" });
  await takeDamage(page, 17);
  await expectTexts(page, { hp: "0", ac: "17" });
  await tap(page, "stabilize");
  await typeAmount(page, "heal", 1);
  await tap(page, "apply", "resource-lay-on-hands", "spending more", "spending more", "use");
  await expectRoll(page, 3);
  await expectTexts(page, { hp: "4" });

  await tap(page, "tab-rest");
  await expect(within(page, "short-rest", "change")).toHaveText([/pacto.*1 → 2/i]);
  await tap(page, "short-rest rest", "tab-spells");
  await expectUsesLeft(page, "slots-pact", 2, 2);
  await expectUsesLeft(page, "slots-1", 1, 2);
  await tap(page, "tab-rest", "long-rest rest", "tab-combat");
  await expectTexts(page, { hp: "41" });
  await expect(page.getByTestId("resource-lay-on-hands")).toContainText("10/10");
});

test("a half-orc who falls is offered Relentless Endurance, once", async ({ page, bridge }) => {
  const hero = await bridge.createHero({ race: "half-orc" });
  await page.goto(`/heroes/${hero}/combat`);
  await takeDamage(page, 14);
  await tap(page, "questions reply-yes");
  await expectTexts(page, { hp: "1" });
  await takeDamage(page, 1);
  await expect(page.getByTestId("death-save")).toBeVisible();
  await expect(page.getByTestId("reply-yes")).toBeHidden();
});

test("a monk's riders say what they cost, and leave the buttons in reach on a small phone", async ({
  page,
  bridge,
}) => {
  const hero = await monk(bridge);
  const power = { entry: "feature:flurry-of-blows", id: "use", item: null };
  await bridge.act(hero, { type: "use-power", power, with: {} });
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`/heroes/${hero}/combat`);
  await bridge.loadDice(15);
  await tap(page, "attack-unarmed hit");
  await expect(page.getByTestId("rider-open-hand-technique-trip")).toBeVisible();
  await expect(page.getByTestId("rider-stunning-strike-use")).toContainText("1 Ki");
  await expect(page.getByTestId("roll-damage")).toBeInViewport({ ratio: 1 });
});
