import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { centre, Finger } from "../support/player";
import { ROUNDS, record } from "./samples";

test.use({ reducedMotion: "no-preference" });

const SECONDS = 3;
/** The duration of one stroke. The finger speeds up, slows down over another item, and rests for the last fifth. */
const STROKE_MS = 600;

const BARE_BOX = `<meta name="viewport" content="width=device-width">
  <div data-testid="ghost" style="width: 64px; height: 64px; background: red; will-change: transform"></div>
  <script>
    document.documentElement.style.touchAction = "none";
    const box = document.querySelector("div");
    onpointermove = (at) => { box.style.transform = "translate(" + at.clientX + "px," + at.clientY + "px)"; };
  </script>`;

/** Returns the frames per second while a finger that pressed at `from` drags from item to item. */
async function framesWhileDragging(page: Page, from: { x: number; y: number }): Promise<number> {
  await page.bringToFront();
  const [finger, browser] = [await Finger.on(page), await page.context().newCDPSession(page)];
  await finger.down(from);
  await expect(page.getByTestId("ghost")).toBeVisible();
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
  await expect(page.getByTestId("ghost")).toBeVisible();
  await finger.cancel();
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return counted;
}

test("dragging among 300 items @drag", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  const listings = (await bridge.call("catalogue_wares", {})).filter((it) => it.offered && it.scroll === null);
  expect(listings.length).toBeGreaterThanOrEqual(300);
  for (const { entry, bases } of listings.slice(0, 300)) {
    const item = { id: crypto.randomUUID(), entry: entry.id, quantity: 1, base: bases[0] ?? null, spell: null };
    await bridge.act(hero, { type: "add-item", ...item });
  }
  for (let round = 0; round < ROUNDS; round++) {
    await page.goto("about:blank");
    await page.setContent(BARE_BOX);
    record("drag, floor", await framesWhileDragging(page, { x: 195, y: 420 }));
    await page.goto(`/heroes/${hero}/inventory`);
    const item = page.locator("[data-testid^=item-]").nth(150);
    await item.evaluate((element) => element.scrollIntoView({ block: "center" }));
    await sleep(1500);
    record("drag", await framesWhileDragging(page, await centre(item)));
  }
});
