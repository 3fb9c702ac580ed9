import { appendFileSync } from "node:fs";
import { pathFromEnv } from "../support/processes";

/** The two sides of each ratio are measured in alternating rounds, so that a machine whose speed drifts slows both. */
export const ROUNDS = 7;

/** Appends samples to the results file. `cargo xtask bench` pools the samples that have the same name. */
export function record(name: string, ...samples: number[]): void {
  appendFileSync(pathFromEnv("TAVERNA_RESULTS"), `${JSON.stringify({ [name]: samples })}\n`);
}
