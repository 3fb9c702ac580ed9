// `cargo xtask shots` takes these pictures of trivia, the Arena and the quick sheet, in both languages.

import { test } from "../support/fixtures";
import { tap } from "../support/player";
import { answerAllQuestions, fillPlayerForm } from "../support/trivia";
import { shoot, shootDialog } from "./camera";

for (const locale of ["pt-BR", "en"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("trivia", async ({ page, bridge }) => {
      await page.goto("/trivia/ranking");
      await shoot(page, "trivia-ranking-empty", "ranking-title");
      await tap(page, "btn-go-home");
      await shoot(page, "trivia-start", "btn-play");
      await fillPlayerForm(page, "Iara do Rio");
      await tap(page, "btn-settings");
      await shoot(page, "trivia-settings", "select-category");
      await tap(page, "done", "btn-play");
      await answerAllQuestions(page, 4);
      await shoot(page, "trivia-feedback", "feedback-text");
      await tap(page, "btn-play-again");
      await fillPlayerForm(page, "Caio", "caio@example.com");
      await bridge.call("trivia_filter", { kind: "multiple" });
      bridge.services.state = "cut";
      await tap(page, "btn-play");
      await shoot(page, "trivia-question", "timer");
      await tap(page, "wrong-answer-1");
      await shoot(page, "trivia-answered", "btn-next");
      for (let left = 0; left < 4; left++) await tap(page, "btn-next", "correct-answer");
      await tap(page, "btn-next", "btn-ranking");
      await shoot(page, "trivia-ranking", "player-name-1");
    });

    test("the Arena", async ({ page }) => {
      await page.goto("/arena");
      await page.getByTestId("arena-wins").fill("74");
      await tap(page, "add-loss");
      await page.locator('#icone-nivel[src*="gold"]').waitFor();
      await shoot(page, "arena", "arena-next");
      await page.getByTestId("arena-wins").fill("2,5");
      await tap(page, "arena-compute");
      await page.locator("[aria-invalid]").waitFor();
      await shoot(page, "arena-fault", "arena-wins-fault");
    });

    test("the quick sheet", async ({ page }) => {
      await page.goto("/quick-sheet");
      await shoot(page, "quick-sheet-new", "quick-save");
      for (const [id, text] of Object.entries({
        "first-name": "Iara",
        surname: "do Rio",
        level: "3",
        xp: "5",
        "hit-points": "22",
      }))
        await page.getByTestId(`quick-${id}`).fill(text);
      await page.getByTestId("quick-class").selectOption("druid");
      await shoot(page, "quick-sheet", "quick-emblem");
      await shootDialog(page, "quick-reset", "quick-sheet-reset", "quick-yes");
    });
  });
}
