// SPDX-License-Identifier: MIT
// Players, their history, and an even game between them.

import { place } from "../support/friends.ts";
import type { Player } from "../support/player.ts";
import { battle, RULES } from "../support/records.ts";
import { expect, test } from "../support/test.ts";

async function become(player: Player, portrait: string, name = ""): Promise<void> {
  await player.page.getByRole("radio", { name: portrait, exact: true }).check();
  await player.page.getByRole("textbox", { name: "Name" }).fill(name);
}

test("each player has their own level and rules, in every tab, until they are removed", async ({
  player,
  page,
  context,
}) => {
  await player.open({ settings: { level: "admiral", names: ["Mum", ""] } });
  const other = await context.newPage();
  await other.goto("/");
  await player.press("Players", "New player");
  await become(player, "Girl");
  await player.press("Done", "Rules");
  await page.getByRole("radio", { name: "Cadet" }).check();
  await page.getByRole("radio", { name: /^Junior/ }).check();
  await player.press("Done");
  await expect(other.getByRole("button", { name: "Rules" })).toContainText("Junior · Cadet");
  await player.press("Mum");
  await expect(player.button("Rules")).toContainText("Russian · Admiral");
  await player.press(
    "Girl",
    "Players",
    "Remove this player",
    "Cancel",
    "Remove this player",
    "Delete",
    "Done",
  );
  await expect(player.button("Mum")).toHaveAttribute("aria-pressed", "true");
  await expect(other.getByRole("button", { name: "Girl" })).toHaveCount(0);
});

test("an evening's even series, and a new phone that loses none of it", async ({
  player,
  page,
  newPlayer,
}, info) => {
  await player.open({ settings: { rules: RULES.junior } });
  await player.press("Two players", "Player 1");
  await become(player, "Woman", "Mum");
  await player.press("Close", "Player 2");
  await become(player, "Little one");
  await player.press("Close", "Head start");
  await page.getByRole("switch", { name: "Even game" }).check();
  await page.getByRole("switch", { name: "Hints: Mum" }).uncheck();
  await player.press("Close", "Random", "Ready");
  await expect(page.locator(".hand-off .art-portrait-toddler")).toBeVisible();
  await player.press("That's me", "Random", "Ready", "That's me");
  await expect(player.button("Fire!")).toBeVisible();
  await expect(player.button("Hint")).toHaveCount(0);
  await player.playOut(await player.fleetOf(2));
  const cells = Number(
    (await page.getByText(/^Next game: \d+ cells for Little one/).innerText()).match(/\d+/),
  );

  await player.press("Menu", "Two players");
  await expect(player.button("Head start")).toContainText(`+${cells}`);
  await page.getByRole("radio", { name: "Table mode" }).check();
  await player.press("Random", "Ready", "That's me", "Random", "Ready");
  await expect(page.getByRole("grid", { name: "Mum" }).locator(".ring")).toHaveCount(cells);

  await player.press("Back", "Settings");
  const [download, file] = [page.waitForEvent("download"), info.outputPath("everything.json")];
  await player.press("Export everything");
  await (await download).saveAs(file);
  const phone = await newPlayer();
  await phone.page.goto("/");
  await phone.press("Settings");
  await phone.page.getByLabel("Import everything").setInputFiles(file);
  await expect(phone.page.getByRole("heading", { name: "Little one 1 : 0" })).toBeVisible();
  await phone.press("Little one");
  await expect(phone.page.getByRole("heading", { name: "Mum 0 : 1" })).toBeVisible();
  await phone.press("Back", "Continue");
  await expect(phone.page.locator(".cell.ring")).toHaveCount(cells);
});

test("a head start is set by its faces or its slider, and scouts chart it", async ({ player, page }) => {
  await player.open({ settings: { speed: "normal" } });
  await player.press("Play the computer", "Random", "Head start", "More for Sailor");
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("Head start for Sailor: 5 cells.");
  await page.getByRole("slider").fill("-20");
  await expect(page.getByRole("dialog").locator(".ring")).toHaveCount(20);
  await player.press("Close");
  await page.reload();
  await player.press("Ready");
  await expect(page.locator(".scouting")).toBeVisible();
  await player.turn();
  expect(await player.cells(player.enemy, "clear water")).toHaveLength(20);
});

test("a friend online sees the portrait and the head start, and the game is counted", async ({
  player,
  page,
  newPlayer,
}) => {
  const guest = await newPlayer();
  await player.open({ settings: { rules: RULES.junior } });
  await player.press("Players");
  await become(player, "Grandpa");
  await player.press("Done", "Play online", "Head start");
  await page.getByRole("slider").fill("9");
  await player.press("Close", "Invite a friend");
  const url = await page.getByLabel("Link to play", { exact: true }).inputValue();
  await guest.open({ url, settings: { names: ["Petya", ""] } });
  await place(player, guest);
  await expect(guest.page.locator(".fleet.far .art-portrait-grandpa")).toBeVisible();
  await expect(guest.enemy.locator(".ring")).toHaveCount(9);
  await player.resign();
  await player.press("Menu", "Statistics");
  await expect(page.getByRole("heading", { name: "Petya, online 0 : 1 with a head start" })).toBeVisible();
  await player.press("Back", "Play online");
  await expect(player.button("Head start")).toContainText("Head start for Petya: 9 cells.");
});

test("older games are put by where the first release will not tidy them away, and still open", async ({
  player,
  page,
}) => {
  const record = JSON.stringify(battle("junior", ["1 fire A1", "1 resign"]));
  const save = (time: number) => [
    `seabattle.game.g${time}`,
    JSON.stringify({ version: 1, saved_at: time, draft: [], record }),
  ];
  await player.open({ storage: Object.fromEntries(Array.from({ length: 12 }, (_, time) => save(time + 1))) });
  await player.press("Play the computer", "Back", "Statistics");
  const games = player.button(/^Player 1 — Sailor/);
  await expect(games).toHaveCount(10);
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => key.startsWith("seabattle.past.game."))).toHaveLength(2);
  await player.press("Earlier games");
  await expect(games).toHaveCount(12);
  await games.last().click();
  await expect(player.button("Review")).toBeVisible();
});
