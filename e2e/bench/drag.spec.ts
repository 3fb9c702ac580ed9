import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "../support/fixtures";
import { centre } from "../support/player";
import { framesWhileDragging } from "./frames";
import { ROUNDS, record } from "./samples";

test.use({ reducedMotion: "no-preference" });

const BARE_BOX = `<meta name="viewport" content="width=device-width">
  <div data-testid="ghost" style="width: 64px; height: 64px; background: red; will-change: transform"></div>
  <script>
    document.documentElement.style.touchAction = "none";
    const box = document.querySelector("div");
    onpointermove = (at) => { box.style.transform = "translate(" + at.clientX + "px," + at.clientY + "px)"; };
  </script>`;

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
    record("drag, floor", await framesWhileDragging(page, { x: 195, y: 420 }, page.getByTestId("ghost")));
    await page.goto(`/heroes/${hero}/inventory`);
    const item = page.locator("[data-testid^=item-]").nth(150);
    await item.evaluate((element) => element.scrollIntoView({ block: "center" }));
    await sleep(1500);
    record("drag", await framesWhileDragging(page, await centre(item), page.getByTestId("ghost")));
  }
});
