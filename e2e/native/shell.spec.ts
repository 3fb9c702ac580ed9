import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { findWindow, xdotool } from "../support/desktop";
import { kill, pathFromEnv } from "../support/processes";
import { expect, test } from "./fixtures";

test("the window may call the command table, and nothing else", async ({ device }) => {
  const app = await device.launch();
  await app.find("enter");
  const invoke = (command: string, args: object): Promise<unknown> =>
    app.driver.executeAsyncScript(
      "window.__TAURI__.core.invoke(arguments[0], arguments[1]).then(arguments[2], arguments[2])",
      command,
      args,
    );
  expect(await invoke("session_get", { request: {} })).toEqual({ account: null, guest_heroes: 0 });
  expect(await invoke("hero_get", { request: { hero: 7 } })).toMatchObject({ error: "bad-request" });
  for (const command of [
    "plugin:store|load",
    "plugin:fs|read_file",
    "plugin:dialog|save",
    "plugin:window|close",
    "plugin:event|emit",
    "hero_burn",
  ]) {
    expect(await invoke(command, {}), command).toContain("not allowed");
  }
});

test("the webview reaches no network", async ({ device }) => {
  const requests: unknown[] = [];
  const server = createServer((request, response) => response.end(String(requests.push(request.url))));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  try {
    const app = await device.launch();
    await app.find("enter");
    const script = "fetch(arguments[0], { mode: 'no-cors' }).then(() => 'sent', () => 'refused').then(arguments[1])";
    expect(await app.driver.executeAsyncScript(script, url)).toBe("refused");
    await app.driver.executeScript("setTimeout(() => location.assign(arguments[0]))", url);
    await app.click("enter");
    await app.find("guest");
    expect(requests).toEqual([]);
  } finally {
    server.close();
  }
});

test("a second launch gives the first window the focus, and ends", async ({ device }) => {
  await (await device.launch()).find("enter");
  const first = await findWindow("--name", "^Taverna$");
  const launch = (env: NodeJS.ProcessEnv): ChildProcess => spawn(pathFromEnv("TAVERNA_APP"), { env, stdio: "ignore" });
  const onOtherData = launch({ ...device.env, TAVERNA_DATA_DIR: join(device.home, "other") });
  const focused = async (): Promise<string> => xdotool("getwindowfocus", "getwindowpid").catch(() => "none");
  try {
    // A window that has only just been shown may not take the focus yet.
    await expect(async () => {
      await xdotool(
        "windowfocus",
        await findWindow("--pid", `${onOtherData.pid}`, "--name", "^Taverna$"),
        "sleep",
        "1",
      );
      expect(await focused()).toBe(`${onOtherData.pid}`);
    }).toPass({ timeout: 60_000 });
    expect(await once(launch(device.env), "exit")).toEqual([0, null]);
    await expect.poll(focused).toBe(await xdotool("getwindowpid", first));
  } finally {
    await kill(onOtherData);
  }
});

test("a second window that cannot reach the first says so, and works once the first is gone", async ({ device }) => {
  const first = await device.launch();
  await first.click("enter");
  await first.click("guest");
  await first.find("new-hero");
  await expect.poll(() => first.path()).toBe("/heroes");
  await first.click("new-hero");
  await first.find("name");

  const second = await device.launch({ DBUS_SESSION_BUS_ADDRESS: `unix:path=${device.home}/no-bus` });
  expect(await second.text("unanswered")).toMatch(/Outra janela|Another Taverna window/);
  await first.kill();
  await second.click("retry");
  await second.expectTexts("unanswered");
});
