import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Device, test } from "../native/fixtures";
import { pathFromEnv } from "../support/processes";
import { benchData, SEARCH_WORDS } from "./data";
import { ROUNDS, record } from "./samples";
import { Stopwatch } from "./stopwatch";

const TAPS = 4;
/** This wait is longer than the scenery takes to stop moving for an idle player. */
const IDLE_MS = 50_000;

const ROUND_TRIPS = `(async () => {
  const samples = [];
  for (let repeat = 0; repeat < 8; repeat++) {
    const start = performance.now();
    for (let call = 0; call < 200; call++) await window.__TAURI__.core.invoke("nothing");
    samples.push(((performance.now() - start) * 1000) / 200);
  }
  arguments[0](samples.slice(2));
})()`;

type Launcher = () => Promise<Stopwatch>;

function floorOn(device: Device): Launcher {
  return () => Stopwatch.start(device, pathFromEnv("TAVERNA_FLOOR"), join(device.data, "floor"));
}

/** Returns a launcher for Taverna on a copy of the bench data. Every launch opens the sheet that was played last. */
async function tavernaOn(device: Device, scale: number, packed = false): Promise<Launcher> {
  const [{ folder, route }, data] = [
    await benchData(device.services, scale, packed),
    join(device.data, `${scale}-${packed}`),
  ];
  await cp(folder, data, { recursive: true });
  return async () => {
    const file = join(data, "preferences.json");
    await writeFile(file, JSON.stringify({ ...JSON.parse(await readFile(file, "utf8")), last_route: route }));
    return Stopwatch.start(device, pathFromEnv("TAVERNA_APP"), data);
  };
}

async function measureFloor(watch: Stopwatch): Promise<void> {
  for (let tap = 0; tap < TAPS; tap++) record("action, floor", await watch.untilPainted("row", "row"));
  record("round trip", ...(await watch.app.driver.executeAsyncScript<number[]>(ROUND_TRIPS)));
}

async function measureTaverna(watch: Stopwatch, size: string): Promise<void> {
  for (let tap = 0; tap < TAPS; tap++) {
    await watch.app.click("damage", "key-1");
    record(`action, ${size}`, await watch.untilPainted("apply", "hp"));
  }
  await watch.app.click("heal", `key-${TAPS}`, "apply", "tab-journal");
  await watch.app.find("page-card");
  for (const word of SEARCH_WORDS) record(`search, ${size}`, await watch.untilPainted("search", "pages", word));
}

test("launch, memory, an action and a search @window", async ({ device }) => {
  const launchers = {
    floor: async () => floorOn(device),
    small: () => tavernaOn(device, 1),
    large: () => tavernaOn(device, 10),
    packed: () => tavernaOn(device, 1, true),
  };
  const sides: Record<string, Launcher> = {};
  for (const [side, makeLauncher] of Object.entries(launchers)) {
    if (process.env.TAVERNA_BENCH_SIDES?.includes(side) ?? true) sides[side] = await makeLauncher();
  }
  // A first launch makes the webview's caches and the day's backup.
  for (const launch of Object.values(sides)) {
    const { app } = await launch();
    await sleep(8000);
    await app.kill();
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const [side, launch] of Object.entries(sides)) {
      const watch = await launch();
      record(`launch, ${side}`, watch.launch);
      await sleep(3000);
      record(`memory, ${side}`, await watch.memory());
      await (side === "floor" ? measureFloor(watch) : measureTaverna(watch, side));
      await watch.app.kill();
    }
  }
});

test("the CPU, with nobody playing @idle", async ({ device }) => {
  const watch = await (await tavernaOn(device, 1))();
  await sleep(3000);
  for (let repeat = 0; repeat < 3; repeat++) record("cpu, just played", await watch.load(3));
  await sleep(IDLE_MS);
  for (let repeat = 0; repeat < 3; repeat++) record("cpu, at rest", await watch.load(5));
});
