import { setTimeout as sleep } from "node:timers/promises";
import { showPane } from "../support/console";
import { expect, test } from "../support/fixtures";
import { cryptPicture, onScreen, Scene, type Squares, universalVtt } from "../support/map";
import { Campaign } from "../support/table";
import { framesWhileDragging } from "./frames";
import { ROUNDS, record } from "./samples";

test.use({ reducedMotion: "no-preference" });

const SIZE: Squares = [32, 32];

/** The picture has the same size on the screen as the map has. */
function barePicture(jpeg: string, side: number): string {
  return `<meta name="viewport" content="width=device-width, minimum-scale=1">
  <div style="position: fixed; inset: 0; overflow: hidden; touch-action: none">
    <img src="data:image/jpeg;base64,${jpeg}" style="width: ${side}px; margin: -${side / 3}px; will-change: transform">
  </div>
  <script>
    const picture = document.querySelector("img");
    onpointermove = (at) => { picture.style.transform = "translate(" + at.clientX + "px," + at.clientY + "px)"; };
  </script>`;
}

test("panning and dragging on a 4,096 px map with 60 tokens and fog @map", async ({ page, bridge }) => {
  const [campaign, jpeg] = [await Campaign.create(bridge), await cryptPicture(page, SIZE, 128)];
  const scene = await Scene.import(bridge, campaign, universalVtt(jpeg, SIZE));
  await campaign.play({
    type: "add",
    foes: [
      ["creature:goblin", 30],
      ["creature:wolf", 30],
    ],
    name: "",
    hidden: false,
    grouped: true,
  });
  const fighters = (await campaign.console()).fighters.map((it) => it.id);
  await scene.place(
    fighters,
    ...fighters.map((_, index): Squares => [11 + (index % 6) * 2, 7 + Math.floor(index / 6) * 2]),
  );
  const line = await Promise.all(fighters.map((_, index) => scene.point([16 + 9 * Math.sin(index), 4 + index / 3])));
  await scene.change({ type: "fog-brush", line, reveal: true });
  await scene.edit({ show: true });
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, from] of [
      ["map, token", [15.5, 15.5]],
      ["map, pan", [16.5, 16.5]],
    ] as [string, Squares][]) {
      await page.goto(`/table/${campaign.id}`);
      await showPane(page, "map");
      // Four steps make a square 45 px, which a finger can pick.
      for (let step = 0; step < 4; step++) await page.getByTestId("map-surface").press("+");
      await expect(page.getByTestId("token")).toHaveCount(60);
      await expect(page.getByTestId("detail").locator("img").first()).toBeAttached();
      await sleep(1500);
      const corner = await onScreen(page, [0, 0], SIZE);
      record(
        name,
        await framesWhileDragging(
          page,
          await onScreen(page, from, SIZE),
          name === "map, token" ? page.locator(".map-landing") : null,
          true,
        ),
      );
      expect((await onScreen(page, [0, 0], SIZE)).y !== corner.y, "the map has moved").toBe(name === "map, pan");
    }
    const side = (await page.getByTestId("map-world").boundingBox())?.width ?? 0;
    await page.goto("about:blank");
    await page.setContent(barePicture(jpeg, side));
    await sleep(500);
    record("map, floor", await framesWhileDragging(page, { x: 195, y: 420 }, null));
  }
});
