// SPDX-License-Identifier: MIT

// The system's Firefox and WebKit, behind the few commands that both can take. Playwright's own builds of them are
// in no package registry, and it cannot drive Debian's.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import { WebSocket } from "ws";
import { emptyFolder } from "./packages.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Engine {
  goto(url: string): Promise<unknown>;
  /** Runs a function in the page, where it can see nothing of this file but its argument. */
  run<Argument, Result>(script: (argument: Argument) => Result, argument?: Argument): Promise<Result>;
  click(point: Point): Promise<unknown>;
  /** A PNG in base 64. */
  screenshot(): Promise<string>;
}

const PHONE = { width: 390, height: 700 };
const PATIENCE_MILLIS = 60_000;

/** A command that hangs must fail, or its browser would never be ended. */
const patience = () => ({ signal: AbortSignal.timeout(PATIENCE_MILLIS) });

function program(variable: string): string {
  const path = process.env[variable];
  if (!path)
    throw new Error(`${variable} must name its program; run these tests with \`cargo xtask browser\``);
  return path;
}

const call = (script: unknown, argument: unknown) => `(${script})(${JSON.stringify(argument)})`;

const mouseClick = (point: Point) => {
  const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  return [{ type: "pointer", id: "mouse", actions: [{ type: "pointerMove", ...point }, ...press] }];
};

/** Starts a program in an empty home, and gives the function that ends it and all that it has started. */
async function launch(
  path: string,
  args: (home: string) => string[],
  variables = {},
): Promise<() => Promise<void>> {
  const home = emptyFolder();
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, ...variables };
  const child = spawn(path, args(home), { env, detached: true, stdio: "ignore" });
  await once(child, "spawn");
  const exit = once(child, "exit");
  return async () => {
    if (child.pid && child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
    await exit;
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  };
}

/** Speaks WebDriver BiDi, which Firefox understands with no driver. */
export async function withFirefox(use: (engine: Engine) => Promise<void>): Promise<void> {
  const port = await freePort();
  const flags = ["--headless", "--no-remote", `--remote-debugging-port=${port}`];
  const end = await launch(program("FIREFOX"), (home) => [...flags, "--profile", home]);
  try {
    const socket = await whenUp("Firefox", async () => {
      const socket = new WebSocket(`ws://127.0.0.1:${port}/session`);
      return once(socket, "open").then(() => socket);
    });
    // Nothing subscribes to events and commands go one at a time, so the next message is the answer.
    const send = async (method: string, params: object) => {
      socket.send(JSON.stringify({ id: 1, method, params }));
      const { result, error, message } = JSON.parse((await once(socket, "message", patience()))[0]);
      if (error || result.exceptionDetails) {
        throw new Error(`Firefox refused ${method}: ${message ?? result.exceptionDetails.text}`);
      }
      return result;
    };
    await send("session.new", { capabilities: {} });
    const { context } = await send("browsingContext.create", { type: "tab" });
    await send("browsingContext.setViewport", { context, viewport: PHONE });
    await use({
      goto: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
      run: async (script, argument) => {
        const expression = `(async () => JSON.stringify((await ${call(script, argument)}) ?? null))()`;
        const { result } = await send("script.evaluate", {
          expression,
          target: { context },
          awaitPromise: true,
        });
        return JSON.parse(result.value);
      },
      click: (point) => send("input.performActions", { context, actions: mouseClick(point) }),
      screenshot: async () => (await send("browsingContext.captureScreenshot", { context })).data,
    });
  } finally {
    await end();
  }
}

/** Speaks WebDriver. WebKitGTK has no headless mode, so it gets a display of its own. */
export async function withWebKit(use: (engine: Engine) => Promise<void>, zoom = 1): Promise<void> {
  const [port, driver] = [await freePort(), program("WEBKIT_DRIVER")];
  // With no GPU, WebKit paints faster by itself than through an emulated one.
  const variables = { WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1", GDK_DPI_SCALE: `${zoom}` };
  const end = await launch("xvfb-run", () => ["--auto-servernum", driver, `--port=${port}`], variables);
  try {
    let address = `http://127.0.0.1:${port}`;
    const send = async (command: string, body?: object) => {
      const request = body && { method: "POST", body: JSON.stringify(body) };
      const answer = await fetch(`${address}/${command}`, { ...request, ...patience() });
      const { value } = await answer.json();
      if (!answer.ok) throw new Error(`WebKit refused ${command}: ${value.error}: ${value.message}`);
      return value;
    };
    const run: Engine["run"] = (script, argument) =>
      send("execute/sync", { script: `return ${call(script, argument)}`, args: [] });
    await whenUp("WebKit's driver", () => send("status"));
    address += `/session/${(await send("session", { capabilities: {} })).sessionId}`;
    // The toolbar keeps the window about 450 px wide, which is still a large phone.
    const toolbar = await run(() => outerHeight - innerHeight);
    await send("window/rect", { width: PHONE.width, height: PHONE.height + toolbar });
    await use({
      goto: (url) => send("url", { url }),
      run,
      click: (point) => send("actions", { actions: mouseClick(point) }),
      screenshot: () => send("screenshot"),
    });
  } finally {
    await end();
  }
}

async function whenUp<Result>(name: string, connect: () => Promise<Result>): Promise<Result> {
  for (const deadline = Date.now() + PATIENCE_MILLIS; ; await setTimeout(200)) {
    try {
      return await connect();
    } catch (cause) {
      if (Date.now() > deadline) throw new Error(`${name} did not start`, { cause });
    }
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
