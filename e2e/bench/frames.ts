import { setTimeout as sleep } from "node:timers/promises";
import type { Locator, Page } from "@playwright/test";
import { expect } from "../support/fixtures";
import { Finger } from "../support/player";

const SECONDS = 3;
/** The duration of one stroke. The finger speeds up, slows down somewhere else, and rests for the last fifth. */
const STROKE_MS = 600;

/** Returns the frames per second while a finger that pressed at `from` moves about. `held` must show all the while. */
export async function framesWhileDragging(
  page: Page,
  from: { x: number; y: number },
  held: Locator | null,
  startsWithSlide = false,
): Promise<number> {
  await page.bringToFront();
  const [finger, browser] = [await Finger.on(page), await page.context().newCDPSession(page)];
  await finger.down(from);
  if (startsWithSlide) await finger.slide({ x: from.x + 20, y: from.y });
  if (held) await expect(held).toBeVisible();
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await sleep(500);
  let frames: number | undefined;
  const counting = page.evaluate(async (seconds) => {
    const start = await new Promise(requestAnimationFrame);
    let [count, now] = [0, start];
    for (; now - start < seconds * 1000; count++) now = await new Promise(requestAnimationFrame);
    return (count * 1000) / (now - start);
  }, SECONDS);
  const counted = counting.then((it) => {
    frames = it;
    return it;
  });
  // A touch screen reports the finger at its own rate, without waiting for the page.
  const moves: Promise<void>[] = [];
  while (frames === undefined) {
    const strokes = performance.now() / STROKE_MS;
    const fraction = (1 - Math.cos(Math.PI * Math.min(1, (strokes % 1) * 1.25))) / 2;
    const angle = (Math.floor(strokes) + fraction) * 2;
    moves.push(finger.jump({ x: 195 + 130 * Math.cos(angle), y: 330 + 140 * Math.sin(angle) }));
    await sleep(16);
  }
  await Promise.all(moves);
  if (held) await expect(held).toBeVisible();
  await finger.cancel();
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return counted;
}
