import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Origin } from "selenium-webdriver";
import { CRYPT, paintCrypt, type Squares, universalVtt } from "../support/map";
import type { AppWindow } from "../support/window";
import { expect, test } from "./fixtures";
import { choosePortuguese } from "./steps";

/** Presses the mouse on the first point of the map, and lets go on the last. */
async function drag(app: AppWindow, ...points: Squares[]): Promise<void> {
  const box = await app.driver.executeScript<DOMRect>(
    "return arguments[0].getBoundingClientRect().toJSON()",
    await app.find("map-world"),
  );
  const actions = app.driver.actions();
  for (const [index, [x, y]] of points.entries()) {
    const at = {
      x: Math.round(box.x + (box.width * x) / CRYPT[0]),
      y: Math.round(box.y + (box.height * y) / CRYPT[1]),
    };
    actions.move({ ...at, origin: Origin.VIEWPORT, duration: 0 });
    if (index === 0) actions.press();
  }
  await actions.release().perform();
}

test("a map is read from a file, drawn on and played in the real window, and outlasts a restart", async ({
  device,
}) => {
  let app = await device.launch();
  await choosePortuguese(app);
  await app.click("door-table", "guest", "new-campaign");
  await app.type("campaign-name", "A Torre Muda");
  await app.click("campaign-name-submit", "add-card");
  await app.type("card-name", "Zé do Alaúde");
  await app.click("card-dialog apply");
  await app.expectTexts("fighter name", "Zé do Alaúde");
  await app.click("side-map");
  const file = universalVtt(await app.driver.executeScript(`return (${paintCrypt})([16, 12, 128])`));
  const path = join(mkdtempSync(join(tmpdir(), "taverna-map-")), "Cripta.dd2vtt");
  writeFileSync(path, file.buffer);
  await (await app.find("scene-file")).sendKeys(path);
  await app.click("place-party");
  await drag(app, [3.5, 5.5]);
  const place = async (): Promise<string | null> => (await app.find("token")).getAttribute("data-place");
  await expect.poll(place).toBe("4,6");
  await app.click("show-map");
  await drag(app, [3.5, 5.5], [5, 5.5], [6.5, 5.5]);
  await expect.poll(place).toBe("7,6");
  await drag(app, [8, 5.5]);
  await app.click("tool-sketch");
  await drag(app, [10, 2], [11, 3], [12, 2], [13, 3]);
  await app.click("tool-area");
  await drag(app, [4.5, 5.5]);
  await app.expectTexts("map-hint", "Esfera · Pega Zé do Alaúde");
  await device.photograph(app, "map");

  app = await device.restart(app);
  await app.click("side-map");
  await expect.poll(place).toBe("7,6");
  expect(await (await app.find("map-mark")).getAttribute("data-state")).toBe("open");
  await app.click("zoom-in", "zoom-in");
  const loaded = "return [...document.querySelectorAll('.map-tile')].filter((it) => it.naturalWidth > 0).length";
  await expect.poll(() => app.driver.executeScript(loaded)).toBeGreaterThan(1);
});
