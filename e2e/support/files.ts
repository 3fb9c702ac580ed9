import { cp, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import type { Bridge } from "./bridge";
import { expect } from "./fixtures";
import { tap } from "./player";

export interface SavedFile {
  name: string;
  buffer: Buffer;
}

export async function download(page: Page, button: string): Promise<SavedFile> {
  const [file] = await Promise.all([page.waitForEvent("download"), tap(page, button)]);
  return { name: file.suggestedFilename(), buffer: await readFile(await file.path()) };
}

export async function exportFile(bridge: Bridge, what: "everything" | { hero: string }): Promise<SavedFile> {
  const saved = await bridge.call("file_save", { what, language: "pt-BR" });
  if (typeof saved === "string" || !("download" in saved)) throw new Error("the bridge has no picker");
  return { name: saved.download.name, buffer: Buffer.from(saved.download.base64, "base64") };
}

/** Reads one of the files that the importers' Rust tests use. */
export async function readImportFixture(name: string): Promise<SavedFile> {
  return { name, buffer: await readFile(`../src-tauri/crates/import/tests/fixtures/${name}`) };
}

export function pickFile(page: Page, file: SavedFile): Promise<void> {
  return page.getByTestId("import").setInputFiles({ ...file, mimeType: "application/octet-stream" });
}

/** Drags a file over the page, and returns a function that drops it. */
export async function dragFileOver(page: Page, { name, buffer }: SavedFile): Promise<() => Promise<void>> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text: buffer.toString() },
  );
  await expect(async () => {
    await page.dispatchEvent("main", "dragover", { dataTransfer });
    await expect(page.getByTestId("drop-zone")).toBeVisible({ timeout: 500 });
  }).toPass();
  return () => page.dispatchEvent("main", "drop", { dataTransfer });
}

/** Waits for the day's backup, kills the backend, overwrites the database with junk, and starts the backend again. */
export async function corruptDatabase(bridge: Bridge): Promise<void> {
  await expect.poll(async () => (await bridge.call("backup_list", {})).backups).not.toEqual([]);
  await bridge.kill();
  for (const suffix of ["", "-wal"]) await writeFile(join(bridge.folder, `taverna.sqlite${suffix}`), "x".repeat(9000));
  await bridge.start();
}

/** Kills the backend, and restarts it on the database file as it was before `play`, with no write-ahead log. */
export async function loseWriteAheadLog(bridge: Bridge, play: () => Promise<unknown>): Promise<void> {
  const database = join(bridge.folder, "taverna.sqlite");
  await expect.poll(async () => (await stat(`${database}-wal`)).size).toBe(0);
  const before = await readFile(database);
  await play();
  await bridge.kill();
  await writeFile(database, before);
  await rm(`${database}-wal`);
  await bridge.start();
}

/** Kills the backend, overwrites each occurrence of `text` in the database file, and starts the backend again. */
export async function corruptText(bridge: Bridge, text: string): Promise<void> {
  const database = join(bridge.folder, "taverna.sqlite");
  await expect.poll(async () => (await stat(`${database}-wal`)).size).toBe(0);
  await bridge.kill();
  const bytes = await readFile(database, "latin1");
  expect(bytes).toContain(text);
  await writeFile(database, bytes.replaceAll(text, "#".repeat(text.length)), "latin1");
  await bridge.start();
}

/** Gives `bridge` a backup of an account that its database does not have, then signs up with the same e-mail. */
export async function addBackupOfOldAccount(bridge: Bridge, otherBridge: Bridge): Promise<void> {
  const email = "ana@example.com";
  await otherBridge.call("account_create", { email, password: "dragão azul", adopt: false });
  await otherBridge.createHero();
  await otherBridge.call("backup_make", {});
  await cp(join(otherBridge.folder, "backups"), join(bridge.folder, "backups"), { recursive: true });
  await bridge.call("account_create", { email, password: "outra senha", adopt: false });
}

/** Builds a one-page PDF whose text fields have these values. */
export function formPdf(fields: Record<string, string>): SavedFile {
  const text = (value: string): string => `<FEFF${Buffer.from(value, "utf16le").swap16().toString("hex")}>`;
  const widgets = Object.entries(fields).map(
    ([name, value]) => `<</Subtype/Widget/FT/Tx/T${text(name)}/V${text(value)}>>`,
  );
  const objects = [
    "/Type/Catalog/Pages 2 0 R",
    "/Type/Pages/Kids[3 0 R]/Count 1",
    `/Type/Page/Parent 2 0 R/Annots[${widgets.join("")}]`,
  ];
  let body = "%PDF-1.4\n";
  let table = "xref\n0 4\n0000000000 65535 f \n";
  for (const [index, object] of objects.entries()) {
    table += `${String(body.length).padStart(10, "0")} 00000 n \n`;
    body += `${index + 1} 0 obj\n<<${object}>>\nendobj\n`;
  }
  return {
    name: "ficha.pdf",
    buffer: Buffer.from(`${body}${table}trailer\n<</Size 4/Root 1 0 R>>\nstartxref\n${body.length}\n%%EOF`),
  };
}

export async function beyondPdf(): Promise<SavedFile> {
  return formPdf(JSON.parse((await readImportFixture("dnd-beyond-fields.json")).buffer.toString()));
}

export function filledPdf(): SavedFile {
  const scores = { STR: "16", DEX: "12", CON: "14", INT: "14", WIS: "10", CHA: "8" };
  return formPdf({
    ...scores,
    CharacterName: "Jurema Sete-Lâminas",
    ClassLevel: "Guerreira 3 (Cavaleira Rúnica)",
    Race: "Humana",
    AC: "17",
    Equipment: "cota de malha, espda longa, 2 x tocha",
    Magias: "Sono, Escudo Arcano, Runa de Gelo",
    Backstory: "Cresceu na forja da avó.",
  });
}

export async function importFile(bridge: Bridge, { buffer }: SavedFile): Promise<void> {
  const id = crypto.randomUUID();
  for (let offset = 0; offset < buffer.length; offset += 1 << 20) {
    const base64 = buffer.subarray(offset, offset + (1 << 20)).toString("base64");
    await bridge.call("import_send", { import: id, size: buffer.length, offset, base64 });
  }
  await bridge.call("import_review", { import: id, backup: null, language: "pt-BR" });
  await bridge.call("import_save", { import: id, heroes: [], homebrew: [] });
}
