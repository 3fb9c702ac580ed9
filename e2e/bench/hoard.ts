// Data folders of years of play, made through the commands and kept between runs.

import { existsSync } from "node:fs";
import { readFile, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { Bridge } from "../support/bridge";
import { write } from "../support/journal";
import { paladinWarlock } from "../support/party";
import { built } from "../support/processes";
import type { Services } from "../support/services";

export interface Hoard {
  folder: string;
  /** The sheet that was played last. */
  route: string;
}

/** A third of the pages name each. */
export const FOES = ["dragão", "necromante", "basilisco"];
const TALE = "O grupo seguiu pela estrada velha, acampou junto ao rio e discutiu o mapa até a fogueira apagar. ";

/** For each tenth: 50 heroes, 200 pages and 10,000 actions. The pages and the actions are all one hero's. */
export async function hoard(services: Services, tenths: number): Promise<Hoard> {
  const folder = join(built("TAVERNA_HOARDS"), `${tenths}`);
  if (!existsSync(folder)) {
    const bridge = new Bridge(`${folder}.unfinished`, services);
    await rm(bridge.folder, { recursive: true, force: true });
    await bridge.start([]);
    await fill(bridge, tenths).finally(() => bridge.kill());
    await rename(bridge.folder, folder);
  }
  return { folder, route: JSON.parse(await readFile(join(folder, "preferences.json"), "utf8")).last_route };
}

async function fill(bridge: Bridge, tenths: number): Promise<void> {
  await bridge.call("session_guest", {});
  const ready = (await bridge.call("hero_list", {})).ready.map((it) => it.card.id);
  for (let made = 1; made < 50 * tenths; made++) {
    const request = { id: crypto.randomUUID(), ready: ready[made % ready.length] ?? "", language: "pt-BR" } as const;
    await bridge.call("hero_take_ready", request);
  }
  const hero = await paladinWarlock(bridge);
  for (let page = 0; page < 200 * tenths; page++) {
    const notes = `${TALE.repeat(3)}Então veio o ${FOES[page % FOES.length]}. ${TALE}`;
    await write(bridge, hero, { kind: "session", title: `Sessão ${page + 1}`, sections: { notes } });
  }
  for (let turn = 0; turn < 2500 * tenths; turn++) {
    await bridge.act(hero, { type: "damage", amount: 3, kind: null });
    await bridge.act(hero, { type: "roll", test: "initiative" });
    await bridge.act(hero, { type: "heal", amount: 3 });
    await bridge.act(hero, { type: "roll-dice", expression: "2d6" });
  }
  await bridge.call("preferences_set", { tour_offered: true });
  await bridge.call("preferences_set", { last_route: `/heroes/${hero}/combat` });
}
