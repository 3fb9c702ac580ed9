import type { Page } from "@playwright/test";
import { expect } from "./fixtures";
import { choose, tap } from "./player";

export async function openChapter(page: Page, chapter: string): Promise<void> {
  await page.getByTestId(`chapter-${chapter}`).click();
  await expect(page.getByTestId(`chapter-${chapter}`)).toHaveAttribute("aria-current", "step");
}

/** Opens the picker dialog of a choice that has too many options to show in place. */
export async function openPicker(page: Page, choice: string): Promise<void> {
  await page.getByTestId(`choice-${choice}`).getByTestId("unfold").click();
}

/** Opens the creator and fills in its first three chapters. */
export async function startHero(
  page: Page,
  name: string,
  background: string,
  race: string,
  className: string,
): Promise<void> {
  await page.goto("/heroes/new");
  await page.getByTestId("name").fill(name);
  await choose(page, `background-${background}`);
  await tap(page, "next");
  await choose(page, `race-${race}`);
  await tap(page, "next");
  await choose(page, `class-${className}`);
}

export async function finishHero(page: Page): Promise<void> {
  await openChapter(page, "awakening");
  await tap(page, "forge", "play");
}

/** Returns a PNG of a silhouette, 1200 by 1600 pixels, which the browser draws. */
export async function portraitFile(page: Page): Promise<{ name: string; mimeType: string; buffer: Buffer }> {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1200, height: 1600 });
    const context = canvas.getContext("2d");
    if (!context) throw new Error("no canvas");
    const gradient = context.createLinearGradient(0, 0, 1200, 1600);
    gradient.addColorStop(0, "#c9633a");
    gradient.addColorStop(1, "#27356b");
    context.fillStyle = gradient;
    context.fillRect(0, 0, 1200, 1600);
    context.fillStyle = "#17121a";
    context.arc(600, 620, 250, 0, 7);
    context.ellipse(600, 1500, 520, 580, 0, 0, 7);
    context.fill();
    return canvas.toDataURL();
  });
  return { name: "retrato.png", mimeType: "image/png", buffer: Buffer.from(url.slice(url.indexOf(",") + 1), "base64") };
}
