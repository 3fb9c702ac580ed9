import { test as base, expect } from "@playwright/test";
import { Bridge } from "./bridge";
import { MockServices } from "./services";

interface Fixtures {
  /** Whether the test starts signed in as the guest. */
  guest: boolean;
  /** Whether the tour has been offered already. */
  tourOffered: boolean;
  bridge: Bridge;
  /** The console errors that a test causes on purpose. Any other error fails the test. */
  allowedErrors: RegExp[];
  /** The origins of the test's other devices. A request to any origin but these and the bridge's fails the test. */
  allowedOrigins: string[];
}

export const test = base.extend<Fixtures>({
  guest: [true, { option: true }],
  tourOffered: [true, { option: true }],
  bridge: async ({ guest, tourOffered }, use) => {
    const bridge = await Bridge.startFresh(await MockServices.start(), { guest, tourOffered });
    await use(bridge);
    await bridge.discard();
    bridge.services.stop();
  },
  baseURL: ({ bridge }, use) => use(bridge.url),
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  allowedErrors: ({}, use) => use([]),
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  allowedOrigins: ({}, use) => use([]),

  context: async ({ context, bridge, allowedErrors, allowedOrigins }, use) => {
    const errors: string[] = [];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (event) => errors.push(String(event.error())));
    context.on("request", (request) => {
      const prefixes = [...[bridge.url, ...allowedOrigins].map((it) => `${it}/`), "data:"];
      if (!prefixes.some((prefix) => request.url().startsWith(prefix))) errors.push(`a request to ${request.url()}`);
      if (request.url().endsWith("/crash_report")) errors.push(`a crash: ${request.postData()}`);
    });
    await use(context);
    expect(errors.filter((error) => !allowedErrors.some((pattern) => pattern.test(error)))).toEqual([]);
  },
});

export { expect };
