// This module drives the virtual desktop around the app's window, which WebDriver cannot reach.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect } from "@playwright/test";

export async function xdotool(...args: string[]): Promise<string> {
  return (await promisify(execFile)("xdotool", args)).stdout.trim();
}

/** Waits until exactly one window matches the search terms, and returns its id. */
export async function findWindow(...terms: string[]): Promise<string> {
  const find = (): Promise<string> => xdotool("search", "--all", "--onlyvisible", ...terms).catch(() => "");
  await expect.poll(find, { timeout: 30_000 }).toMatch(/^\d+$/);
  return find();
}

/** Types `path` into the system's save dialog and confirms it. Without a path, it cancels the dialog. */
export async function saveAs(path?: string): Promise<void> {
  const title = ["--name", "^Save"];
  const picker = await findWindow(...title);
  // Keys that come before the picker is ready are lost, so they are sent until it has closed.
  await expect(async () => {
    if (!(await xdotool("search", "--onlyvisible", ...title).catch(() => ""))) return;
    await xdotool("windowfocus", "--sync", picker, "sleep", "1", "key", path ? "ctrl+a" : "Escape");
    if (path) await xdotool("type", path).then(() => xdotool("sleep", "1", "key", "Return"));
    await xdotool("sleep", "1");
    await expect(xdotool("search", "--onlyvisible", ...title)).rejects.toThrow();
  }).toPass({ timeout: 60_000 });
}
