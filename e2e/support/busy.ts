// This module simulates a device that is too slow to finish rendering in one frame.

import type { Page } from "@playwright/test";

/** Runs `play` while each rendering slice seems to outlast a frame, and defers zero-delay timers until it ends. */
export async function whileBusy(page: Page, play: () => Promise<void>): Promise<void> {
  const catchUp = await page.evaluateHandle(() => {
    const [realNow, realSetTimeout, deferred] = [Date.now, window.setTimeout, [] as (() => void)[]];
    let clock = realNow();
    Date.now = () => (clock += 50);
    Object.assign(window, {
      setTimeout: (run: () => void, ms: number) => (ms === 0 ? deferred.push(run) : realSetTimeout(run, ms)),
    });
    return () => {
      Date.now = realNow;
      window.setTimeout = realSetTimeout;
      for (const run of deferred) run();
    };
  });
  await play();
  await catchUp.evaluate((run) => run());
}
