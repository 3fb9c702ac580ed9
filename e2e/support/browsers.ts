// This module seats browsers at a real master's table. Each reaches it by a name of its own that Chromium maps to
// loopback, so its page is not a secure context and has its own cookies, as on a phone.

import type { Page } from "@playwright/test";
import type { BrowsersEdit } from "../generated/contract";
import { expect } from "./fixtures";
import { test as base, type Campaign, waitForValue } from "./table";

/** What Chromium logs for each request while the master's app is down. */
export const LOST_CONNECTION =
  /ERR_(CONNECTION_(REFUSED|RESET)|INCOMPLETE_CHUNKED_ENCODING|EMPTY_RESPONSE|SOCKET_NOT_CONNECTED)|status of 503/;

export function editBrowsers(campaign: Campaign, edit: BrowsersEdit): Promise<void> {
  return campaign.edit({ type: "browsers", edit });
}

/** Opens the table to browsers, and returns its port. */
export async function serve(campaign: Campaign): Promise<string> {
  await campaign.openTable();
  await editBrowsers(campaign, { change: "serve", on: true });
  return new URL(await waitForValue(async () => (await campaign.console()).browsers.addresses?.[0]?.seat.link)).port;
}

/** Admits the request whose code is `code`. */
export async function admit(campaign: Campaign, code: string | null): Promise<void> {
  const request = (await campaign.console()).browsers.requests.find((it) => it.code === code);
  if (!request) throw new Error(`no request has the code ${code}`);
  await editBrowsers(campaign, { change: "admit", request: request.id, restoring: null });
}

/** Opens the table's link in `page`, and has the master admit it. */
export async function join(page: Page, campaign: Campaign, url: string): Promise<void> {
  await page.goto(url);
  await admit(campaign, await page.getByTestId("code").textContent());
  await expect(page.getByTestId("waiting")).toBeHidden();
}

/** Picks the first ready hero, a fighter with 12 hit points, and returns the hero's id. */
export async function takeReadyHero(page: Page): Promise<string> {
  await page.getByTestId("ready-hero").first().getByRole("button").click();
  await expect(page.getByTestId("strip")).toBeVisible();
  return heroOf(page);
}

export function heroOf(page: Page): string {
  return new URL(page.url()).pathname.split("/")[2] ?? "";
}

interface Fixtures {
  /** Serves the campaign's table, and returns its address under this name. */
  addressOf: (campaign: Campaign, name: string) => Promise<string>;
  /** Returns a new page that the master has admitted. A TV's path is `/tv`. */
  addBrowser: (campaign: Campaign, name: string, path?: string) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  addressOf: ({ allowedOrigins }, use) =>
    use(async (campaign, name) => {
      const origin = `http://${name}.local:${await serve(campaign)}`;
      allowedOrigins.push(origin);
      return origin;
    }),
  // This depends on `addDevice` so that its pages are closed before any device is.
  addBrowser: async ({ context, addressOf, addDevice: _ }, use) => {
    const pages: Page[] = [];
    await use(async (campaign, name, path = "/") => {
      const page = await context.newPage();
      pages.push(page);
      if (path === "/tv") await page.setViewportSize({ width: 1920, height: 1080 });
      await join(page, campaign, (await addressOf(campaign, name)) + path);
      return page;
    });
    for (const page of pages) await page.close();
  },
});
