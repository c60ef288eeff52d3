// SPDX-License-Identifier: MIT

// What `cargo xtask` packs, and a host that knows nothing of the game.

import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, extname, join } from "node:path";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { binary } from "./binary.ts";
import type { Player } from "./player.ts";

export const run = promisify(execFile);
export const emptyFolder = () => mkdtempSync(join(tmpdir(), "seabattle-"));

const MEDIA_TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Packs the debug build, and gives the folder that holds the result. */
export async function pack(task: "dist" | "apk", env: Record<string, string> = {}): Promise<string> {
  await run("cargo", ["xtask", task, "--debug"], { env: { ...process.env, ...env } });
  return join(dirname(binary()), "../dist-debug");
}

/** Serves a folder under a sub-path. Changing `folder` publishes another version. */
export class StaticHost {
  static readonly PATH = "/games/sea-battle/";
  folder: string;
  url = "";
  /** Every path that was asked for and not found. */
  readonly missed: string[] = [];

  private readonly server = createServer(async (request, response) => {
    const path = request.url?.replace(/\?.*/, "").replace(/\/$/, "/index.html") ?? "";
    try {
      if (!path.startsWith(StaticHost.PATH)) throw new Error("outside the site");
      const body = await readFile(join(this.folder, path.slice(StaticHost.PATH.length)));
      const type = MEDIA_TYPES[extname(path)] ?? "application/octet-stream";
      // With nothing in the browser's own cache, only the service worker can make the game work offline.
      response.writeHead(200, { "content-type": type, "cache-control": "no-store" }).end(body);
    } catch {
      this.missed.push(path);
      response.writeHead(404).end();
    }
  });

  constructor(folder: string) {
    this.folder = folder;
  }

  async start(): Promise<void> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${StaticHost.PATH}`;
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }
}

export async function winAgainstTheComputer(player: Player): Promise<void> {
  await player.press("Play the computer", "Random", "Ready");
  await player.playOut(await player.fleetOf(2));
  await expect(player.page.getByRole("heading", { name: "Victory!" })).toBeVisible();
}
