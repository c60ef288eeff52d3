// SPDX-License-Identifier: MIT

import { Program } from "../support/binary.ts";
import { battle, cellsOf, FLEETS, RULES } from "../support/records.ts";
import { expect, test } from "../support/test.ts";

for (const preset of Object.keys(RULES)) {
  test(`a whole game under ${preset}`, async ({ player, page }) => {
    await player.open({ settings: { level: "cadet" } });
    await player.press("Rules");
    await page.getByRole("radio", { name: new RegExp(`^${preset} `, "i") }).check();
    await player.press("Done", "Play the computer", "Random", "Ready");
    const fleet = await player.fleetOf(2);
    await player.playOut(fleet);
    await expect(page.getByRole("heading", { name: "Victory!" })).toBeVisible();
    await expect(page.getByText("Fair play")).toBeVisible();
    expect((await player.cells(player.enemy, "sunk")).sort()).toEqual(fleet.sort());
    await expect(page.getByRole("row", { name: "Games won" })).toHaveText("Games won10");
  });
}

test("a first-time player is led by the hand, and aims on the fourth tap", async ({ player, page }) => {
  await page.goto("/");
  for (const name of ["Small sea", "Random", "Ready"]) {
    await expect(player.button(name).locator(".hand")).toBeVisible();
    await expect(page.locator(".hand")).toHaveCount(1);
    await player.button(name).tap();
  }
  await expect(page.locator(".stage.large .hand")).toBeVisible();
  await player.cell(player.enemy, "E5").tap();
  await expect(player.button("Fire!").locator(".hand")).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: "Boat, 1 cell" })).toHaveCount(4);
  await expect(page.locator(".fleet.far .art-level-cadet")).toBeVisible();
  await player.press("Back", "Play the computer");
  await expect(player.own.getByRole("gridcell")).toHaveCount(100);
});

test("a whole game by keyboard alone, on its side", async ({ player, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await player.open({ settings: { rules: RULES.junior, level: "cadet" } });
  const keys = async (list: string) => {
    for (const key of list.split(" ").filter(Boolean)) await page.keyboard.press(key);
  };
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await keys("Tab Tab Tab Enter");
  await expect(player.cell(player.own, "A1")).toBeFocused();
  await player.settle();
  await keys("r Enter End Space PageDown Enter Home Enter");
  expect(await player.cells(player.own, "ship")).toEqual(["A1", "A6", "B1", "B6", "C1", "F1", "F6"]);
  await expect(page.locator("[role=gridcell][tabindex='0']")).toHaveCount(1);
  await keys("Tab Tab Tab Tab Tab Tab Tab Enter");

  await expect(player.cell(player.enemy, "A1")).toBeFocused();
  await player.settle();
  for (const cell of await player.fleetOf(2)) {
    await player.turn();
    const [down, right] = [cell.charCodeAt(0) - 65, Number(cell.slice(1)) - 1];
    await keys(`Home PageUp ${"ArrowDown ".repeat(down)}${"ArrowRight ".repeat(right)}Enter Enter`);
    await expect(player.cell(player.enemy, cell)).toHaveAccessibleName(/hit|sunk/);
  }
  await expect(page.getByRole("heading", { name: "Victory!" })).toBeFocused();
});

test("a defeat shows the enemy fleet and kind words, and the rematch changes sides", async ({
  player,
  page,
}) => {
  const lost = ["1 fire A1", "1 fire F6", ...cellsOf(FLEETS.junior).map((cell) => `2 fire ${cell}`)];
  await player.open({ game: battle("junior", lost) });
  await expect(page.getByText("Well fought")).toBeVisible();
  await expect(page.locator(".art-defeat")).toBeVisible();
  expect(await player.cells(player.enemy, "ship")).toEqual(cellsOf(FLEETS.junior).slice(1));
  await expect(page.getByRole("row", { name: "Accuracy" })).toHaveText("Accuracy50%100%");
  await player.press("Play again", "Random", "Ready");
  await player.turn();
  expect((await player.record()).moves[2]).toMatch(/^2 fire/);
});

test("cancelling a resignation or changing the level leaves the game untouched", async ({ player, page }) => {
  await player.open({ game: battle("junior", ["1 fire A1"]) });
  const before = await player.record();
  await player.press("Resign", "Cancel", "Back", "Rules");
  await page.getByRole("radio", { name: "Captain" }).check();
  await player.press("Done", "Play the computer", "Back", "Continue");
  expect(await player.record()).toEqual(before);
  await player.resign();
  await expect(page.getByRole("heading", { name: "Not this time" })).toBeVisible();
});

test("custom rules are refused with the reason, or played and remembered", async ({ player, page }) => {
  await player.open();
  await player.press("Rules", "Custom rules");
  for (let size = 10; size > 6; size--) await player.press("Less: Size of the sea");
  await expect(page.getByText("does not fit a sea of 6 by 6")).toBeVisible();
  await expect(player.button("Use these rules")).toBeDisabled();
  await page.getByRole("radio", { name: "May touch" }).check();
  await player.press("Use these rules", "How to play");
  await expect(page.getByText("Ships may lie side by side.")).toBeVisible();
  await page.goBack();
  await page.reload();
  await expect(page.getByRole("radio", { name: /^6×6.*May touch/ })).toBeChecked();
  await player.press("Done", "Play the computer");
  await expect(player.own.getByRole("gridcell")).toHaveCount(36);
});

test("a hint, the review and the statistics, against the Admiral", async ({ player, page }) => {
  await player.open({ game: battle("junior", ["1 fire F6"], "admiral") });
  await player.turn();
  await player.press("Hint");
  await expect(player.enemy.getByRole("gridcell", { name: /unknown, best shot/ })).toHaveCount(1);
  await expect(page.locator(".spyglass")).toBeVisible();
  await expect(page.locator(".heat")).toHaveCount(0);
  await player.press("Odds");
  await expect(player.enemy.getByRole("gridcell", { name: /%, best shot/ })).toHaveCount(1);
  await player.press("Hint");
  await player.playOut(cellsOf(FLEETS.junior));
  await expect(page.getByText("Hints were used")).toBeVisible();

  await player.press("Review");
  await expect(page.getByRole("img", { name: /stars? out of 3/ })).toBeVisible();
  await expect(page.getByRole("status")).toContainText("Shot 1: F6");
  await player.press("Later shot");
  await expect(page.getByRole("status")).toContainText("Shot 2: A1");
  await expect(page.getByRole("gridcell", { name: "F6, miss" })).toBeVisible();
  await page.getByRole("radio", { name: "Admiral" }).check();
  await expect(page.getByRole("gridcell", { name: /unknown, \d+%/ })).toHaveCount(36);

  await player.press("Back", "Menu", "Statistics");
  await expect(page.getByRole("heading", { name: "Admiral 1 : 0" })).toBeVisible();
  await expect(page.getByRole("row", { name: "Junior" })).toHaveText("Junior11——");
  await player.press(/^Player 1 — Admiral/, "Play again");
  await expect(player.button("Random")).toBeVisible();
});

test("the Admiral in the page fires as the one in the binary does", async ({ player, server }) => {
  await player.open({ game: battle("classic", [], "admiral") });
  for (let turn = 0; turn < 12; turn++) {
    await player.turn();
    await player.fire(`${turn < 10 ? "J" : "H"}${(turn % 10) + 1}`);
  }
  await player.turn();
  const shots = (await player.record()).moves.filter((move) => move.startsWith("2 fire "));
  expect(shots).toHaveLength(12);

  const bot = new Program(["bot", "--level", "admiral"], server.home);
  try {
    for (const line of ["rules classic", "new 1"]) {
      bot.send(line);
      await bot.nextLine();
    }
    const [ships, fired] = [FLEETS.classic.split(" ").map(cellsOf), new Set<string>()];
    for (const cell of shots.map((move) => move.slice(7))) {
      bot.send("go 1");
      expect(await bot.nextLine()).toBe(`fire ${cell}`);
      fired.add(cell);
      const ship = ships.find((ship) => ship.includes(cell));
      const hit = ship?.every((deck) => fired.has(deck)) ? `sunk ${ship.length}` : "hit";
      bot.send(`${cell} ${ship ? hit : "miss"}`);
    }
  } finally {
    await bot.kill();
  }
});

test("several custom rule sets are kept, and the editor loses no fleet", async ({ player, page }) => {
  await player.open({ settings: { rules: RULES.junior, custom_rules: { ...RULES.classic, size: 9 } } });
  const card = (size: number) => page.getByRole("radio", { name: `${size}×${size}, ships 5, 4, 3, 3, 2` });
  await player.press("Rules");
  await card(9).check();
  await player.press("Custom rules", "Less: Size of the sea");
  await page.getByRole("switch", { name: "Draw your own boats" }).check();
  await page.getByRole("switch", { name: "Draw your own boats" }).uncheck();
  await player.press("Use these rules");
  await expect(card(8)).toBeChecked();
  await player.press("Delete");
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(card(8)).toHaveCount(0);
  await expect(card(9)).toBeVisible();

  await page.getByRole("radio", { name: /^Sail / }).check();
  await page.getByRole("switch", { name: "Old chart" }).check();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "chart");
});

test("letters over the columns change the names on show, and not the record", async ({ player, page }) => {
  await player.open({ settings: { column_letters: true }, game: battle("junior") });
  await expect(page.locator(".stage.first .axis.columns")).toHaveText("ABCDEF");
  await player.enemy.getByRole("gridcell", { name: "C1, unknown" }).tap();
  await expect(player.headline).toContainText("C1");
  await player.press("Fire!");
  expect((await player.record()).moves[2]).toBe("1 fire A3");
});
