// `cargo xtask shots` takes these pictures of signing in, the creator and levelling, in both languages.
import { openChapter, openPicker, portraitFile } from "../support/creator";
import { expect, test } from "../support/fixtures";
import { choose, tap } from "../support/player";
import { shoot, shootAt, shootDialog } from "./camera";

for (const locale of ["pt-BR", "en"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("signing in and signing up", async ({ page, bridge }) => {
      await bridge.createHero();
      await bridge.call("session_sign_out", {});
      await page.goto("/account");
      await shoot(page, "door", "guest");
      await shootDialog(page, "sign-in", "door-sign-in", "forgot");
      await tap(page, "sign-up");
      await page.getByTestId("email").fill("ana@example.com");
      await tap(page, "submit");
      await shoot(page, "door-sign-up", "warning");
      await page.getByTestId("password").fill("dragão azul");
      await tap(page, "submit");
      await shoot(page, "door-code", "kept");
      await page.goto("/account");
      await shoot(page, "account", "sign-out");
    });

    test("the creator", async ({ page, hasTouch }) => {
      await page.goto("/heroes/new");
      await shoot(page, "creator-1-identity-empty", "name");
      await page.getByTestId("name").fill("Isolda Ferrabrás");
      await page.getByTestId("portrait").setInputFiles(await portraitFile(page));
      await choose(page, "gender-feminine");
      await shoot(page, "creator-1-identity", "picture");
      await choose(page, "background-acolyte", "alignment-lawful-good");
      await shootAt(page, "creator-1-background", "background-festival-masker");
      await tap(page, "idea-traits", "idea-flaws");
      await expect(page.getByTestId("flaws")).not.toHaveValue("");
      await shootAt(page, "creator-1-personality", "ideals");
      await tap(page, "no-portrait", "next");
      await shoot(page, "creator-2-origin-empty", "race-human");
      await choose(page, "race-high-elf");
      await shootAt(page, "creator-2-origin", "about");
      await shootAt(page, "creator-2-origin-choices", "unfold");
      await tap(page, "next");
      await choose(page, "class-paladin");
      await shootAt(page, "creator-3-path", "about");
      if (hasTouch) await shootDialog(page, "summary", "creator-summary", "summary-dialog");
      await shootDialog(page, "whims", "creator-whims", "restart");
      await choose(page, "class-fighter");
      await shootAt(page, "creator-3-path-choices", "option-fighting-style-dueling");

      await tap(page, "next");
      await shoot(page, "creator-4-abilities", "score-str");
      await choose(page, "method-point-buy");
      await shoot(page, "creator-4-points", "points");
      await choose(page, "method-typed");
      await shoot(page, "creator-4-typed", "typed");
      await tap(page, "method-rolled", "roll-scores");
      await shoot(page, "creator-4-rolled", "throw");
      await tap(page, "method-array", "next");
      await shoot(page, "creator-5-skills", "option-athletics");
      await shootAt(page, "creator-5-trained", "trained");
      await tap(page, "next");
      await shoot(page, "creator-6-gear", "option-mail");
      await shootAt(page, "creator-6-worn", "wear-shield");
      await tap(page, "gear-bought", "open-shop");
      await page.getByTestId("shop").getByTestId("ware-dagger").getByTestId("more").click();
      await shoot(page, "creator-6-shop", "shop");
      await tap(page, "done");
      await shoot(page, "creator-6-gold", "gold");
      await tap(page, "gear-given", "next");
      await page.getByTestId("level-count").getByTestId("more").dblclick();
      await shoot(page, "creator-7-awakening", "level-3");
      await shootAt(page, "creator-7-review", "review-skills");
      await shootDialog(page, "level-3", "creator-7-level", "hit-die");
      await tap(page, "forge");
      await shoot(page, "creator-8-reveal", "play");
    });

    test("levelling", async ({ page, bridge }) => {
      const edits = [{ type: "add-levels", by: 2 }] as const;
      const hero = await bridge.createHero({
        name: "Caio Brasa",
        race: "tiefling",
        class: "sorcerer",
        edits: [...edits],
      });
      await bridge.act(hero, { type: "gain-xp", amount: 1900 });
      await page.goto(`/heroes/${hero}/sheet`);
      await tap(page, "menu", "progress");
      await shoot(page, "level-progress", "xp");
      await shootDialog(page, "level-down", "level-down", "change");
      await tap(page, "menu", "progress", "level-up");
      await shoot(page, "level-up", "hit-die");
      await shootDialog(page, "multiclass", "level-multiclass", "class-dialog");
      await tap(page, "to-choices");
      await shoot(page, "level-up-choices", "option-con");
      await openPicker(page, "feature:spellcasting-sorcerer/spells");
      await shoot(page, "level-spells", "picker");
      await tap(page, "done");
      await openPicker(page, "class:sorcerer/improvement-4");
      await shoot(page, "level-feats", "picker");
      await tap(page, "done");
      await shootAt(page, "level-up-difference", "difference");
      await tap(page, "forge");
      await shoot(page, "level-reveal", "play");

      await tap(page, "play", "edit-hero");
      await openChapter(page, "gear");
      await shoot(page, "revise-spells", "unfold");
      await openChapter(page, "path");
      await choose(page, "class-bard");
      await shoot(page, "revise-lost", "lost");
      await openChapter(page, "awakening");
      await shootAt(page, "revise-review", "difference");
    });
  });
}
