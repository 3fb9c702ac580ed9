import { request } from "node:http";
import { Bridge } from "../support/bridge";
import { expect, test } from "../support/fixtures";

test("the bridge answers only its own host and origin @desktop", async ({ bridge }) => {
  const status = (headers: Record<string, string>): Promise<number | undefined> =>
    new Promise((resolve, reject) => {
      const options = { method: "POST", headers: { "content-type": "application/json", ...headers } };
      const sent = request(`${bridge.url}/api/hero_list`, options, (response) => resolve(response.resume().statusCode));
      sent.on("error", reject).end("{}");
    });
  expect(await status({ origin: bridge.url })).toBe(200);
  for (const origin of ["http://elsewhere.test", "http://127.0.0.1:1", "null"])
    expect(await status({ origin })).toBe(403);
  expect(await status({ host: `elsewhere.test:${new URL(bridge.url).port}` })).toBe(403);
});

test("the dice and the clock can be set only with --test @desktop", async ({ bridge }) => {
  await bridge.post("/test/clock", 2000);
  const later = await bridge.createHero();
  await bridge.post("/test/clock", 1000);
  const earlier = await bridge.createHero();
  expect((await bridge.call("hero_list", {})).heroes.map(({ id }) => id)).toEqual([later, earlier]);

  await bridge.kill();
  await bridge.start([]);
  expect((await bridge.post("/test/dice", [20])).ok).toBe(false);
  expect((await bridge.post("/test/clock", 0)).ok).toBe(false);
});

test("a second bridge on the same data does not start @desktop", async ({ bridge }) => {
  await expect(new Bridge(bridge.folder, bridge.services).start()).rejects.toThrow("another Taverna is using");
});
