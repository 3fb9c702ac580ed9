// This module runs several devices in one test. Each device has its own backend and its own page.

import { randomUUID } from "node:crypto";
import type { Page } from "@playwright/test";
import type { BoardMove, CampaignEdit, Console } from "../generated/contract";
import { Bridge } from "./bridge";
import { test as base, expect } from "./fixtures";

export interface Device {
  bridge: Bridge;
  page: Page;
}

export const test = base.extend<{ addDevice: () => Promise<Device> }>({
  addDevice: async ({ bridge: first, context, allowedOrigins }, use) => {
    const devices: Device[] = [];
    await use(async () => {
      const bridge = await Bridge.startFresh(first.services);
      allowedOrigins.push(bridge.url);
      const device = { bridge, page: await context.newPage() };
      devices.push(device);
      return device;
    });
    for (const { bridge, page } of devices) {
      await page.close();
      await bridge.discard();
    }
  },
});

/** Polls `read` until it returns something other than `null` or `undefined`, and returns that value. */
export async function waitForValue<T>(read: () => Promise<T | null | undefined>): Promise<T> {
  let value: T | null | undefined;
  await expect
    .poll(async () => {
      value = await read();
      return value ?? null;
    })
    .not.toBeNull();
  if (value === null || value === undefined) throw new Error("it never came");
  return value;
}

/** A campaign that is driven through the backend's commands, with no page. */
export class Campaign {
  readonly id = randomUUID();

  private constructor(private readonly bridge: Bridge) {}

  static async create(bridge: Bridge): Promise<Campaign> {
    const campaign = new Campaign(bridge);
    await bridge.call("campaign_create", { campaign: campaign.id, name: "A Torre Muda" });
    return campaign;
  }

  console(): Promise<Console> {
    return this.bridge.call("campaign_get", { campaign: this.id });
  }

  async edit(edit: CampaignEdit): Promise<void> {
    await this.bridge.call("campaign_edit", { campaign: this.id, edit });
  }

  async play(...moves: BoardMove[]): Promise<void> {
    for (const move of moves)
      await this.bridge.call("campaign_play", { id: randomUUID(), campaign: this.id, intent: { do: move } });
  }

  async openTable(): Promise<string> {
    await this.edit({ type: "open", on: true });
    return waitForValue(async () => (await this.console()).invitation?.link);
  }

  /** Has the hero join the table, admits it, and returns the seat's id. */
  async seat(player: Bridge, hero: string): Promise<string> {
    await player.call("seat_join", { hero, link: await this.openTable() });
    await this.edit({
      type: "answer",
      knock: await waitForValue(async () => (await this.console()).knocks[0]?.id),
      admit: true,
    });
    const id = await waitForValue(async () => (await player.call("seat_get", { hero }))?.scene.you);
    await waitForValue(async () => (await this.console()).fighters.find((it) => it.id === id)?.vitals);
    return id;
  }
}

/** Pairs two devices through their backends' commands. The second device is named Notebook. */
export async function pairDevices(phone: Bridge, laptop: Bridge): Promise<void> {
  await phone.call("sync_act", { type: "invite", name: "Celular" });
  const link = await waitForValue(async () => (await phone.call("sync_get", {})).pairing?.invitation?.link);
  await laptop.call("sync_act", { type: "accept", link, name: "Notebook" });
  for (const device of [phone, laptop]) {
    await expect.poll(async () => (await device.call("sync_get", {})).pairing?.contact).toHaveProperty("waiting");
    await device.call("sync_act", { type: "confirm" });
  }
}

/** Runs each paired device's action while the other device is off, then starts both again. */
export async function playWhileDisconnected(...devices: [Bridge, () => Promise<unknown>][]): Promise<void> {
  for (const [bridge] of devices) await bridge.kill();
  for (const [bridge, play] of devices) {
    await bridge.start();
    await play();
    await bridge.kill();
  }
  for (const [bridge] of devices) await bridge.start();
}

/** Opens the lobby, pastes the link and submits it, which leads to the confirmation dialog. */
export async function pasteLink({ page, bridge }: Device, link: string): Promise<void> {
  await page.goto(`${bridge.url}/table`);
  await page.getByTestId("join").click();
  await page.getByTestId("pasted").fill(link);
  await page.getByTestId("pasted-submit").click();
}
