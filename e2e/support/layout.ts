// What must hold of any screen, at any size.

import type { Page } from "@playwright/test";
import { expect } from "./fixtures";

/** What is wider than the screen, outside a row that scrolls or ends in "…", and any icon that no sprite has. */
export function layoutFaults(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const outside = [...document.querySelectorAll("#app :is(a, button, input, h1, h2, p)")].filter((element) => {
      const { left, right } = element.getBoundingClientRect();
      if (element.closest(".chips-row, .hud-what")) return false;
      return left < -1 || right > document.documentElement.clientWidth + 1;
    });
    const links = [...document.querySelectorAll("use")].map((use) => use.getAttribute("href") ?? "");
    return [...outside.map((element) => element.outerHTML), ...links.filter((link) => !document.querySelector(link))];
  });
}

export async function expectSoundLayout(page: Page): Promise<void> {
  await expect.poll(() => layoutFaults(page)).toEqual([]);
}

/** Controls that are too small to tap, fields that would make iOS zoom, and text that spills out of its control. */
export function touchFaults(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.getElementById("app");
    const controls = [...(top?.querySelectorAll<HTMLElement>("a, button, input, select, textarea, summary") ?? [])];
    return controls.flatMap((control) => {
      // What takes no pointer, as an item's handle for the keyboard, is no target.
      if (control.getClientRects().length === 0 || getComputedStyle(control).pointerEvents === "none") return [];
      // A label, or a card that a link is stretched over, is what the finger meets.
      const { width, height } = (
        control.closest("label, .hero-card:has(h2 :is(a, button))") ?? control
      ).getBoundingClientRect();
      const isField = control.matches("input:not([type=checkbox], [type=file], [type=radio]), select, textarea");

      const faults = [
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
      return faults.filter(Boolean).map((fault) => `${name}: ${fault}`);
    });
  });
}

/** The words of each framed button that touch its frame, or pass it. */
export function crowdedButtons(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const crowded: string[] = [];
    for (const button of document.querySelectorAll("#app :is(button, .btn)")) {
      const [frame, style] = [button.getBoundingClientRect(), getComputedStyle(button)];
      if (style.borderLeftWidth === "0px" || style.borderRightWidth === "0px") continue;
      const [texts, range] = [document.createTreeWalker(button, NodeFilter.SHOW_TEXT), document.createRange()];
      while (texts.nextNode()) {
        const holder = texts.currentNode.parentElement;
        if (!holder || holder.closest(".unseen") || getComputedStyle(holder).textOverflow === "ellipsis") continue;
        range.selectNodeContents(texts.currentNode);
        const { left, right, width } = range.getBoundingClientRect();
        if (width > 0 && Math.min(left - frame.left, frame.right - right) < 2) crowded.push(range.toString());
      }
    }
    return crowded;
  });
}

/** As a system setting or the browser's would, which every size in `rem` follows. */
export async function doubleText(page: Page): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
}
