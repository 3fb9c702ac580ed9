import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { pathFromEnv } from "../support/processes";
import { MockServices } from "../support/services";
import { AppWindow } from "../support/window";

export interface Device {
  data: string;
  home: string;
  services: MockServices;
  /** The app's environment. `home` replaces the user's home folder, so that a test can see what is written there. */
  env: NodeJS.ProcessEnv;
  launch(variables?: NodeJS.ProcessEnv): Promise<AppWindow>;
  /** Waits until the app has saved its current route, then kills it and launches it again. */
  restart(app: AppWindow): Promise<AppWindow>;
  /** Saves a picture of the real window in `shots/window/`. */
  photograph(app: AppWindow, name: string): Promise<void>;
}

export const test = base.extend<{ device: Device }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  device: async ({}, use, info) => {
    const folder = await mkdtemp(join(tmpdir(), "taverna-"));
    const [data, home, shots] = [join(folder, "data"), join(folder, "home"), "../shots/window"];
    await Promise.all([mkdir(home), mkdir(shots, { recursive: true })]);
    const [windows, services]: [AppWindow[], MockServices] = [[], await MockServices.start()];
    const photograph = async (app: AppWindow, name: string): Promise<void> => {
      await app.driver.executeAsyncScript(`
        const finite = document.getAnimations().filter((it) => it.effect.getTiming().iterations !== Infinity);
        Promise.allSettled([document.fonts.ready, ...finite.map((it) => it.finished)]).then(() => arguments[0]());`);
      await writeFile(join(shots, `${name}.png`), await app.driver.takeScreenshot(), "base64");
    };
    const folders = { HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, XDG_CACHE_HOME: home };
    const language = { LANGUAGE: "", LC_ALL: "", LANG: "C.UTF-8" };
    const env = {
      ...process.env,
      ...folders,
      ...language,
      ...services.environment,
      GTK_THEME: "Adwaita:dark",
      TAVERNA_DATA_DIR: data,
      TAVERNA_APP: pathFromEnv("TAVERNA_APP"),
    };
    const launch = async (variables: NodeJS.ProcessEnv = {}): Promise<AppWindow> => {
      const app = await AppWindow.open({ ...env, ...variables });
      windows.push(app);
      return app;
    };
    const restart = async (app: AppWindow): Promise<AppWindow> => {
      await expect(async () => {
        const preferences = JSON.parse(await readFile(join(data, "preferences.json"), "utf8"));
        expect(preferences.last_route).toBe(await app.path());
      }).toPass({ timeout: 30_000 });
      await app.kill();
      return launch();
    };
    await use({ data, home, services, env, launch, restart, photograph });
    const last = windows.at(-1);
    if (last && info.status !== info.expectedStatus) await photograph(last, "failure").catch(() => {});
    for (const app of windows) await app.kill();
    services.stop();
    await rm(folder, { recursive: true, maxRetries: 5 });
  },
});

export { expect };
