// These checks must hold for every screen, at every size.

import type { Page } from "@playwright/test";
import { expect } from "./fixtures";

/** Lists the elements that overflow the screen, except in a row that scrolls or ends in "…", and any missing icon. */
export function layoutProblems(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const outside = [...document.querySelectorAll("#app :is(a, button, input, h1, h2, p)")].filter((element) => {
      const { left, right, width } = element.getBoundingClientRect();
      if (width === 0 || element.closest(".chips-row, .hud-what")) return false;
      // One of the console's panes may be a swipe away, and is then its elements' screen.
      const offset = element.closest(".console-panes > .pane")?.getBoundingClientRect().left ?? 0;
      return left - offset < -1 || right - offset > document.documentElement.clientWidth + 1;
    });
    const links = [...document.querySelectorAll("use")].map((use) => use.getAttribute("href") ?? "");
    return [...outside.map((element) => element.outerHTML), ...links.filter((link) => !document.querySelector(link))];
  });
}

export async function expectNoLayoutProblems(page: Page): Promise<void> {
  await expect.poll(() => layoutProblems(page)).toEqual([]);
}

/** Lists controls that are too small to tap, fields that would make iOS zoom, and text that overflows its control. */
export function touchProblems(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document.getElementById("app");
    const controls = [...(root?.querySelectorAll<HTMLElement>("a, button, input, select, textarea, summary") ?? [])];
    return controls.flatMap((control) => {
      // A control that ignores the pointer, such as an item's keyboard handle, is not a touch target.
      if (control.getClientRects().length === 0 || getComputedStyle(control).pointerEvents === "none") return [];
      // The touch target is the control's label, or the card that its link is stretched over, if it has either.
      const { width, height } = (
        control.closest("label, .hero-card:has(h2 :is(a, button))") ?? control
      ).getBoundingClientRect();
      const isField = control.matches("input:not([type=checkbox], [type=file], [type=radio]), select, textarea");

      const problems = [
        Math.min(width, height) < 43.5 && `${Math.round(width)}x${Math.round(height)}`,
        isField && Number.parseFloat(getComputedStyle(control).fontSize) < 16 && "small type",
        !isField &&
          control.textContent.trim() &&
          !control.querySelector(".sigil, .sigil-runes, .arch") &&
          getComputedStyle(control).overflowX === "visible" &&
          control.scrollWidth > control.clientWidth + 6 &&
          "spills",
      ];
      const name = control.dataset.testid ?? (control.className || control.textContent);
      return problems.filter(Boolean).map((problem) => `${name}: ${problem}`);
    });
  });
}

/** Returns the text of each bordered button whose text touches or crosses the border. */
export function crowdedButtons(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const crowded: string[] = [];
    for (const button of document.querySelectorAll("#app :is(button, .btn)")) {
      const [frame, style] = [button.getBoundingClientRect(), getComputedStyle(button)];
      if (style.borderLeftWidth === "0px" || style.borderRightWidth === "0px") continue;
      const [texts, range] = [document.createTreeWalker(button, NodeFilter.SHOW_TEXT), document.createRange()];
      while (texts.nextNode()) {
        const parent = texts.currentNode.parentElement;
        if (!parent || parent.closest(".unseen") || getComputedStyle(parent).textOverflow === "ellipsis") continue;
        range.selectNodeContents(texts.currentNode);
        const { left, right, width } = range.getBoundingClientRect();
        if (width > 0 && Math.min(left - frame.left, frame.right - right) < 2) crowded.push(range.toString());
      }
    }
    return crowded;
  });
}

/** Doubles the default font size, as a system or browser setting would. Every size in `rem` follows it. */
export async function doubleTextSize(page: Page): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
}
