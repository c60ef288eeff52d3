// SPDX-License-Identifier: MIT

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { binary } from "../support/binary.ts";
import { Player } from "../support/player.ts";
import { battle, RULES } from "../support/records.ts";
import { expect, test } from "../support/test.ts";

test("a reload resumes placing, a shot in the air and the end", async ({ player, page }) => {
  await player.open({ settings: { rules: RULES.classic, speed: "slow" } });
  await player.press("Play the computer", "Random");
  const fleet = await player.cells(player.own, "ship");
  await page.reload();
  await player.press("Ready");
  expect(await player.cells(player.own, "ship")).toEqual(fleet);

  await player.cell(player.enemy, "E5").tap();
  await player.press("Fire!");
  await page.reload();
  await player.turn();
  await expect(player.cell(player.enemy, "E5")).toHaveAccessibleName(/miss|hit/);
  expect((await player.record()).moves).toHaveLength(4);

  await player.resign();
  await page.reload();
  await expect(player.button("Play again")).toBeVisible();
  await page.goBack();
  await expect(player.button("Continue")).toBeDisabled();
});

test("a second tab resumes the game, and neither undoes the other's moves", async ({ player, context }) => {
  await player.open({ game: battle("junior") });
  const other = new Player(await context.newPage());
  await other.open();
  await other.fire("A1");
  await player.cell(player.enemy, "C1").dispatchEvent("click");
  await player.button("Fire!").dispatchEvent("click");
  await expect(player.page.getByRole("alert")).toContainText("another tab");
  await expect(player.cell(player.enemy, "A1")).toHaveAccessibleName(/hit/);
  expect((await player.record()).moves[2]).toBe("1 fire A1");
});

for (const [fault, method] of [
  ["full", "setItem"],
  ["blocked", "localStorage"],
]) {
  test(`with storage ${fault} the game plays and says that it cannot save`, async ({ player, page }) => {
    await page.addInitScript((method) => {
      const get = () => {
        throw new DOMException("no");
      };
      if (method === "setItem") Storage.prototype.setItem = get;
      else Object.defineProperty(window, method, { get });
    }, method);
    await page.goto("/");
    await player.press("Play the computer");
    await expect(page.getByRole("alert")).toContainText("cannot save");
    await player.press("Close", "Random", "Ready");
    await player.fire("E5");
    await player.press("Back", "Continue");
    await expect(player.cell(player.enemy, "E5")).not.toHaveAccessibleName(/unknown/);
  });
}

test("damaged storage is reported and kept, and hides no other game", async ({ player, page }) => {
  const storage = { "seabattle.settings": "{oops", "seabattle.game.bad": "[1," };
  await player.open({ game: battle("junior"), storage });
  await expect(page.getByRole("alert")).toContainText("settings could not be read");
  await expect(player.enemy).toBeVisible();
  await player.press("Close", "Back", "Settings", "Saved games");
  await expect(player.button(/^A game that cannot be opened/)).toBeDisabled();
  await expect(player.button(/^Player 1 — Sailor/)).toBeEnabled();
  expect(await page.evaluate(() => Object.values(localStorage))).toEqual(
    expect.arrayContaining(["{oops", "[1,"]),
  );
});

test("Play again keeps the finished game, and its Menu button leads to the menu", async ({ player }) => {
  await player.open({ game: battle("junior") });
  await player.resign();
  await player.press("Play again", "Back", "Settings", "Saved games");
  await expect(player.button(/^Player 1 — Sailor/)).toHaveCount(2);
  await player.press(/Sailor wins/, "Menu");
  await expect(player.button("Play the computer")).toBeVisible();
});

test("a later release's settings, players and statistics are left as they are", async ({ player, page }) => {
  await player.open({ game: battle("junior") });
  const newer = {
    "seabattle.settings": '{"version":2,"a":1}',
    "seabattle.statistics": '{"version":99}',
    "seabattle.players": '{"version":99}',
  };
  await page.evaluate((newer) => {
    Object.assign(localStorage, newer);
    dispatchEvent(new StorageEvent("storage", { key: "seabattle.settings" }));
  }, newer);
  await player.press("RU", "EN");
  await player.resign();
  await expect(player.button("Play again")).toBeVisible();
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(newer);
});

test("what version 1 stored opens whole", async ({ player, page }) => {
  const stored = JSON.parse(readFileSync("fixtures/storage-v1.json", "utf8")) as Record<string, object>;
  await page.routeWebSocket(/sea\.example/, (socket) => socket.close());
  await player.open({
    storage: Object.fromEntries(Object.entries(stored).map(([key, value]) => [key, JSON.stringify(value)])),
  });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "chart");
  await expect(page.getByRole("gridcell", { name: "корабль" })).toHaveCount(3);
  await player.press("EN", "RU");
  const settings = await page.evaluate(() => JSON.parse(localStorage["seabattle.settings"]));
  expect(settings).toMatchObject(stored["seabattle.settings"] as Record<string, unknown>);
  await player.press("Назад", "Статистика");
  await expect(page.getByRole("heading", { name: "Капитан 1 : 1" })).toBeVisible();
  await expect(page.getByRole("row").last()).toContainText("2177");
  await page.goBack();
  await player.press("Настройки");
  await page.getByRole("switch", { name: "Игра по сети" }).check();
  await player.press("Сохранённые партии");
  await expect(player.button(/^Бабушка/)).toBeEnabled();
});

test("a search that version 1 stored goes on", async ({ player, page }) => {
  const hellos: string[] = [];
  await page.routeWebSocket(/sea\.example/, (socket) =>
    socket.onMessage((frame) => hellos.push(String(frame))),
  );
  const storage = {
    "seabattle.meetings": readFileSync("fixtures/meetings-v1.json", "utf8"),
    "seabattle.open": JSON.stringify({ Game: { Seat: "host-1" } }),
  };
  await player.open({ storage });
  await expect.poll(() => hellos[0]).toContain(`{"quick":{"token":"${"01".repeat(16)}"`);
});

test("an exported game is played on in the console and imported again", async ({ player, page }, info) => {
  await player.open({ game: battle("junior", ["1 fire A1"]) });
  await player.press("Back", "Settings", "Saved games");
  const download = page.waitForEvent("download");
  await player.press(/^Export/);
  const file = info.outputPath("game.json");
  await (await download).saveAs(file);
  expect(execFileSync(binary(), ["console", "--load", file], { input: "A2\n" }).toString()).toContain(
    "You hit a ship!",
  );

  const picker = page.getByLabel("Import a game");
  await picker.setInputFiles({
    name: "cut.json",
    mimeType: "application/json",
    buffer: readFileSync(file).subarray(0, 99),
  });
  await expect(page.getByRole("alert")).toContainText("cut short");
  await picker.setInputFiles(file);
  await expect(player.cell(player.enemy, "A2")).toHaveAccessibleName(/hit/);
  await player.resign();
  await expect(page.getByText("Assisted")).toBeVisible();
});

test("a game of a league is imported and reviewed", async ({ player, page }, info) => {
  const folder = info.outputPath("league");
  execFileSync(binary(), [
    ..."arena --league cadet sailor --rules junior --games 2 --save".split(" "),
    folder,
  ]);
  await player.open();
  await player.press("Settings", "Saved games");
  await page.getByLabel("Import a game").setInputFiles(`${folder}/${readdirSync(folder)[0]}`);
  await player.press("Review");
  await expect(page.locator(".review .stars")).toBeVisible();
});
