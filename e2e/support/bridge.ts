import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type {
  Action,
  DraftView,
  Edit,
  HeroView,
  Requests,
  Responses,
  Error as TavernaError,
} from "../generated/contract";
import { kill, pathFromEnv } from "./processes";
import type { MockServices } from "./services";

export interface HeroPlan {
  name?: string;
  race?: string;
  class?: string;
  /** These edits are applied after the race and the class are set. */
  edits?: Edit[];
}

export const WITH_A_GREATSWORD: Edit = {
  type: "pick",
  choice: "class:fighter/weapons/shield-1",
  pick: { entry: "item:greatsword" },
};

/** The real backend, running in its own process and with its own data folder. */
export class Bridge {
  url = "";
  private child: ChildProcess | undefined;

  constructor(
    readonly folder: string,
    readonly services: MockServices,
  ) {}

  /** Starts a bridge on a temporary folder. `guest` signs in as the guest, and `tourOffered` hides the tour's offer. */
  static async startFresh(services: MockServices, { guest = true, tourOffered = true } = {}): Promise<Bridge> {
    const bridge = new Bridge(await mkdtemp(join(tmpdir(), "taverna-")), services);
    await bridge.start();
    if (guest) await bridge.call("session_guest", {});
    if (tourOffered) await bridge.call("preferences_set", { tour_offered: true });
    return bridge;
  }

  /** Starts the process. A bridge that is started again listens on the same port as before. */
  async start(flags: string[] = ["--test"]): Promise<void> {
    const port = this.url ? new URL(this.url).port : "0";
    const child = spawn(pathFromEnv("TAVERNA_BRIDGE"), ["--ui", pathFromEnv("TAVERNA_UI"), "--port", port, ...flags], {
      env: { ...process.env, ...this.services.environment, TAVERNA_DATA_DIR: this.folder },
    });
    this.child = child;
    let errors = "";
    child.stderr.on("data", (text: Buffer) => {
      errors += text;
    });
    this.url = await new Promise<string>((resolve, reject) => {
      createInterface(child.stdout).on("line", (line) => resolve(/http:\/\/[\d.:]+/.exec(line)?.[0] ?? ""));
      child.on("close", () => reject(new Error(errors)));
    });
  }

  async kill(): Promise<void> {
    if (this.child) await kill(this.child);
  }

  async restart(): Promise<void> {
    await this.kill();
    await this.start();
  }

  /** Kills the process and removes its data folder. */
  async discard(): Promise<void> {
    await this.kill();
    await rm(this.folder, { recursive: true });
  }

  post(path: string, body: unknown): Promise<Response> {
    const headers = { "content-type": "application/json" };
    return fetch(this.url + path, { method: "POST", headers, body: JSON.stringify(body) });
  }

  async call<Name extends keyof Requests>(name: Name, request: Requests[Name]): Promise<Responses[Name]> {
    const response: { Ok: Responses[Name] } | { Err: TavernaError } = await (
      await this.post(`/api/${name}`, request)
    ).json();
    if ("Err" in response) throw new Error(`${name}: ${JSON.stringify(response.Err)}`);
    return response.Ok;
  }

  /** Makes the next dice that are rolled show these faces, in order. */
  async loadDice(...faces: number[]): Promise<void> {
    await this.post("/test/dice", faces);
  }

  /** Stops the backend's clock at `now`, which is in milliseconds since 1970. */
  async stopClock(now: number): Promise<void> {
    await this.post("/test/clock", now);
  }

  /** Edits the new hero's draft. */
  async editDraft(first: Edit, ...rest: Edit[]): Promise<DraftView> {
    let view = await this.call("draft_edit", { edit: first });
    for (const edit of rest) view = await this.call("draft_edit", { edit });
    return view;
  }

  /**
   * Creates a hero and returns its id. The default is a human fighter with 12 hit points, chain mail, a longsword, and
   * a shield in the backpack.
   */
  async createHero(plan: HeroPlan = {}): Promise<string> {
    await this.editDraft(
      { type: "open", chapter: "abilities" },
      { type: "rename", name: plan.name ?? "Bruna Ferrabrás" },
      { type: "background", background: "background:custom" },
      { type: "race", race: `race:${plan.race ?? "human"}` },
      { type: "class", class: `class:${plan.class ?? "fighter"}` },
      { type: "wear", item: "item:shield", worn: false },
      ...(plan.edits ?? []),
    );
    return this.call("draft_forge", { id: randomUUID() });
  }

  /** Puts an item in the hero's backpack, and returns the item's id. */
  async giveItem(hero: string, item: string, quantity = 1): Promise<string> {
    const id = randomUUID();
    await this.act(hero, { type: "add-item", id, entry: `item:${item}`, quantity, base: null, spell: null });
    return id;
  }

  async act(hero: string, action: Action): Promise<HeroView> {
    return (await this.call("hero_act", { id: randomUUID(), hero, intent: { do: action } })).view;
  }
}
