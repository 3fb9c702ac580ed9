// This module makes two touch taps that are 200 ms apart by the page's clock, however busy the machine is.

import type { Page, Request } from "@playwright/test";
import { expect } from "./fixtures";
import { centre, within } from "./player";

/** Matches the URL of a command that changes something, and captures the command's name. */
const CHANGING_COMMAND =
  /\/api\/(\w+_(?:act|edit|play|save|forge|invent|make|create|delete|bin|copy|convert|shelve|pack|ready|unlock|join|add|in|accept)|share_set|stored_set)$/;

/**
 * Taps twice, and checks that only the first tap reaches the page and that only `command` is sent, once. The second
 * tap lands a few pixels away, after the first has been answered and rendered. The page's clock must be installed.
 */
export async function doubleTap(page: Page, ids: string, command?: string): Promise<void> {
  const target = within(page, ids).first();
  await target.tap({ trial: true });
  const { x, y } = await centre(target);
  const receivedClicks = await page.evaluateHandle(() => {
    const clicks: string[] = [];
    const record = ({ target, detail }: MouseEvent): unknown => detail && clicks.push((target as Element).nodeName);
    document.addEventListener("click", record, { capture: true });
    return clicks;
  });
  const sent: string[] = [];
  const record = (request: Request): unknown => sent.push(...(CHANGING_COMMAND.exec(request.url())?.slice(1) ?? []));
  page.on("request", record);
  const advance = async (milliseconds: number): Promise<void> => {
    await page.evaluate(async () => (await fetch("/host.js")).text());
    await page.clock.runFor(milliseconds);
  };

  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  const response = command ? page.waitForResponse(`**/api/${command}`) : undefined;
  await page.touchscreen.tap(x, y);
  await (await response)?.finished();
  await advance(200);
  await page.touchscreen.tap(x + 6, y - 4);
  await advance(250);
  await page.clock.resume();

  page.off("request", record);
  expect(await receivedClicks.jsonValue(), `the taps that reached the page, from ${ids}`).toHaveLength(1);
  expect(sent, ids).toEqual(command ? [command] : []);
}
