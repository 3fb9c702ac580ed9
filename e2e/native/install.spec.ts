import { execFile } from "node:child_process";
import { copyFile, readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { findWindow, xdotool } from "../support/desktop";
import { pathFromEnv } from "../support/processes";
import { expect, test } from "./fixtures";

test("the window works at 360 px, and opens again at its size and place", async ({ device }) => {
  let app = await device.launch();
  await app.click("enter");
  const geometry = async (): Promise<string> => {
    const all = await xdotool("getwindowgeometry", "--shell", await findWindow("--name", "^Taverna$"));
    return all.split("\n").slice(1, 5).join(" ");
  };
  const window = await findWindow("--name", "^Taverna$");
  await xdotool("windowsize", window, "360", "700", "windowmove", window, "210", "120");
  await app.click("guest");
  await app.find("ready-hero");
  const stored = (): Promise<string> => readFile(join(device.data, "window.json"), "utf8").catch(() => "");
  await expect.poll(stored).toMatch(/210.*120.*360.*700/);
  expect(await app.driver.executeScript("return [innerWidth, document.body.scrollWidth <= innerWidth]")).toEqual([
    360,
    true,
  ]);
  await device.photograph(app, "narrow");

  app = await device.restart(app);
  await app.find("ready-hero");
  await expect.poll(geometry).toBe("X=210 Y=120 WIDTH=360 HEIGHT=700");
  await app.driver.executeScript("history.back()");
  await app.find("enter");
});

test("an update is installed only after the player accepts, and only if it is signed", async ({ device }) => {
  const tauri = (...args: string[]): Promise<unknown> =>
    promisify(execFile)("node", ["node_modules/@tauri-apps/cli/tauri.js", "signer", ...args, "--password", ""]);
  const [copy, key, newer] = [join(device.home, "app"), join(device.home, "key"), join(device.home, "newer")];
  await Promise.all([copyFile(pathFromEnv("TAVERNA_APP"), copy), copyFile("/bin/true", newer)]);
  await tauri("generate", "--ci", "--write-keys", key);
  await tauri("sign", newer, "--private-key-path", key, "--app-version", "99.0.0");
  const [original, signed, { services }] = [await readFile(copy), await readFile(newer), device];
  const signature = await readFile(`${newer}.sig`, "utf8");
  services.publishRelease({ version: "99.0.0", url: `${services.url}/releases/app`, signature });
  const downloads = (): number => services.requests.filter((url) => url.pathname === "/releases/app").length;

  const TAVERNA_RELEASE_KEY = await readFile(`${key}.pub`, "utf8");
  const app = await device.launch({ ...services.environment, TAVERNA_RELEASE_KEY, TAVERNA_APP: copy, no_proxy: "*" });
  await app.click("update-offer", "decline", "update-offer");
  await device.photograph(app, "update");
  expect(downloads()).toBe(0);

  services.files.set("/releases/app", Buffer.concat([signed, Buffer.from("tampered")]));
  await app.click("confirm");
  expect(await app.text("update-dialog failure")).toMatch(/signature/i);
  expect([downloads(), (await readFile(copy)).equals(original)]).toEqual([1, true]);

  services.files.set("/releases/app", signed);
  // The window may be gone before the click is answered.
  await (await app.find("confirm")).click().catch(() => {});
  await expect.poll(async () => (await readFile(copy).catch(() => original)).equals(signed)).toBe(true);
});
