import type { Page } from "@playwright/test";
import { expect } from "./fixtures";
import { tap } from "./player";

export async function signUp(page: Page, name = "Iara", email = " MyEmailAddress@example.com "): Promise<void> {
  await page.getByTestId("input-player-name").fill(name);
  await page.getByTestId("input-gravatar-email").fill(email);
}

/** Answers five questions, the first so many of them right. */
export async function playOut(page: Page, right: number): Promise<void> {
  for (let number = 0; number < 5; number++) {
    await expect(page.getByText(new RegExp(`${number + 1} (de|of) 5`))).toBeVisible();
    await tap(page, number < right ? "correct-answer" : "wrong-answer-0", "btn-next");
  }
}
