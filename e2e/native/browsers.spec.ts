import { spawn } from "node:child_process";
import { resolve } from "node:path";
import { Builder } from "selenium-webdriver";
import { freePort } from "../support/processes";
import { AppWindow } from "../support/window";
import { expect, test } from "./fixtures";
import { choosePortuguese } from "./steps";

async function openCampaign(master: AppWindow): Promise<void> {
  await choosePortuguese(master);
  await master.click("door-table", "guest", "new-campaign");
  await master.type("campaign-name", "A Torre Muda");
  await master.click("campaign-name-submit");
}

/** Opens WebKitGTK's own browser. It cannot map a name to loopback, so the table's port is given as its proxy. */
async function openWebKit(env: NodeJS.ProcessEnv, tablePort: string): Promise<AppWindow> {
  const port = await freePort();
  const server = spawn("WebKitWebDriver", [`--port=${port}`], { env, detached: true, stdio: "ignore" });
  const [url, proxy] = [`http://127.0.0.1:${port}`, { proxyType: "manual", httpProxy: `127.0.0.1:${tablePort}` }];
  return AppWindow.attach(server, url, () =>
    new Builder().usingServer(url).withCapabilities({ browserName: "MiniBrowser", proxy }).build(),
  );
}

/** Returns the highest green value, from 0 to 255, in the part of the window's picture that the element covers. */
async function brightestPixel(page: AppWindow, id: string): Promise<number> {
  const script = `
    const [element, png, done] = arguments;
    const [picture, { x, y, width, height }] = [new Image(), element.getBoundingClientRect()];
    picture.onload = () => {
      const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      context.drawImage(picture, 0, 0);
      done(Math.max(...context.getImageData(x, y, width, height).data.filter((_, at) => at % 4 === 1)));
    };
    picture.src = "data:image/png;base64," + png;`;
  return page.driver.executeAsyncScript(script, await page.find(id), await page.driver.takeScreenshot());
}

test("the app serves its table to WebKit, which plays on through a reload and a restart", async ({ device }) => {
  let master = await device.launch();
  await openCampaign(master);
  await master.click("open-table", "by-browser", "serve");
  const { port } = new URL(String(await (await master.find("link")).getAttribute("value")));
  const friend = await openWebKit(device.env, port);
  try {
    await friend.driver.get(`http://ana.local:${port}/`);
    expect(await friend.driver.executeScript("return isSecureContext")).toBe(false);
    await master.expectTexts("knock code", await friend.text("code"));
    await device.photograph(master, "browsers-invitation");
    await master.click("admit");
    // The dialog moves when the request leaves it, which would make a click miss.
    await master.expectTexts("knock");
    await master.click("close");
    await friend.driver.executeScript(
      "arguments[0].querySelector('h2 button').click()",
      await friend.find("ready-hero"),
    );
    await friend.click("tour-decline", "damage", "key-5", "apply");
    await master.expectTexts("points", "7/12");
    await friend.click("tab-inventory");
    await friend.find("load");
    await friend.click("tab-combat");
    await friend.driver.navigate().refresh();
    await friend.expectTexts("hp", "7");
    await expect
      .poll(() => friend.driver.executeScript("return 'drawn' in document.documentElement.dataset"))
      .toBe(true);
    await device.photograph(friend, "browser-webkit");
    // WebKit can lay a page out and yet paint none of it, which only its pixels show.
    expect(await brightestPixel(friend, "hp")).toBeGreaterThan(200);

    await master.kill();
    await friend.find("cut-off");
    master = await device.launch();
    await master.click("hurt");
    await master.type("amount", "2");
    await master.click("apply");
    await friend.expectTexts("hp", "5");
    await friend.expectTexts("cut-off");
  } finally {
    await friend.kill();
  }
});

test("the TV opens as a second window, which follows the table and may do nothing else", async ({ device }) => {
  const app = await device.launch();
  await openCampaign(app);
  await app.click("host-hero", "ready-hero", "open-tv");
  const main = await app.driver.getWindowHandle();
  await app.click("second-window");
  await expect.poll(async () => (await app.driver.getAllWindowHandles()).length).toBe(2);
  const tv = (await app.driver.getAllWindowHandles()).find((it) => it !== main) ?? "";
  await app.driver.switchTo().window(tv);
  await app.expectTexts("up", "À mesa");
  const refusal = await app.driver.executeAsyncScript(`tavernaHost.call("hero_list", "{}").then(arguments[0])`);
  expect(refusal).toEqual({ Err: { error: "forbidden" } });

  await app.driver.switchTo().window(main);
  await app.click("close", "hurt");
  await app.type("amount", "7");
  await app.click("apply");
  await app.driver.switchTo().window(tv);
  await app.expectTexts("states", "Sangrando");
  await device.photograph(app, "tv");

  await app.driver.switchTo().window(main);
  await app.click("side-backstage", "new-handout");
  await app.type("note-title", "Carta lacrada");
  await app.type("note-text", "Venham pelo vau.");
  await app.type("add-picture", resolve("../icons/icon.png"));
  await app.find("stored-picture");
  await app.click("done", "show", "to-tv", "confirm");
  await app.find("showing");
  await device.photograph(app, "handout");
  await app.driver.switchTo().window(tv);
  await app.expectTexts("handout-text", "Venham pelo vau.");
  await expect.poll(async () => (await app.find("stored-picture")).getAttribute("naturalWidth")).toBe("512");
  await device.photograph(app, "tv-handout");
  await app.driver.switchTo().window(main);
  await app.click("open-tv");
  await app.driver.executeScript("arguments[0].click()", await app.find("black-out"));
  await app.driver.switchTo().window(tv);
  await app.find("tv-black");
});
