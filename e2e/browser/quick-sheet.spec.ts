import type { Page } from "@playwright/test";
import { openChapter } from "../support/creator";
import { expect, test } from "../support/fixtures";
import { expectTexts, restart, tap, tapFast } from "../support/player";

const IARA = { "first-name": "Iara", surname: "do Rio", level: "3", xp: "5", "hit-points": "22" };

test.use({ guest: false });
test.beforeEach(async ({ page }) => {
  await page.goto("/");
  await tap(page, "door-quick-sheet");
});

async function fill(page: Page, fields: Record<string, string>): Promise<void> {
  for (const [id, text] of Object.entries(fields)) await page.getByTestId(`quick-${id}`).fill(text);
}

async function expectFields(page: Page, fields: Record<string, string>): Promise<void> {
  for (const [id, text] of Object.entries(fields)) await expect(page.getByTestId(`quick-${id}`)).toHaveValue(text);
}

async function save(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Salvar" }).click();
  await expect(page.getByTestId("quick-unsaved")).toBeHidden();
}

test("life, mana and armor follow the fields, and stop at their limits @both", async ({ page }) => {
  await fill(page, IARA);
  await expectTexts(page, {
    "quick-form quick-life": "22",
    "quick-life-max": "30",
    "quick-mana": "11",
    "quick-mana-max": "11",
    "quick-armor": "34",
  });
  await tap(page, "quick-mana-up", "quick-mana-down");
  await tapFast(page.getByTestId("quick-life-up"), 12);
  await expectTexts(page, { "quick-life": "30", "quick-mana": "10", "quick-armor": "42" });
  await tapFast(page.getByTestId("quick-life-down"), 35);
  await tapFast(page.getByTestId("quick-mana-down"), 35);
  await tap(page, "quick-life-up");
  await expectTexts(page, { "quick-life": "1", "quick-mana": "0", "quick-armor": "13" });
  await fill(page, { level: "2" });
  await expectTexts(page, { "quick-life": "20", "quick-mana": "9", "quick-armor": "30" });
});

test("the quick sheet is stored only on Salvar, with current life and mana", async ({ page, bridge }) => {
  await fill(page, IARA);
  await expect(page.getByTestId("quick-unsaved")).toBeVisible();
  await page.reload();
  await expectFields(page, { "first-name": "", level: "" });

  await fill(page, IARA);
  await page.getByTestId("quick-class").selectOption("druid");
  await expectTexts(page, { "quick-life": "22" });
  await tap(page, "quick-life-down", "quick-mana-down");
  await save(page);
  await fill(page, { surname: "Outra" });
  await expect(page.getByTestId("quick-unsaved")).toBeVisible();
  await restart(page, bridge);
  await expectFields(page, { ...IARA, class: "druid" });
  await expectTexts(page, { "quick-life": "21", "quick-mana": "10" });
  await expect(page.getByTestId("quick-unsaved")).toBeHidden();
});

test("the numbers take only whole numbers above 0", async ({ page, bridge }) => {
  await fill(page, { level: "0", xp: "-4", "hit-points": "2.5" });
  await tap(page, "quick-save");
  await expectTexts(page, {
    "quick-level-fault": "Use um número acima de 0.",
    "quick-xp-fault": "Use um número acima de 0.",
    "quick-hit-points-fault": "Use um número inteiro.",
    "quick-mana": "0",
  });
  await expect(page.getByTestId("quick-level")).toBeFocused();
  expect(await bridge.call("stored_get", { key: "quick-sheet" })).toBeNull();
});

test("Reset asks first: Cancelar keeps the fields and the stored sheet, and Sim clears both", async ({
  page,
  bridge,
}) => {
  await fill(page, IARA);
  await page.getByTestId("quick-class").selectOption("bard");
  await save(page);
  const click = (name: string): Promise<void> => page.getByRole("button", { name, exact: true }).click();
  const stored = (): Promise<string | null> => bridge.call("stored_get", { key: "quick-sheet" });
  await click("Reset");
  await click("Cancelar");
  await expect(page.getByTestId("quick-confirmation")).toBeHidden();
  await expectFields(page, IARA);
  expect(await stored()).toContain("Iara");
  await click("Reset");
  await click("Sim");
  await expect(page.getByTestId("quick-confirmation")).toBeHidden();
  await expectFields(page, { "first-name": "", surname: "", level: "", xp: "", "hit-points": "", class: "" });
  await expect.poll(stored).toBeNull();
});

test("each of the 12 classes brings its emblem and a border of its own", async ({ page }) => {
  const [form, select] = [page.getByTestId("quick-form"), page.getByTestId("quick-class")];
  const emblem = page.getByTestId("quick-emblem");
  await expect(select.getByRole("option")).toHaveCount(13);
  await expect(select.getByRole("option").first()).toHaveText("");
  await expect(emblem).toBeHidden();
  const border = (): Promise<string> => form.evaluate((element) => getComputedStyle(element).borderColor);
  const borders = new Set([await border()]);
  for (const label of (await select.getByRole("option").allTextContents()).slice(1)) {
    await select.selectOption({ label });
    await expect(emblem).toHaveAccessibleName(label);
    await expect(emblem).toHaveCSS("border-color", await border());
    borders.add(await border());
  }
  expect(borders.size).toBe(13);
});

test("the quick sheet's controls have the app's own style", async ({ page }) => {
  const input = page.getByTestId("quick-first-name");
  await input.focus();
  await expect(input).toHaveCSS("border-width", "0px");
  await expect(input).toHaveCSS("outline-style", "none");
  await expect(input).toHaveCSS("box-shadow", /0px 0px 0px 2px inset/);
  await expect(page.getByTestId("quick-class")).toHaveCSS("appearance", "none");
  for (const button of [page.getByTestId("quick-save"), page.getByTestId("quick-reset")]) {
    await expect(button).toHaveCSS("font-family", /Cinzel/);
    await expect(button).toHaveCSS("border-style", "solid");
    await expect(button).toHaveCSS("background-image", /gradient/);
  }
});

test("Transformar em herói carries name, class and level into the creator", async ({ page }) => {
  await fill(page, IARA);
  await page.getByTestId("quick-class").selectOption("druid");
  await expectTexts(page, { "quick-life": "22" });
  await page.getByRole("button", { name: "Transformar em herói" }).click();
  await tap(page, "leave-dialog discard", "guest");
  await expect(page.getByTestId("name")).toHaveValue("Iara do Rio");
  await expect(page.getByTestId("toast")).toContainText("Desfazer");
  await openChapter(page, "awakening");
  await expect(page.getByTestId("lineage").first()).toContainText("Druida 3");
});
