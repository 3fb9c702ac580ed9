import type { Page } from "@playwright/test";

/** Android's side of the page, as a stand-in that notes what is asked of it on the root element. */
export async function onAndroid(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const marks = (): DOMStringMap => document.documentElement.dataset;
    const tavernaLocalNetwork = {
      want: (): unknown => Object.assign(marks(), { wanted: "yes" }),
      isRefused: (): boolean => marks().refused === "yes",
      stay: (title: string, text: string): unknown => Object.assign(marks(), { service: `${title}: ${text}` }),
      leave: (): unknown => Object.assign(marks(), { service: "stopped" }),
    };
    Object.assign(window, { tavernaLocalNetwork });
  });
}
