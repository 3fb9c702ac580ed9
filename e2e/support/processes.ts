import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

/** Returns a path that `cargo xtask` passes in an environment variable. */
export function pathFromEnv(variable: string): string {
  const path = process.env[variable];
  if (!path) throw new Error(`${variable} is not set: run the specs through cargo xtask`);
  return path;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Kills the process with no chance to clean up, as a phone kills an app. */
export async function kill(child: ChildProcess): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill("SIGKILL");
  await once(child, "exit");
}
