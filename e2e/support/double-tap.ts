// Two taps by touch, 200 ms apart by the page's clock, however busy the machine is.

import type { Page, Request } from "@playwright/test";
import { expect } from "./fixtures";
import { centre, within } from "./player";

/** The commands that change something. */
const CHANGE =
  /\/api\/(\w+_(?:act|edit|play|save|forge|invent|make|create|delete|bin|copy|shelve|ready|unlock|join|add|in|accept)|share_set|stored_set)$/;

/**
 * Only the first tap may reach the page, and only `change` be sent, once. The second tap falls a little aside, once
 * the first has been answered and drawn. The page's clock must be installed.
 */
export async function doubleTap(page: Page, ids: string, change?: string): Promise<void> {
  const target = within(page, ids).first();
  await target.tap({ trial: true });
  const { x, y } = await centre(target);
  const heard = await page.evaluateHandle(() => {
    const clicks: string[] = [];
    const note = ({ target, detail }: MouseEvent): unknown => detail && clicks.push((target as Element).nodeName);
    document.addEventListener("click", note, { capture: true });
    return clicks;
  });
  const sent: string[] = [];
  const note = (request: Request): unknown => sent.push(...(CHANGE.exec(request.url())?.slice(1) ?? []));
  page.on("request", note);
  const pass = async (milliseconds: number): Promise<void> => {
    await page.evaluate(async () => (await fetch("/host.js")).text());
    await page.clock.runFor(milliseconds);
  };

  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  const answer = change ? page.waitForResponse(`**/api/${change}`) : undefined;
  await page.touchscreen.tap(x, y);
  await (await answer)?.finished();
  await pass(200);
  await page.touchscreen.tap(x + 6, y - 4);
  await pass(250);
  await page.clock.resume();

  page.off("request", note);
  expect(await heard.jsonValue(), `the taps that reached the page, from ${ids}`).toHaveLength(1);
  expect(sent, ids).toEqual(change ? [change] : []);
}
