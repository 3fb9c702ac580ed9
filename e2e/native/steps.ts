// How the native specs begin. With no bridge to set things up, they click.

import type { AppWindow } from "../support/window";

/** From the home screen, and back to it. */
export function choosePortuguese(app: AppWindow): Promise<void> {
  return app.click("door-settings", "language-pt-BR", "back");
}

/** From the home screen to the sheet of the guest's new hero: a human acolyte, with the other choices made for it. */
export async function forgeHero(app: AppWindow, path: string): Promise<void> {
  await app.click("door-forge", "guest");
  await app.click("background-acolyte", "chapter-origin", "race-human", "chapter-path", `class-${path}`);
  await app.click("whims", "choose-rest", "forge", "play", "tour-decline");
}
