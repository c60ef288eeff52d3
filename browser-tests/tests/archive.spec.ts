// SPDX-License-Identifier: MIT

import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { binary, Program } from "../support/binary.ts";
import { emptyFolder, pack, run, StaticHost, winAgainstTheComputer } from "../support/packages.ts";
import { RULES } from "../support/records.ts";
import { expect, test } from "../support/test.ts";

// One worker runs these in turn, so that the build is packed once.
test.describe.configure({ mode: "default" });

let dist: string;
let folder: string;
let unpacked: string;

test.beforeAll(async () => {
  [dist, folder] = [await pack("dist"), emptyFolder()];
  const version = (await run(binary(), ["--version"])).stdout.trim().replace(" ", "-");
  const archive = readdirSync(dist).find((name) => name.startsWith(`${version}-`)) ?? "";
  await run("tar", ["-xzf", join(dist, archive)], { cwd: folder });
  unpacked = join(folder, archive.replace(".tar.gz", ""));
});
test.afterAll(() => rmSync(folder, { recursive: true }));

test("the archive's binary plays in the terminal and serves the browser game", async ({ player }) => {
  const [game, server] = [["console"], ["serve", "--listen", "127.0.0.1:0"]].map(
    (args) => new Program(args, folder, join(unpacked, "seabattle")),
  );
  try {
    expect(await game.nextLine()).toBe("Player 1, place your ships on the game field");
    await player.open({ url: await server.nextLine(), settings: { rules: RULES.junior } });
    await winAgainstTheComputer(player);
  } finally {
    await Promise.all([game.kill(), server.kill()]);
  }
});

test("the archive holds completions, the manual and every licence", async () => {
  const read = (path: string) => readFileSync(join(unpacked, path), "utf8");
  const complete = "source completions/seabattle; complete -p seabattle";
  expect((await run("bash", ["-c", complete], { cwd: unpacked })).stdout).toContain("-F _seabattle");
  expect(read("completions/_seabattle")).toContain("#compdef seabattle");
  expect(read("man/man1/seabattle.1")).toContain("seabattle\\-serve(1)");
  expect(read("man/man1/seabattle-serve.1")).toContain("\\-\\-listen");
  expect(read("licences/libraries.txt")).toMatch(/=== .*\bleptos v/);
  expect(read("licences/libraries.txt")).toMatch(/=== .*\btokio v/);

  const app = join(dist, "site/app", readdirSync(join(dist, "site/app"))[0]);
  const fonts = readdirSync(app).filter((name) => name.endsWith("-latin.woff2"));
  expect(fonts.length).toBeGreaterThan(0);
  for (const font of fonts) {
    expect(read(`licences/${font.replace("latin.woff2", "LICENSE.txt")}`)).toContain("Open Font License");
  }
});

test("the static site plays under a sub-path, and online through a typed server", async ({ player }) => {
  const host = new StaticHost(join(dist, "site"));
  await host.start();
  const flags = ["--listen", "127.0.0.1:0", "--allow-origin", new URL(host.url).origin];
  const server = new Program(["serve", ...flags], folder);
  try {
    await player.open({ url: host.url, settings: { rules: RULES.junior } });
    await winAgainstTheComputer(player);
    await player.press("Menu", "Play online");
    const address = await server.nextLine();
    await player.page.getByLabel("Game server").fill(address);
    await player.press("Invite a friend");
    await expect(player.page.getByLabel("Link to play", { exact: true })).toHaveValue(
      RegExp(`^${address}/#`),
    );
    expect(host.missed).toEqual([]);
  } finally {
    host.stop();
    await server.kill();
  }
});

test("writing the site refuses a folder that holds anything", async () => {
  const page = join(folder, "index.html");
  writeFileSync(page, "mine");
  const refusal = { code: 1, stderr: expect.stringContaining("not empty") };
  await expect(run(binary(), ["site", folder])).rejects.toMatchObject(refusal);
  expect(readFileSync(page, "utf8")).toBe("mine");
});
