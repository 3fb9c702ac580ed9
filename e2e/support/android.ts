import type { Page } from "@playwright/test";

/** Mocks the object that the Android app gives the page. The mock records each call in the root element's `dataset`. */
export async function mockAndroid(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const dataset = (): DOMStringMap => document.documentElement.dataset;
    const tavernaLocalNetwork = {
      want: (): unknown => Object.assign(dataset(), { wanted: "yes" }),
      isRefused: (): boolean => dataset().refused === "yes",
      stay: (title: string, text: string): unknown => Object.assign(dataset(), { service: `${title}: ${text}` }),
      leave: (): unknown => Object.assign(dataset(), { service: "stopped" }),
    };
    Object.assign(window, { tavernaLocalNetwork });
  });
}
