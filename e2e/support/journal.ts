import { randomUUID } from "node:crypto";
import type { Page } from "@playwright/test";
import type { Requests } from "../generated/contract";
import type { Bridge } from "./bridge";

/** Adds a page to the hero's journal, and returns the page's id. */
export async function addJournalPage(
  bridge: Bridge,
  hero: string,
  page: Requests["journal_save"]["page"],
): Promise<string> {
  const id = randomUUID();
  await bridge.call("journal_save", { hero, id, page, over: 0 });
  return id;
}

/** Goes from an open page to the list of pages. It does nothing on a desktop, which shows both side by side. */
export async function showPageList(page: Page): Promise<void> {
  const back = page.getByTestId("to-pages");
  if (await back.isVisible()) await back.click();
}
