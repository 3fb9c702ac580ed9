import { test as base, expect } from "@playwright/test";
import { Bridge } from "./bridge";
import { Services } from "./services";

interface Fixtures {
  /** Whether the test starts already in, as the guest. */
  guest: boolean;
  /** Whether the tour has been offered already. */
  toured: boolean;
  bridge: Bridge;
  /** The console errors that a test brings about on purpose. Any other fails it. */
  excused: RegExp[];
  /** Of the test's other devices. A request to anywhere else fails it. */
  origins: string[];
}

export const test = base.extend<Fixtures>({
  guest: [true, { option: true }],
  toured: [true, { option: true }],
  bridge: async ({ guest, toured }, use) => {
    const bridge = await Bridge.fresh(await Services.start(), { guest, toured });
    await use(bridge);
    await bridge.discard();
    bridge.services.stop();
  },
  baseURL: ({ bridge }, use) => use(bridge.url),
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  excused: ({}, use) => use([]),
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  origins: ({}, use) => use([]),

  context: async ({ context, bridge, excused, origins }, use) => {
    const faults: string[] = [];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
      if (![...[bridge.url, ...origins].map((it) => `${it}/`), "data:"].some((own) => request.url().startsWith(own)))
        faults.push(`a request to ${request.url()}`);
      if (request.url().endsWith("/crash_report")) faults.push(`a crash: ${request.postData()}`);
    });
    await use(context);
    expect(faults.filter((fault) => !excused.some((pattern) => pattern.test(fault)))).toEqual([]);
  },
});

export { expect };
