import { appendFileSync } from "node:fs";
import { built } from "../support/processes";

/** The sides of each ratio take turns, so that a machine whose speed drifts slows both. */
export const ROUNDS = 7;

/** For `cargo xtask bench`, which pools the samples of one name. */
export function record(name: string, ...samples: number[]): void {
  appendFileSync(built("TAVERNA_RESULTS"), `${JSON.stringify({ [name]: samples })}\n`);
}
