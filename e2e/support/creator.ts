import type { Page } from "@playwright/test";
import { expect } from "./fixtures";
import { choose, tap } from "./player";

export async function open(page: Page, chapter: string): Promise<void> {
  await page.getByTestId(`chapter-${chapter}`).click();
  await expect(page.getByTestId(`chapter-${chapter}`)).toHaveAttribute("aria-current", "step");
}

/** Opens a long choice's picker. */
export async function unfold(page: Page, choice: string): Promise<void> {
  await page.getByTestId(`choice-${choice}`).getByTestId("unfold").click();
}

/** The first three chapters. */
export async function begin(page: Page, name: string, background: string, race: string, path: string): Promise<void> {
  await page.goto("/heroes/new");
  await page.getByTestId("name").fill(name);
  await choose(page, `background-${background}`);
  await tap(page, "next");
  await choose(page, `race-${race}`);
  await tap(page, "next");
  await choose(page, `class-${path}`);
}

export async function wake(page: Page): Promise<void> {
  await open(page, "awakening");
  await tap(page, "forge", "play");
}

/** A silhouette of 1200 by 1600 pixels, drawn by the browser. */
export async function picture(page: Page): Promise<{ name: string; mimeType: string; buffer: Buffer }> {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1200, height: 1600 });
    const pen = canvas.getContext("2d");
    if (!pen) throw new Error("no canvas");
    const dusk = pen.createLinearGradient(0, 0, 1200, 1600);
    dusk.addColorStop(0, "#c9633a");
    dusk.addColorStop(1, "#27356b");
    pen.fillStyle = dusk;
    pen.fillRect(0, 0, 1200, 1600);
    pen.fillStyle = "#17121a";
    pen.arc(600, 620, 250, 0, 7);
    pen.ellipse(600, 1500, 520, 580, 0, 0, 7);
    pen.fill();
    return canvas.toDataURL();
  });
  return { name: "retrato.png", mimeType: "image/png", buffer: Buffer.from(url.slice(url.indexOf(",") + 1), "base64") };
}
