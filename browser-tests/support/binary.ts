// SPDX-License-Identifier: MIT

// The real binary, as a server and as a player.

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export function binary(): string {
  const path = process.env.SEABATTLE;
  if (!path) throw new Error("SEABATTLE must name the binary; run these tests with `cargo xtask browser`");
  return path;
}

export class Program {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly lines: AsyncIterator<string>;
  private errors = "";

  constructor(args: string[], home: string, path = binary()) {
    this.child = spawn(path, args, { env: { ...process.env, SEABATTLE_HOME: home } });
    this.child.stderr.on("data", (text) => {
      this.errors += text;
    });
    this.lines = createInterface(this.child.stdout)[Symbol.asyncIterator]();
  }

  async nextLine(): Promise<string> {
    const line = await this.lines.next();
    if (line.done) throw new Error(`seabattle ended: ${this.errors}`);
    return line.value;
  }

  send(line: string): void {
    this.child.stdin.write(`${line}\n`);
  }

  async kill(): Promise<void> {
    if (this.child.exitCode === null && this.child.signalCode === null) {
      this.child.kill("SIGKILL");
      await once(this.child, "exit");
    }
  }
}

export class Server {
  readonly home = mkdtempSync(join(tmpdir(), "seabattle-"));
  url = "http://127.0.0.1:0";
  private program?: Program;

  /** Starts it on any free port, or after a crash on the same one. */
  async start(): Promise<void> {
    this.program = new Program(["serve", "--listen", new URL(this.url).host], this.home);
    this.url = await this.program.nextLine();
  }

  async crash(): Promise<void> {
    await this.program?.kill();
  }

  async remove(): Promise<void> {
    await this.crash();
    rmSync(this.home, { recursive: true, force: true });
  }
}
