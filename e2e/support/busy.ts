// A device too slow to finish drawing in one go.

import type { Page } from "@playwright/test";

/** Every step of drawing seems to outlast a frame, and no timer gets its turn until the player has done. */
export async function whileBusy(page: Page, play: () => Promise<void>): Promise<void> {
  const catchUp = await page.evaluateHandle(() => {
    const [now, later, held] = [Date.now, window.setTimeout, [] as (() => void)[]];
    let clock = now();
    Date.now = () => (clock += 50);
    Object.assign(window, {
      setTimeout: (run: () => void, ms: number) => (ms === 0 ? held.push(run) : later(run, ms)),
    });
    return () => {
      Date.now = now;
      window.setTimeout = later;
      for (const run of held) run();
    };
  });
  await play();
  await catchUp.evaluate((run) => run());
}
