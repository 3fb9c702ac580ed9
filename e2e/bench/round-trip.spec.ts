import { writeFile } from "node:fs/promises";
import { expect, test } from "../native/fixtures";
import { built } from "../support/processes";

// Reading the preferences is the emptiest command there is: it touches neither the rules nor the database.
test("the round trip of an empty command", async ({ device }) => {
  const app = await device.launch();
  await app.click("door-settings");
  await app.click("motion-still");
  const microseconds = await app.driver.executeAsyncScript<number[]>(`(async () => {
    const samples = [];
    for (let repeat = 0; repeat < 24; repeat++) {
      const start = performance.now();
      for (let call = 0; call < 200; call++) await window.tavernaHost.call("preferences_get", "{}");
      samples.push(((performance.now() - start) * 1000) / 200);
    }
    arguments[0](samples.slice(3));
  })()`);
  expect(microseconds).toHaveLength(21);
  await writeFile(built("TAVERNA_RESULTS"), JSON.stringify(microseconds));
});
