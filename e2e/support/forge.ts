// These functions fill in the Forja's form.

import type { Page } from "@playwright/test";
import type { Bridge } from "./bridge";
import { expect } from "./fixtures";
import { tap } from "./player";

/** Types each value into its field, or selects it if the field is a list. */
export async function fill(page: Page, fields: Record<string, string>): Promise<void> {
  for (const [path, value] of Object.entries(fields)) {
    const field = page.getByTestId(`field-${path}`);
    const isList = await field.evaluate((element) => element.tagName === "SELECT");
    await (isList ? field.selectOption({ label: value }) : field.fill(value));
  }
}

/** Adds the key with this label to the record, or the quantity to the amount, at this path. */
export async function addKey(page: Page, path: string, label: string): Promise<void> {
  await page.getByTestId(`add-to-${path}`).selectOption({ label });
}

/** Saves the form under this name, and returns the new entry's id. */
export async function saveAs(page: Page, bridge: Bridge, name: string): Promise<string> {
  await fill(page, { name });
  await tap(page, "forge");
  await expect(page.getByTestId("toast")).toContainText(name);
  return (await bridge.call("forge_index", {})).entries.find((it) => it.name.pt === name)?.id ?? "";
}

/** Answers one of the hero's choices with these entries. */
export async function pickEntries(bridge: Bridge, hero: string, choice: string, ...entries: string[]): Promise<void> {
  await bridge.act(hero, { type: "choose", choice, picks: entries.map((entry) => ({ entry })) });
}
