import { randomUUID } from "node:crypto";
import type { Page } from "@playwright/test";
import type { Requests } from "../generated/contract";
import type { Bridge } from "./bridge";

/** Makes a page, and returns its id. */
export async function write(bridge: Bridge, hero: string, page: Requests["journal_save"]["page"]): Promise<string> {
  const id = randomUUID();
  await bridge.call("journal_save", { hero, id, page, over: 0 });
  return id;
}

/** From an open page to the list, which a desktop shows beside it. */
export async function toPages(page: Page): Promise<void> {
  const back = page.getByTestId("to-pages");
  if (await back.isVisible()) await back.click();
}
