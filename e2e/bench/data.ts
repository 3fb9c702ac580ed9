// This module builds data folders that hold years of play. They are made through the commands, and kept between runs.

import { existsSync } from "node:fs";
import { readFile, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { Bridge } from "../support/bridge";
import { importFile, readImportFixture } from "../support/files";
import { addJournalPage } from "../support/journal";
import { paladinWarlock } from "../support/party";
import { pathFromEnv } from "../support/processes";
import type { MockServices } from "../support/services";

export interface BenchData {
  folder: string;
  /** The route of the sheet that was played last. */
  route: string;
}

/** Each of these words appears in a third of the journal's pages. */
export const SEARCH_WORDS = ["dragão", "necromante", "basilisco"];
const FILLER = "O grupo seguiu pela estrada velha, acampou junto ao rio e discutiu o mapa até a fogueira apagar. ";

/**
 * Returns a data folder with 50 heroes, 200 journal pages and 10,000 actions, each multiplied by `scale`. The pages and
 * the actions all belong to one hero. With `packed`, the account also has a pack of 5,000 entries.
 */
export async function benchData(services: MockServices, scale: number, packed: boolean): Promise<BenchData> {
  const folder = join(pathFromEnv("TAVERNA_BENCH_DATA"), `${scale}${packed ? "-packed" : ""}`);
  if (!existsSync(folder)) {
    const bridge = new Bridge(`${folder}.unfinished`, services);
    await rm(bridge.folder, { recursive: true, force: true });
    await bridge.start([]);
    await fill(bridge, scale)
      .then(() => (packed ? addPack(bridge) : undefined))
      .finally(() => bridge.kill());
    await rename(bridge.folder, folder);
  }
  return { folder, route: JSON.parse(await readFile(join(folder, "preferences.json"), "utf8")).last_route };
}

async function addPack(bridge: Bridge): Promise<void> {
  const file = JSON.parse((await readImportFixture("five-tools.json")).buffer.toString());
  for (const kind of ["spell", "item", "monster", "feat"])
    file[kind] = file[kind]
      .slice(0, 1)
      .concat(Array.from({ length: 1249 }, (_, index) => ({ ...file[kind][0], name: `${kind} ${index}` })));
  await importFile(bridge, { name: "pack.json", buffer: Buffer.from(JSON.stringify(file)) });
}

async function fill(bridge: Bridge, scale: number): Promise<void> {
  await bridge.call("session_guest", {});
  const ready = (await bridge.call("hero_list", {})).ready.map((it) => it.card.id);
  for (let made = 1; made < 50 * scale; made++) {
    const request = { id: crypto.randomUUID(), ready: ready[made % ready.length] ?? "", language: "pt-BR" } as const;
    await bridge.call("hero_take_ready", request);
  }
  const hero = await paladinWarlock(bridge);
  for (let page = 0; page < 200 * scale; page++) {
    const notes = `${FILLER.repeat(3)}Então veio o ${SEARCH_WORDS[page % SEARCH_WORDS.length]}. ${FILLER}`;
    await addJournalPage(bridge, hero, { kind: "session", title: `Sessão ${page + 1}`, sections: { notes } });
  }
  for (let turn = 0; turn < 2500 * scale; turn++) {
    await bridge.act(hero, { type: "damage", amount: 3, kind: null });
    await bridge.act(hero, { type: "roll", test: "initiative" });
    await bridge.act(hero, { type: "heal", amount: 3 });
    await bridge.act(hero, { type: "roll-dice", expression: "2d6" });
  }
  await bridge.call("preferences_set", { tour_offered: true });
  await bridge.call("preferences_set", { last_route: `/heroes/${hero}/combat` });
}
