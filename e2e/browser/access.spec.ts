import { accessibilityViolations } from "../support/access";
import { whileBusy } from "../support/busy";
import { expect, test } from "../support/fixtures";
import { tap, within } from "../support/player";
import { visitEveryScreen } from "../support/screens";
import { takeDamage } from "../support/sheet";

test("axe-core finds no violation of WCAG 2.1 AA on any screen @both", async ({ page, bridge, hasTouch }) => {
  test.setTimeout(400_000);
  await page.emulateMedia({ colorScheme: hasTouch ? "dark" : "light" });
  const found: string[] = [];
  await visitEveryScreen(page, bridge, async (screen) => {
    found.push(...(await accessibilityViolations(page)).map((it) => `${screen}: ${it}`));
  });
  expect(found).toEqual([]);
});

test("the first Tab offers to skip to the content, and arrow keys move along the tabs @desktop", async ({
  page,
  bridge,
}) => {
  await page.goto(`/heroes/${await bridge.createHero()}/combat`);
  await expect(page.getByTestId("damage")).toBeVisible();
  await expect(page.getByTestId("skip")).toHaveCSS("opacity", "0");
  await page.keyboard.press("Tab");
  await expect(page.getByTestId("skip")).toHaveCSS("opacity", "1");
  await expect(page.getByTestId("skip")).toBeInViewport();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main")).toBeFocused();

  const tabs = page.locator("[data-testid^=tab-]");
  await tabs.first().focus();
  for (const [key, index] of [
    ["ArrowRight", 1],
    ["End", -1],
    ["ArrowRight", 0],
    ["ArrowLeft", -1],
    ["Home", 0],
  ] as const) {
    await page.keyboard.press(key);
    await expect(tabs.nth(index), key).toBeFocused();
  }
});

test("a menu responds to arrow keys, traps the focus, and restores it on closing @desktop", async ({
  page,
  bridge,
}) => {
  await bridge.createHero();
  await page.goto("/heroes");
  await page.getByTestId("menu").press("Enter");
  await expect(page.getByTestId("hero-menu")).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(page.getByTestId("revise")).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(page.getByTestId("copy")).toBeFocused();
  for (let presses = 0; presses < 8; presses++) {
    await page.keyboard.press("Tab");
    await expect(page.locator("#app :focus:not(dialog, dialog *)")).toHaveCount(0);
  }
  await page.keyboard.press("Escape");
  await expect(page.getByTestId("menu")).toBeFocused();
});

test("an arrow key enters a menu from either end, even on a busy device @desktop", async ({ page, bridge }) => {
  await bridge.createHero();
  await page.goto("/heroes");
  for (const [key, id] of [
    ["ArrowDown", "revise"],
    ["ArrowUp", "delete"],
    ["Home", "revise"],
    ["End", "delete"],
  ] as const) {
    await expect(page.getByTestId("menu")).toBeVisible();
    await whileBusy(page, async () => {
      await page.getByTestId("menu").press("Enter");
      await page.keyboard.press(key);
    });
    await expect(page.getByTestId(id), key).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(page.getByTestId("hero-menu")).toHaveCount(0);
  }
});

test("arrow keys work in the sheet's menu, and not on the tabs under a dialog @desktop", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/combat`);
  await tap(page, "menu");
  await expect(page.getByTestId("menu-dialog")).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(within(page, "menu-dialog history")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByTestId("menu-dialog")).toHaveCount(0);

  await whileBusy(page, async () => {
    await page.getByTestId("tab-combat").press("d");
    await page.keyboard.press("ArrowRight");
  });
  await expect(page.getByTestId("amount")).toBeFocused();
});

test("Tab cycles through a dialog over the sheet in both directions, and Escape restores the focus @desktop", async ({
  page,
  bridge,
}) => {
  await page.goto(`/heroes/${await bridge.createHero()}/combat`);
  await page.getByTestId("damage").press("Enter");
  await expect(page.getByTestId("amount")).toBeFocused();
  await expect(page.getByTestId("keypad")).toHaveAttribute("aria-modal", "true");
  await page.keyboard.type("3");
  await expect(page.getByTestId("apply")).toBeEnabled();
  for (const [key, id] of [
    ["Shift+Tab", "close"],
    ["Shift+Tab", "apply"],
    ["Tab", "close"],
    ["Tab", "amount"],
    ["Tab", "with-save"],
    ["Tab", "kind-none"],
  ] as const) {
    await page.keyboard.press(key);
    await expect(page.getByTestId(id), `${key} to ${id}`).toBeFocused();
  }
  // This simulates the removal of the control that had the focus.
  const loseFocus = () => page.locator(":focus").blur();
  await loseFocus();
  await page.keyboard.press("Tab");
  await expect(page.getByTestId("close")).toBeFocused();
  await loseFocus();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByTestId("damage")).toBeFocused();
});

test("Escape closes only the top dialog, and a tap outside reaches nothing under it @both", async ({
  page,
  bridge,
}) => {
  await page.goto(`/heroes/${await bridge.createHero()}/combat`);
  const menu = await page.getByTestId("menu").boundingBox();
  await tap(page, "menu", "menu-compendium");
  await within(page, "compendium", "search").fill("agarrado");
  await tap(page, "found-condition-grappled");
  await expect(page.getByRole("dialog")).toHaveCount(2);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(1);
  await expect(page.getByTestId("found-condition-grappled")).toBeFocused();
  await page.keyboard.press("Escape");

  await tap(page, "damage");
  await expect(page.getByTestId("keypad")).toBeVisible();
  await page.mouse.click((menu?.x ?? 0) + 10, (menu?.y ?? 0) + 10);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("hit points and rolls are announced", async ({ page, bridge }) => {
  await page.goto(`/heroes/${await bridge.createHero()}/combat`);
  await expect(page.getByTestId("life-news")).toHaveText("");
  await takeDamage(page, 5);
  await expect(page.getByTestId("life-news")).toHaveText(/\b7\b.*\b12\b/);
  await bridge.loadDice(20);
  await within(page, "attack-longsword", "hit").click();
  await expect(page.getByTestId("roll-news")).toHaveText(/Espada longa.* 25\. .*crítico/i);
});

test("the colour mode follows the system until one is chosen, which applies before the wasm loads", async ({
  page,
}) => {
  const html = page.locator("html");
  await page.goto("/settings");
  await expect(html).toHaveAttribute("data-mode", "dark");
  await page.emulateMedia({ colorScheme: "light" });
  await expect(html).toHaveAttribute("data-mode", "light");
  await expect(page.getByTestId("theme-arcano-frio")).toHaveAttribute("data-mode", "light");
  await tap(page, "theme-arcano-frio", "mode-dark");
  await expect(html).toHaveAttribute("data-mode", "dark");

  // The wasm never loads here, so only the page's first script can have set the theme and the mode.
  await page.route("**/app_bg.wasm", () => {});
  await page.reload();
  await expect(html).toHaveAttribute("data-theme", "arcano-frio");
  await expect(html).toHaveAttribute("data-mode", "dark");
  await expect(page.locator("#app")).toBeEmpty();
});
