// SPDX-License-Identifier: MIT

import type { Player } from "../support/player.ts";
import { battle, RULES } from "../support/records.ts";
import { expect, test } from "../support/test.ts";

async function expectHandOff(player: Player, seat: number): Promise<void> {
  await expect(player.page.locator(".hand-off .number")).toHaveText(String(seat));
  expect(await player.page.locator("body").innerHTML()).not.toMatch(/hull|gridcell|data-cell|art-ship/);
}

test("two people play a whole game, and no fleet is in the page at a hand-off", async ({ player, page }) => {
  const name = "<img src=x> & Маша";
  await player.open({ settings: { rules: RULES.junior } });
  await player.press("Two players", "Player 2");
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await player.press("Close", "Random", "Ready");
  await expectHandOff(player, 2);
  await expect(page.getByRole("heading")).toHaveText(name);
  await player.press("That's me", "Random", "Ready");
  await expectHandOff(player, 1);

  const [first, second] = [await player.fleetOf(1), await player.fleetOf(2)];
  await player.press("That's me");
  expect((await player.cells(player.own, "ship")).sort()).toEqual([...first].sort());
  await player.fire(
    (await player.cells(player.enemy, "unknown")).filter((cell) => !second.includes(cell))[0],
  );
  await expectHandOff(player, 2);
  await player.press("That's me");
  await player.playOut(first);
  await expect(page.getByRole("heading", { name: `${name} wins!` })).toBeVisible();
  await expect(page.locator("img")).toHaveCount(0);
});

test("a reload resumes at the hand-off, whatever was on show", async ({ player, page }) => {
  await player.open({ settings: { speed: "slow" }, game: battle("junior", [], "person") });
  await expectHandOff(player, 1);
  await player.press("That's me");
  await page.reload();
  await expectHandOff(player, 1);
  await player.press("That's me");
  await player.fire("F6");
  await page.reload();
  await expectHandOff(player, 2);
  await page.setViewportSize({ width: 700, height: 390 });
  await expectHandOff(player, 2);
});

test("a half-placed fleet comes back only after its owner takes the device", async ({ player, page }) => {
  await player.open({ settings: { rules: RULES.junior } });
  await player.press("Two players");
  await player.cell(player.own, "B2").tap();
  await page.reload();
  await expectHandOff(player, 1);
  await player.press("That's me");
  expect(await player.cells(player.own, "ship")).toEqual(["B2", "B3", "B4"]);
});

test("in table mode both fleets stay hidden and the device stays put", async ({ player, page }) => {
  await player.open({ game: { ...battle("junior", [], "person"), table_mode: true } });
  for (const seat of [1, 2]) {
    await expect(player.headline).toHaveText(`Player ${seat}, your turn`);
    await expect(page.locator(".stage.large [role=grid]")).toHaveAccessibleName(
      `Waters of Player ${3 - seat}`,
    );
    await expect(page.locator(".water .hull")).toHaveCount(0);
    await player.fire("F6");
  }
  expect((await player.record()).moves.slice(2)).toEqual(["1 fire F6", "2 fire F6"]);
  await player.press("Resign");
  await expect(page.getByRole("dialog")).toContainText("Player 1, give this game up?");
});
