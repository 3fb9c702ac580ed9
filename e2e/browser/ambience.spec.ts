import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";

test.use({ reducedMotion: "no-preference" });

/** Opens the home screen with the clock stopped, and makes each animation frame seem to take `frameMs`. */
async function openHome(page: Page, frameMs: number): Promise<void> {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto("/");
  await expect(page.getByTestId("enter")).toBeVisible();
  await page.evaluate((step) => {
    // The mock clock's own frame ids do not fit in the 32 bits that the standard allows.
    const timers: number[] = [];
    let now = 0;
    window.requestAnimationFrame = (callback) => {
      const frame = (): void => {
        now += step;
        callback(now);
      };
      return timers.push(window.setTimeout(frame, 16));
    };
    window.cancelAnimationFrame = (id) => clearTimeout(timers[id - 1]);
  }, frameMs);
}

async function expectMotion(page: Page, state: string): Promise<void> {
  await expect(page.locator("html")).toHaveAttribute("data-motion", state);
  const endlessAnimations = await page.evaluate(
    () =>
      document
        .getAnimations()
        .filter((it) => it.playState === "running" && it.effect?.getTiming().iterations === Infinity).length,
  );
  expect(endlessAnimations > 0).toBe(state === "moving");
}

test("fast frames keep the scenery moving until the player is idle", async ({ page }) => {
  await openHome(page, 16);
  await expectMotion(page, "still");
  await page.clock.runFor(3000);
  await expectMotion(page, "moving");
  await page.clock.fastForward(60_000);
  await expectMotion(page, "resting");
  await page.keyboard.press("Shift");
  await expectMotion(page, "moving");
});

test("the particles move while the page is visible, and stop while it is hidden", async ({ page }) => {
  await openHome(page, 16);
  const canvasAfter = async (ms: number): Promise<string> => {
    await page.clock.runFor(ms);
    return page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  };
  expect(await canvasAfter(3000)).not.toBe(await canvasAfter(200));
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expectMotion(page, "still");
  expect(await canvasAfter(200)).toBe(await canvasAfter(3000));
});

test("a card tilts towards the mouse, but not under reduced motion @desktop", async ({ page }) => {
  await page.goto("/");
  const card = page.getByTestId("door-forge");
  await card.hover({ position: { x: 20, y: 150 } });
  await expect(card).toHaveCSS("transform", /^matrix3d/);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(card).toHaveCSS("transform", "none");
});

test("a touch ends the animation trial at once", async ({ page }) => {
  await openHome(page, 16);
  await page.clock.runFor(1600);
  await expectMotion(page, "moving");
  await page.touchscreen.tap(20, 20);
  await expectMotion(page, "still");
});

test("slow frames stop the scenery for the rest of the day", async ({ page, bridge }) => {
  await openHome(page, 200);
  await page.clock.runFor(3000);
  await expectMotion(page, "slow");
  await expect(page.locator(".home")).toHaveCSS("animation-name", "none");
  await expect.poll(async () => (await bridge.call("preferences_get", {})).slow_on_day).toBe(0);
  await page.goto("/settings");
  await expect(page.getByText("o cenário fica parado por hoje")).toBeVisible();
  await expectMotion(page, "slow");
});

test("Settings can keep the scenery still", async ({ page, bridge }) => {
  await bridge.call("preferences_set", { motion: "still" });
  await openHome(page, 16);
  await page.clock.runFor(3000);
  await expectMotion(page, "still");
});

test("the system's reduced motion setting keeps the scenery still", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openHome(page, 16);
  await page.clock.runFor(3000);
  await expectMotion(page, "still");
});
