import type { Page } from "@playwright/test";
import { accessibilityViolations } from "../support/access";
import { expect } from "../support/fixtures";
import { crowdedButtons, expectNoLayoutProblems } from "../support/layout";

export async function shoot(page: Page, name: string, ready: string): Promise<void> {
  await expect(page.getByTestId(ready).filter({ visible: true }).first()).toBeVisible();
  await photograph(page, name);
}

/** Takes a picture, and checks that the screen has no layout problem and passes axe-core. */
export async function photograph(page: Page, name: string): Promise<void> {
  await page.evaluate(() => document.fonts.ready);
  await expect(page.locator("html:is([data-drawn], [data-crashed])")).toBeAttached();
  await expectNoLayoutProblems(page);
  expect.soft(await crowdedButtons(page), name).toEqual([]);
  const size = page.viewportSize();
  const language = await page.locator("html").getAttribute("lang");
  await page.screenshot({ path: `../shots/${language}/${name}-${size?.width}x${size?.height}.png` });
  // The two languages have the same markup, so axe-core checks only one.
  if (language === "pt-BR") expect.soft(await accessibilityViolations(page), name).toEqual([]);
}

/** Scrolls a long page to the element, and takes a picture. */
export async function shootAt(page: Page, name: string, id: string): Promise<void> {
  const target = page.getByTestId(id).first();
  await target.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await shoot(page, name, id);
}

export async function shootDialog(page: Page, opener: string, name: string, ready: string): Promise<void> {
  await page.getByTestId(opener).first().click();
  await shoot(page, name, ready);
  await page.getByTestId("close").click();
}
