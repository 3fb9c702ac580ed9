// This module times a program in its real window. Taverna and the empty app are measured by the same code.

import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Device, expect } from "../native/fixtures";
import type { AppWindow } from "../support/window";

/** The kernel counts a process's CPU time in ticks. */
const TICKS_PER_SECOND = 100;

const UNTIL_USABLE = `
  new PerformanceObserver((list) => {
    const [mark] = list.getEntriesByName("usable");
    if (mark) arguments[0](performance.timeOrigin + mark.startTime);
  }).observe({ type: "mark", buffered: true });`;

// A timer that is set in a frame's callback runs once that frame has been painted.
const UNTIL_PAINTED = `
  const [control, typed, shown, done] = arguments;
  const find = (id) => document.querySelector('[data-testid="' + id + '"]');
  const [before, start] = [find(shown).textContent, performance.now()];
  const watcher = new MutationObserver(() => {
    if (find(shown).textContent === before) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  });
  watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
  if (typed === null) find(control).click();
  else Object.assign(find(control), { value: typed }).dispatchEvent(new InputEvent("input", { bubbles: true }));`;

export class Stopwatch {
  private constructor(
    readonly app: AppWindow,
    private readonly pid: string,
    /** The time from the start of the process to the page's `usable` mark, in milliseconds. */
    readonly launch: number,
  ) {}

  static async start(device: Device, program: string, data: string): Promise<Stopwatch> {
    const [starter, started] = [join(device.home, "start.sh"), join(device.home, "started")];
    const script = '#!/bin/sh\necho "$$ $(date +%s%3N)" > "$HOME/started"\nexec "$PROGRAM" "$@"\n';
    await writeFile(starter, script, { mode: 0o755 });
    const app = await device.launch({ TAVERNA_APP: starter, PROGRAM: program, TAVERNA_DATA_DIR: data });
    // No WebDriver command is sent until the page is up, so that none slows the launch.
    await sleep(2500);
    const usable = await app.driver.executeAsyncScript<number>(UNTIL_USABLE);
    const [pid = "", startedAt] = (await readFile(started, "utf8")).split(" ");
    expect(usable).toBeGreaterThan(Number(startedAt));
    return new Stopwatch(app, pid, usable - Number(startedAt));
  }

  /** Taps a control or types in it, and returns the milliseconds until a change in the element `shown` is painted. */
  async untilPainted(control: string, shown: string, typed: string | null = null): Promise<number> {
    await this.app.find(control);
    // The pause is as long as a player's, and lets any running animation end.
    await sleep(600);
    return this.app.driver.executeAsyncScript<number>(UNTIL_PAINTED, control, typed, shown);
  }

  /** Returns the PSS of the program and all its descendants, in megabytes. */
  memory(): Promise<number> {
    return this.sum("smaps_rollup", (text) => Number(/^Pss:\s+(\d+)/m.exec(text)?.[1]) / 1000);
  }

  /** Returns the CPU use of the program and its descendants over the next `seconds`, as a percentage of one core. */
  async load(seconds: number): Promise<number> {
    const cpuTicks = (text: string): number => {
      const fields = text.slice(text.lastIndexOf(")") + 2).split(" ");
      return Number(fields[11]) + Number(fields[12]);
    };
    const before = await this.sum("stat", cpuTicks);
    await sleep(seconds * 1000);
    return (((await this.sum("stat", cpuTicks)) - before) / TICKS_PER_SECOND / seconds) * 100;
  }

  private async sum(file: string, read: (text: string) => number): Promise<number> {
    const parents = new Map<string, string | undefined>();
    for (const pid of await readdir("/proc")) {
      const status = await readFile(`/proc/${pid}/status`, "utf8").catch(() => "");
      if (/^\d+$/.test(pid)) parents.set(pid, /^PPid:\s+(\d+)/m.exec(status)?.[1]);
    }
    const isInTree = (pid: string | undefined): boolean =>
      pid !== undefined && (pid === this.pid || isInTree(parents.get(pid)));
    const texts = [...parents.keys()].filter(isInTree).map((pid) => readFile(`/proc/${pid}/${file}`, "utf8"));
    return (await Promise.all(texts)).reduce((sum, text) => sum + read(text), 0);
  }
}
