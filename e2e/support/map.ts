// This module draws a map, sets scenes up through the backend's commands, and finds squares on a page.

import { randomUUID } from "node:crypto";
import type { Locator, Page } from "@playwright/test";
import type { MapEdit, MapView, SceneEdit } from "../generated/contract";
import type { Bridge } from "./bridge";
import { expect } from "./fixtures";
import { heroPlan } from "./party";
import { Finger } from "./player";
import type { Campaign } from "./table";

export type Squares = [x: number, y: number];

export interface MapFile {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

/** The crypt is this many squares. Its rooms span x = 1 to 8 and 8 to 15, and y = 1 to 11. Its door is at (8, 5 to 6). */
export const CRYPT: Squares = [16, 12];

/** Paints two flagstone rooms, and returns the JPEG in base 64. It runs in a page. */
export function paintCrypt([columns, rows, side]: [number, number, number]): string {
  const canvas = Object.assign(document.createElement("canvas"), { width: columns * side, height: rows * side });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const noise = (seed: number): number => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;
  pen.scale(side, side);
  pen.fillStyle = "#17130f";
  pen.fillRect(0, 0, columns, rows);
  for (let x = 1; x < columns - 1; x++)
    for (let y = 1; y < rows - 1; y++) {
      pen.fillStyle = `hsl(${x < columns / 2 ? 35 : 150} 14% ${33 + 10 * noise(x * 31 + y)}%)`;
      pen.fillRect(x + 0.02, y + 0.02, 0.96, 0.96);
      pen.fillStyle = "rgb(0 0 0 / 0.12)";
      for (let spot = 0; spot < 6; spot++)
        pen.fillRect(x + 0.8 * noise(x + y * 7 + spot), y + 0.8 * noise(x * 5 + y + spot), 0.14, 0.06);
    }
  pen.fillStyle = "#6b1d1b";
  pen.fillRect(1.2, 5.1, columns / 2 - 1.6, 0.8);
  [pen.strokeStyle, pen.lineWidth] = ["#0d0b09", 0.3];
  pen.strokeRect(1, 1, columns - 2, rows - 2);
  pen.strokeRect(columns / 2, 1, 0, 4);
  pen.strokeRect(columns / 2, 6, 0, rows - 7);
  return canvas.toDataURL("image/jpeg", 0.9).split(",")[1] ?? "";
}

export function universalVtt(image: string, [columns, rows] = CRYPT): MapFile {
  const line = (...points: Squares[]): object[] => points.map(([x, y]) => ({ x, y }));
  const [middle, right, bottom] = [columns / 2, columns - 1, rows - 1];
  const file = {
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: columns, y: rows } },
    line_of_sight: [
      line([1, 1], [right, 1], [right, bottom], [1, bottom], [1, 1]),
      line([middle, 1], [middle, 5]),
      line([middle, 6], [middle, bottom]),
    ],
    portals: [{ bounds: line([middle, 5], [middle, 6]), closed: true }],
    image,
  };
  return {
    name: "Cripta do Rei Sem Nome.dd2vtt",
    mimeType: "application/octet-stream",
    buffer: Buffer.from(JSON.stringify(file)),
  };
}

export function cryptPicture(page: Page, [columns, rows] = CRYPT, side = 80): Promise<string> {
  return page.evaluate(paintCrypt, [columns, rows, side] as [number, number, number]);
}

/** Creates a level 5 evoker with Fireball and Burning Hands prepared, and a spell save DC of 15. */
export async function evoker(bridge: Bridge): Promise<string> {
  const hero = await bridge.createHero(heroPlan("Iolanda Vespertina", "wizard", 5, [7, 13, 13, 15, 11, 9]));
  const classId = "class:wizard";
  for (const spell of (await bridge.call("hero_spell_list", { hero, class: classId })).prepared)
    await bridge.act(hero, { type: "prepare", class: classId, spell, prepared: false });
  for (const spell of ["spell:fireball", "spell:burning-hands"]) {
    await bridge.act(hero, { type: "scribe", spell });
    await bridge.act(hero, { type: "prepare", class: classId, spell, prepared: true });
  }
  return hero;
}

/** A scene that is driven through the backend's commands, with no page. */
export class Scene {
  constructor(
    private readonly bridge: Bridge,
    private readonly campaign: Campaign,
    readonly id: string,
  ) {}

  static async import(bridge: Bridge, campaign: Campaign, { name, buffer }: MapFile): Promise<Scene> {
    const [id, scene, partBytes] = [randomUUID(), new Scene(bridge, campaign, randomUUID()), 1 << 20];
    for (let offset = 0; offset < buffer.length; offset += partBytes) {
      const base64 = buffer.subarray(offset, offset + partBytes).toString("base64");
      await bridge.call("map_send_file", { import: id, size: buffer.length, offset, base64 });
    }
    await bridge.call("map_import", { import: id, campaign: campaign.id, scene: scene.id, file_name: name });
    return scene;
  }

  async view(): Promise<MapView> {
    return (await this.bridge.call("map_get", { viewer: { master: [this.campaign.id, this.id] } })) as MapView;
  }

  async edit(edit: MapEdit): Promise<void> {
    await this.bridge.call("map_edit", { id: randomUUID(), campaign: this.campaign.id, scene: this.id, edit });
  }

  async change(...edits: SceneEdit[]): Promise<void> {
    for (const edit of edits) await this.edit({ do: edit });
  }

  async point([x, y]: Squares): Promise<[number, number]> {
    const { square } = (await this.view()).grid;
    return [Math.round(x * square), Math.round(y * square)];
  }

  /** Puts the fighters on these squares, in the order of the board. */
  async place(fighters: string[], ...squares: Squares[]): Promise<void> {
    for (const [index, [x, y]] of squares.entries())
      await this.change({ type: "move", fighter: fighters[index] ?? "", to: await this.point([x + 0.5, y + 0.5]) });
  }
}

export function token(page: Page, name: string): Locator {
  return page.getByTestId("token").and(page.getByRole("img", { name }));
}

/** Expects a token on a square. Squares count from 0, and the page counts them from 1. */
export function expectTokenAt(page: Page, name: string, [x, y]: Squares): Promise<void> {
  return expect(token(page, name)).toHaveAttribute("data-place", `${x + 1},${y + 1}`);
}

/** Returns where a point of the map is in the window. */
export async function onScreen(
  page: Page,
  [x, y]: Squares,
  [columns, rows] = CRYPT,
): Promise<{ x: number; y: number }> {
  await expect(page.getByTestId("areas")).toBeAttached();
  const box = await page.getByTestId("map-world").boundingBox();
  if (!box) throw new Error("there is no map");
  return { x: box.x + (box.width * x) / columns, y: box.y + (box.height * y) / rows };
}

/** Presses the first point, slides through the others and lets go: with a finger on a phone, and else with the mouse. */
export async function stroke(
  page: Page,
  points: Squares[],
  size = CRYPT,
  whileDown?: () => Promise<void>,
): Promise<void> {
  const [first, ...rest] = await Promise.all(points.map((it) => onScreen(page, it, size)));
  if (!first) return;
  await expect(page.locator(".tap-shield:visible")).toHaveCount(0);
  const finger = (await page.evaluate(() => navigator.maxTouchPoints)) ? await Finger.on(page) : null;
  await (finger ? finger.down(first) : page.mouse.move(first.x, first.y).then(() => page.mouse.down()));
  for (const point of rest) await (finger ? finger.slide(point) : page.mouse.move(point.x, point.y, { steps: 4 }));
  await whileDown?.();
  await (finger ? finger.up() : page.mouse.up());
}
