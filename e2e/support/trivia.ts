import type { Page } from "@playwright/test";
import { expect } from "./fixtures";
import { tap } from "./player";

export async function fillPlayerForm(page: Page, name = "Iara", email = " MyEmailAddress@example.com "): Promise<void> {
  await page.getByTestId("input-player-name").fill(name);
  await page.getByTestId("input-gravatar-email").fill(email);
}

/** Answers all five questions. The first `correctCount` answers are right, and the rest are wrong. */
export async function answerAllQuestions(page: Page, correctCount: number): Promise<void> {
  for (let number = 0; number < 5; number++) {
    await expect(page.getByText(new RegExp(`${number + 1} (de|of) 5`))).toBeVisible();
    await tap(page, number < correctCount ? "correct-answer" : "wrong-answer-0", "btn-next");
  }
}
