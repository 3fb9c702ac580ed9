// `cargo xtask shots` takes these pictures of instances, triggers and the Forja's templates, in both languages.

import { test } from "../support/fixtures";
import { heroPlan, wizard } from "../support/party";
import { tap } from "../support/player";
import { takeDamage, typeAmount } from "../support/sheet";
import { shoot, shootAt } from "./camera";

for (const locale of ["pt-BR", "en"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("effects that begin, last and end", async ({ page, bridge }) => {
      const hero = await bridge.createHero({
        ...heroPlan("Gorga", "fighter", 3, [15, 9, 13, 9, 11, 9]),
        race: "half-orc",
      });
      for (const level of [4, 2]) await bridge.act(hero, { type: "switch-on", state: "spell:aid", level });
      await page.goto(`/heroes/${hero}/combat`);
      await tap(page, "effects", "option-heroism");
      await shoot(page, "caster-modifier", "modifier-3");
      await tap(page, "modifier-3", "effects", "option-hold-person", "done", "new-turn");
      await shootAt(page, "instances", "state-aid");
      await tap(page, "resource-second-wind", "use");
      await shoot(page, "objection", "anyway");
      await tap(page, "cancel", "finish-turn");
      await shoot(page, "question-save", "questions");
      await tap(page, "questions reply-passed");
      await typeAmount(page, "damage", 28);
      await tap(page, "with-save", "save-roll");
      await shoot(page, "keypad-save", "change");
      await tap(page, "close");
      await takeDamage(page, 50);
      await tap(page, "questions close");
      await shootAt(page, "question-card", "question-relentless-endurance");
    });

    test("the Forja's templates", async ({ page, bridge }) => {
      const hero = await wizard(bridge);
      await page.goto(`/heroes/${hero}/forge`);
      await tap(page, "new-subclass");
      await shoot(page, "forge-templates", "template-maneuvers");
      await tap(page, "template-maneuvers");
      await shootAt(page, "forge-sentences", "line-features.0.boons.2");
      await tap(page, "line-features.0.boons.1");
      await shootAt(page, "forge-maneuver", "field-features.0.boons.1.spends");
      await shootAt(page, "forge-maneuver-save", "field-features.0.boons.1.does.save.ability");
      await tap(page, "back", "new-subclass", "template-third-caster");
      await shoot(page, "forge-casting", "field-casting.known");
      await tap(page, "add-template", "template-always-prepared", "field-features.0.boons.0.spells", "option-aid");
      await shoot(page, "forge-entries", "entries");
      await tap(page, "done", "back", "new-feat", "template-timed-state", "line-features.0", "line-boons.1");
      await shootAt(page, "forge-state", "line-features.0");
      await page.goto("/heroes/new");
      await tap(page, "invent");
      await page.getByTestId("invent-name").fill("Caçadora de Recompensas");
      await tap(page, "invent-it");
      await shootAt(page, "creator-unfinished", "finish");
    });
  });
}
