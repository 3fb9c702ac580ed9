import type { Locator, Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { addJournalPage } from "../support/journal";
import { doubleTextSize, layoutProblems, touchProblems } from "../support/layout";
import { tap } from "../support/player";
import { visitEveryScreen } from "../support/screens";

const DEVICES = {
  "a small phone": { width: 360, height: 640 },
  "a phone on its side": { width: 844, height: 390 },
  "a tablet": { width: 820, height: 1180 },
  "a phone with 200% text": { width: 390, height: 844 },
};

for (const [device, size] of Object.entries(DEVICES)) {
  test(`every screen fits ${device}, with controls large enough to tap`, async ({ page, bridge }) => {
    test.slow();
    await page.setViewportSize(size);
    if (device.includes("200%")) await doubleTextSize(page);
    const problems = new Set<string>();
    await visitEveryScreen(page, bridge, async (screen) => {
      for (const problem of [...(await layoutProblems(page)), ...(await touchProblems(page))])
        problems.add(`${screen} ${problem.slice(0, 120)}`);
    });
    expect([...problems]).toEqual([]);
    await expect(page.locator("html")).toHaveCSS("font-size", device.includes("200%") ? "32px" : "16px");
  });
}

/** Checks that the element is in the viewport, and that nothing covers its centre. */
async function expectInSight(target: Locator): Promise<void> {
  await expect(target).toBeInViewport({ ratio: 0.99 });
  const isOnTop = (element: Element): boolean => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  await expect.poll(() => target.evaluate(isOnTop)).toBe(true);
}

async function typeOverTheKeyboard(page: Page, field: Locator): Promise<void> {
  await field.click();
  await page.setViewportSize({ width: 360, height: 640 - 290 });
  await expectInSight(field);
  await page.keyboard.type("1");
  await expect(field).toHaveValue(/1/);
  await expectInSight(field);
  await page.setViewportSize({ width: 360, height: 640 });
}

test("a focused field stays in sight when the on-screen keyboard opens", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`/heroes/${hero}/journal/${await addJournalPage(bridge, hero, { kind: "session" })}`);
  await typeOverTheKeyboard(page, page.getByTestId("section-notes"));
  await tap(page, "quick-note");
  await typeOverTheKeyboard(page, page.getByTestId("quick-text"));
  await tap(page, "done", "tab-inventory", "add-item");
  await typeOverTheKeyboard(page, page.getByTestId("wares").getByTestId("search"));
  await page.goto("/heroes/new");
  await typeOverTheKeyboard(page, page.getByTestId("name"));
  await page.goto("/account");
  await tap(page, "sign-up");
  await typeOverTheKeyboard(page, page.getByTestId("password"));
  await page.goto("/trivia");
  await typeOverTheKeyboard(page, page.getByTestId("input-gravatar-email"));
});

test("nothing hides under a notch or a gesture bar", async ({ page, bridge }) => {
  const hero = await bridge.createHero();
  const browser = await page.context().newCDPSession(page);
  for (const { width, height, ...insets } of [
    { width: 390, height: 844, top: 59, right: 0, bottom: 34, left: 0 },
    { width: 667, height: 375, top: 0, right: 59, bottom: 21, left: 59 },
  ]) {
    await page.setViewportSize({ width, height });
    await browser.send("Emulation.setSafeAreaInsetsOverride", { insets });
    const expectClear = async (...ids: string[]): Promise<void> => {
      for (const id of ids) {
        const box = (await page.getByTestId(id).last().boundingBox()) ?? { x: -1, y: -1, width, height };
        const margins = [box.y - insets.top, width - insets.right - box.x - box.width, box.x - insets.left];
        expect(Math.min(...margins, height - insets.bottom - box.y - box.height), id).toBeGreaterThanOrEqual(-0.5);
      }
    };
    await page.goto("/heroes");
    await expectClear("back", "account", "import", "new-hero");
    await page.goto(`/heroes/${hero}/inventory`);
    await expectClear("back", "menu", "tab-table", "tab-journal");
    await tap(page, "add-item");
    await expectClear("close", "done");
    await bridge.loadDice(12);
    await tap(page, "close", "tab-combat", "attack-longsword hit");
    await expectClear("close", "roll-damage");
  }
});
