import { type ChildProcess, spawn } from "node:child_process";
import { readdir, readFile, readlink, realpath } from "node:fs/promises";
import { expect } from "@playwright/test";
import { Builder, By, until, type WebDriver, type WebElement } from "selenium-webdriver";
import { freePort, pathFromEnv } from "./processes";

const TIMEOUT_MS = 30_000;

// WebKit's driver clicks where the element is at that instant, and reports success even if something else is hit.
const READY_FOR_A_CLICK = `
  const element = arguments[0];
  const isMoving = (it) =>
    it.playState === "running" && it.effect.getTiming().iterations !== Infinity && it.effect.target?.contains(element);
  const { x, y, width, height } = element.getBoundingClientRect();
  const hit = document.elementFromPoint(x + width / 2, y + height / 2);
  const isHit = element.contains(hit) || Boolean(hit && element.closest("label")?.contains(hit));
  if (!isHit) element.scrollIntoView({ block: "center" });
  return isHit && !document.getAnimations().some(isMoving);`;

/** The built app in its real window, under tauri-driver. */
export class AppWindow {
  private constructor(
    readonly driver: WebDriver,
    private readonly server: ChildProcess,
  ) {}

  static async open(env: NodeJS.ProcessEnv): Promise<AppWindow> {
    const [port, nativePort] = [await freePort(), await freePort()];
    const server = spawn("tauri-driver", ["--port", `${port}`, "--native-port", `${nativePort}`], {
      env,
      detached: true,
      stdio: "ignore",
    });
    const url = `http://127.0.0.1:${port}`;
    const capabilities = { browserName: "wry", "tauri:options": { application: env.TAVERNA_APP } };
    return AppWindow.attach(server, url, () => new Builder().usingServer(url).withCapabilities(capabilities).build());
  }

  /** Waits for a WebDriver server that leads its own process group, and then starts a session on it. */
  static async attach(server: ChildProcess, url: string, start: () => PromiseLike<WebDriver>): Promise<AppWindow> {
    try {
      await expect(async () => expect((await fetch(`${url}/status`)).ok).toBe(true)).toPass({ timeout: TIMEOUT_MS });
      return new AppWindow(await start(), server);
    } catch (error) {
      await killGroup(server);
      throw error;
    }
  }

  /** Sends SIGKILL to the app and to the drivers that run it. */
  kill(): Promise<void> {
    return killGroup(this.server);
  }

  /** Waits for an element. `ids` holds test ids separated by spaces, each inside the one before. */
  find(ids: string): Promise<WebElement> {
    return this.driver.wait(until.elementLocated(By.css(selector(ids))), TIMEOUT_MS, `no ${ids}`);
  }

  /** Clicks each element in turn, and retries while it is being replaced, disabled, covered or moved. */
  async click(...targets: string[]): Promise<void> {
    for (const ids of targets) {
      await expect(async () => {
        const element = await this.find(ids);
        expect(await element.isEnabled()).toBe(true);
        expect(await this.driver.executeScript(READY_FOR_A_CLICK, element), ids).toBe(true);
        await element.click();
      }).toPass({ timeout: TIMEOUT_MS });
    }
  }

  async type(ids: string, keys: string): Promise<void> {
    await (await this.find(ids)).sendKeys(keys);
  }

  async text(ids: string): Promise<string> {
    return String(await (await this.find(ids)).getAttribute("textContent"));
  }

  async expectTexts(ids: string, ...texts: string[]): Promise<void> {
    const script = "return [...document.querySelectorAll(arguments[0])].map((element) => element.textContent)";
    const read = async (): Promise<string[]> =>
      (await this.driver.executeScript<string[]>(script, selector(ids))).map((text) =>
        text.replace(/\s+/g, " ").trim(),
      );
    await expect.poll(read, { message: ids, timeout: TIMEOUT_MS }).toEqual(texts);
  }

  async path(): Promise<string> {
    return new URL(await this.driver.getCurrentUrl()).pathname;
  }
}

function selector(ids: string): string {
  return ids.replace(/\S+/g, '[data-testid="$&"]');
}

async function killGroup(leader: ChildProcess): Promise<void> {
  if (leader.pid === undefined || leader.signalCode !== null) return;
  const app = await realpath(pathFromEnv("TAVERNA_APP"));
  process.kill(-leader.pid, "SIGKILL");
  await expect.poll(() => runsInGroup(app, leader.pid)).toBe(false);
}

async function runsInGroup(program: string, group: number | undefined): Promise<boolean> {
  for (const pid of await readdir("/proc")) {
    if ((await readlink(`/proc/${pid}/exe`).catch(() => "")) !== program) continue;
    const status = await readFile(`/proc/${pid}/status`, "utf8").catch(() => "");
    if (new RegExp(`^NSpgid:\\s+${group}\\b`, "m").test(status)) return true;
  }
  return false;
}
