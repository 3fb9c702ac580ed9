// These are the first steps of the native specs, which have no bridge and so must set everything up by clicking.

import type { AppWindow } from "../support/window";

/** Sets the language to Portuguese. It starts and ends on the home screen. */
export function choosePortuguese(app: AppWindow): Promise<void> {
  return app.click("door-settings", "language-pt-BR", "back");
}

/** Goes from the home screen to the sheet of the guest's new human acolyte, whose other choices are left to the app. */
export async function createHero(app: AppWindow, className: string): Promise<void> {
  await app.click("door-forge", "guest");
  await app.click("background-acolyte", "chapter-origin", "race-human", "chapter-path", `class-${className}`);
  await app.click("whims", "choose-rest", "forge", "play", "tour-decline");
}
