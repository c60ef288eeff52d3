// SPDX-License-Identifier: MIT

// The package's own files in Chromium, at the origin and paths that the shell gives them.

import { existsSync, readFileSync, rmSync } from "node:fs";
import { extname, join } from "node:path";
import { binary, Program } from "../support/binary.ts";
import { LANGUAGES } from "../support/languages.ts";
import { emptyFolder, pack, run, winAgainstTheComputer } from "../support/packages.ts";
import { startPuzzle } from "../support/puzzles.ts";
import { RULES } from "../support/records.ts";
import { expect, test } from "../support/test.ts";

const ORIGIN = "https://appassets.androidplatform.net";
const url = `${ORIGIN}/index.html`;

// One worker runs these in turn, so that the build is packed once.
test.describe.configure({ mode: "default" });
test.use({
  serviceWorkers: "allow",
  isMobile: true,
  launchOptions: {
    executablePath: process.env.CHROMIUM,
    args: [
      "--disable-gpu",
      // Mixed content is allowed as in the shell. A loopback address is exempt, so the home server has a name.
      "--allow-running-insecure-content",
      "--host-resolver-rules=MAP home.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  },
  permissions: ["local-network-access"],
});

let dist: string;
let folder: string;

test.beforeAll(async () => {
  [dist, folder] = [await pack("apk"), emptyFolder()];
  await run("unzip", ["-q", join(dist, "seabattle.apk"), "-d", folder]);
});
test.afterAll(() => rmSync(folder, { recursive: true }));

test.beforeEach(async ({ context, faults }) => {
  const table = readFileSync(join(folder, "assets/media-types.properties"), "utf8");
  const types = Object.fromEntries(table.split("\n").map((line) => line.split("=")));
  await context.route(`${ORIGIN}/**`, (route) => {
    const path = join(folder, "assets/site", new URL(route.request().url()).pathname);
    const contentType = types[extname(path).slice(1)];
    if (contentType && existsSync(path)) return route.fulfill({ path, contentType });
    faults.push(`the shell cannot serve ${path}`);
    return route.fulfill({ status: 404 });
  });
});

test("a whole game from the package, with no service worker, is exported through the shell", async ({
  player,
  page,
}) => {
  expect(readFileSync(join(folder, "classes.dex"), "latin1")).toContain(url);
  await page.clock.install();
  await player.open({ url, settings: { rules: RULES.junior, level: "admiral" } });
  await winAgainstTheComputer(player);
  await page.clock.runFor(5000);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);

  await page.evaluate("history.back()");
  await expect(player.button("Play the computer")).toBeVisible();
  await page.reload();
  await startPuzzle(player);
  await player.press("Back", "Back", "Settings", "Saved games");
  await expect(player.button(/^Delete/)).toHaveCount(1);
  await page.evaluate("window.androidFiles = { save: (name, text) => sessionStorage.setItem(name, text) }");
  await player.press("Back", "Export everything");
  await page.waitForFunction(() => sessionStorage["seabattle.json"]);
  expect(JSON.parse(await page.evaluate(() => sessionStorage["seabattle.json"])).games).toHaveLength(1);
});

test("the app shares a duel as a code, or as a link once it knows a public site", async ({
  player,
  page,
}) => {
  await player.open({ url });
  await page.evaluate("window.androidFiles = { share: (text) => sessionStorage.setItem('shared', text) }");
  await player.press("Play by link", "Challenge a friend", "Random", "Ready", "Share");
  expect(await page.evaluate(() => sessionStorage.shared)).toMatch(/Paste this message.*\nduel1-\w+$/);
  await player.press("Back", "Play by link");
  await page.getByLabel("Public site, for links").fill("example.org/sea");
  await player.press("Back", "Continue", /^Player 1 — Friend/, "Share");
  expect(await page.evaluate(() => sessionStorage.shared)).toMatch(/!\nhttps:..example.org.sea.#duel1-\w+$/);
});

test("the shell offers the page two methods, and has its notices in every language", async () => {
  const apk = join(dist, "seabattle.apk");
  const annotations = (await run("dexdump", ["-a", apk])).stdout;
  const offered = /'(\w+)'\s+VISIBILITY_RUNTIME Landroid\/webkit\/JavascriptInterface;/g;
  expect([...annotations.matchAll(offered)].map((match) => match[1])).toEqual(["save", "share"]);

  // The shell finds a string by its name, so no tool would notice a missing one.
  const resources = (await run("aapt", ["dump", "resources", apk])).stdout;
  for (const name of ["not_saved", "not_opened"]) {
    expect(readFileSync(join(folder, "classes.dex"), "latin1")).toContain(name);
    expect(resources.match(new RegExp(`:string/${name}: t=`, "g"))).toHaveLength(LANGUAGES.length);
  }
});

test("the app joins a game on a plain-HTTP server at home", async ({ player, page, server }) => {
  const rules = "junior size=4 fleet=2";
  const host = new Program(["host", server.url, "--rules", rules, "--bot", "sailor"], server.home);
  try {
    await player.open({ url });
    await player.press("Play online");
    await page.getByLabel("Code or link").fill((await host.nextLine()).replace("127.0.0.1", "home.test"));
    await page.keyboard.press("Enter");
    await player.press("Random", "Ready");
    await player.playOut([]);
    expect(await host.nextLine()).toMatch(/^(won|lost)$/);
  } finally {
    await host.kill();
  }
});

for (const [lack, file] of [
  ["cannot compile the game", "game_bg.wasm"],
  ["cannot parse its script", "game.js"],
]) {
  test(`a WebView that ${lack} is told to update`, async ({ page }) => {
    await page.route(`**/${file}`, (route) => route.fulfill({ body: "?!", contentType: "text/javascript" }));
    await page.goto(url);
    await expect(page.getByText("Update “Android System WebView”")).toBeVisible();
  });
}

test("a server offers the package to Android phones alone", async ({ newPlayer }) => {
  const apk = join(dist, "seabattle.apk");
  const server = new Program(["serve", "--listen", "127.0.0.1:0", "--apk", apk], folder);
  try {
    const address = await server.nextLine();
    const offer = async (userAgent: string) => {
      const phone = await newPlayer({ userAgent, serviceWorkers: "block" });
      await phone.open({ url: address });
      return phone.page.getByRole("link", { name: "Get the Android app" });
    };
    await expect(await offer("Mozilla/5.0 (iPhone)")).toHaveCount(0);
    const link = await offer("Mozilla/5.0 (Linux; Android 10; K)");
    const [download] = await Promise.all([link.page().waitForEvent("download"), link.click()]);
    expect(readFileSync(await download.path()).equals(readFileSync(apk))).toBe(true);
  } finally {
    await server.kill();
  }
  const wrong = run(binary(), ["serve", "--listen", "127.0.0.1:0", "--apk", join(folder, "classes.dex")]);
  await expect(wrong).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining("not an Android") });
});

test("a release key signs the same unsigned bytes", async () => {
  const unsigned = () => readFileSync(join(dist, "seabattle-unsigned.apk"));
  const before = unsigned();
  const [store, password] = [join(folder, "release.keystore"), "only-for-this-test"];
  const key = ["-keystore", store, "-storepass", password, "-keyalg", "RSA", "-dname", "CN=Release"];
  await run("keytool", ["-genkeypair", ...key]);
  await pack("apk", { SEABATTLE_KEYSTORE: store, SEABATTLE_KEYSTORE_PASSWORD: password });
  expect(unsigned().equals(before)).toBe(true);
  const signers = await run("apksigner", ["verify", "--print-certs", join(dist, "seabattle.apk")]);
  expect(signers.stdout).toContain("CN=Release");
});
