// SPDX-License-Identifier: MIT

import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { binary, Server } from "../support/binary.ts";
import { emptyFolder, run, StaticHost, winAgainstTheComputer } from "../support/packages.ts";
import { startPuzzle } from "../support/puzzles.ts";
import { battle, cellsOf, FLEETS, RULES } from "../support/records.ts";
import { test as base, expect } from "../support/test.ts";

const test = base.extend<{ host: StaticHost }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const folder = emptyFolder();
    const host = new StaticHost(join(folder, "site"));
    await run(binary(), ["site", host.folder]);
    await host.start();
    await use(host);
    host.stop();
    rmSync(folder, { recursive: true });
  },
});
test.use({ serviceWorkers: "allow" });

const NEXT = "app/next";
const isKept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const script = (page: Page) => page.locator("script[type=module]");
const keptVersions = (page: Page) => page.evaluate(() => caches.keys());

/** Replaces the site with a version that shares no app file's address with it. */
function publishNext(host: StaticHost): void {
  const next = `${host.folder}-next`;
  cpSync(host.folder, next, { recursive: true });
  const last = `app/${readdirSync(join(next, "app"))[0]}`;
  renameSync(join(next, last), join(next, NEXT));
  for (const path of [join(next, "index.html"), join(next, "service-worker.js")]) {
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(last, NEXT));
  }
  host.folder = next;
}

/** Has the browser look for an update, and gives the state in which the new service worker ends. */
function update(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    return new Promise<string>((resolve) => {
      registration.onupdatefound = () => {
        const worker = registration.installing;
        worker?.addEventListener("statechange", () => {
          if (["activated", "redundant"].includes(worker.state)) resolve(worker.state);
        });
      };
      registration.update();
    });
  });
}

for (const [locale, name] of [
  ["en-US", "Sea Battle"],
  ["ru-RU", "Морской бой"],
]) {
  test(`it can be installed from a sub-path as ${name}`, async ({ playwright, host }) => {
    // A browser installs nothing from a private window, which other tests have, nor from a headless shell.
    const whole = { channel: "chromium", executablePath: process.env.CHROMIUM, args: ["--disable-gpu"] };
    const browser = await playwright.chromium.launchPersistentContext("", { ...whole, locale });
    try {
      const [page] = browser.pages();
      await page.goto(host.url);
      await isKept(page);
      const tools = await browser.newCDPSession(page);
      const manifest = await tools.send("Page.getAppManifest");
      expect(manifest.errors).toEqual([]);
      expect(manifest.manifest).toMatchObject({ name, startUrl: host.url, scope: host.url });
      expect(await tools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
      expect(host.missed).toEqual([]);
    } finally {
      await browser.close();
    }
  });
}

test("after one visit everything plays with the server gone", async ({ player, page, context }) => {
  const server = new Server();
  await server.start();
  try {
    await player.open({ url: server.url, settings: { rules: RULES.junior, level: "admiral" } });
    await isKept(page);
  } finally {
    await server.remove();
  }
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  const failed: string[] = [];
  page.on("requestfailed", (request) => failed.push(request.url()));
  await page.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...times) {
      document.documentElement.dataset.heard = "yes";
      start.apply(this, times);
    };
  });

  await page.reload();
  await player.press("Settings");
  await page.getByRole("radio", { name: /chart/i }).check();
  await player.press("Back", "RU");
  await expect(page.getByRole("heading", { name: "Морской бой" })).toBeVisible();
  await expect(page.locator(".art-hero")).toHaveCSS("background-image", /svg/);
  await player.press("EN");
  await startPuzzle(player);
  await player.press("Back", "Back");
  await winAgainstTheComputer(player);
  await expect(page.locator("html")).toHaveAttribute("data-heard", "yes");
  expect(page.workers()).toHaveLength(1);
  expect(failed).toEqual([]);
});

test("an update in mid-game disturbs nothing, and the next visit has it", async ({ player, page, host }) => {
  await player.open({ url: host.url, game: battle("junior") });
  await isKept(page);
  const first = (await script(page).getAttribute("src")) ?? "";
  const ships = cellsOf(FLEETS.junior);
  await player.turn();
  await player.fire(ships[0]);

  publishNext(host);
  expect(await update(page)).toBe("activated");
  await player.turn();
  await player.fire(ships[1]);
  // The other theme's pictures have not been fetched yet, and the host no longer has this version's.
  await player.press("Back", "Settings");
  await page.getByRole("radio", { name: /chart/i }).check();
  await player.press("Back");
  await expect(page.locator(".art-hero")).toHaveCSS("background-image", /svg/);
  await expect(script(page)).toHaveAttribute("src", first);
  expect(host.missed).toEqual([]);

  host.stop();
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.reload();
  await player.press("Continue");
  await expect(script(page)).toHaveAttribute("src", `${NEXT}/main.js`);
  await expect(player.cell(player.enemy, ships[1])).toHaveAccessibleName(/hit/);
  await player.playOut(ships);
  await expect(page.getByRole("heading", { name: "Victory!" })).toBeVisible();
  expect(asked.filter((url) => url.includes("/app/") && !url.includes(NEXT))).toEqual([]);
  await expect.poll(() => keptVersions(page)).toEqual([expect.stringContaining(NEXT)]);
});

test("an update that arrives in part leaves the last version whole", async ({ player, page, host }) => {
  await player.open({ url: host.url });
  await isKept(page);
  publishNext(host);
  rmSync(join(host.folder, NEXT, "chart.css"));
  expect(await update(page)).toBe("redundant");
  host.stop();
  await page.reload();
  await expect(player.button("Play the computer")).toBeVisible();
  await expect(script(page)).not.toHaveAttribute("src", `${NEXT}/main.js`);
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });
  test("a static site on HTTPS asks for a server, and explains a plain one", async ({
    host,
    player,
    context,
  }) => {
    await context.route("https://static.test/**", (route) =>
      route.fulfill({ path: join(host.folder, new URL(route.request().url()).pathname) }),
    );
    await player.open({ url: "https://static.test/index.html" });
    await player.press("Play online");
    await player.page.getByLabel("Game server").fill("http://home.test:8080");
    await player.press("Invite a friend");
    await expect(player.page.getByRole("alert")).toContainText("only HTTPS servers");
    await context.close();
  });
});
