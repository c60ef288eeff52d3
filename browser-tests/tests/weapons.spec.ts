// SPDX-License-Identifier: MIT
// Weapons, great and oblong seas, and the other house rules.

import { audit } from "../support/audit.ts";
import { place } from "../support/friends.ts";
import { expectWhole } from "../support/layout.ts";
import { battle, RULES } from "../support/records.ts";
import { expect, test } from "../support/test.ts";

const BATTLE = ".stage.large .water, .arena > .status, .fire";

test("each weapon shows what it covers, by finger or by key, and is told to a screen reader", async ({
  player,
  page,
}) => {
  await player.open({ game: { ...battle("arsenal", [], "person"), table_mode: true } });
  const [covered, target] = [page.locator(".covered"), page.locator(".stage.first")];
  await player.press("Bomb, 1 left");
  await player.cell(target, "C2").tap();
  await expect(covered).toHaveCount(5);
  await expectWhole(page, "armed", `${BATTLE}, .weapons button, .fleet.large`);
  await audit(page, "armed");
  await player.press("Fire!");
  await expect(player.cell(target, "C2")).toHaveAccessibleName(/sunk/);
  await expect(player.button("Bomb, 0 left")).toBeDisabled();

  await player.press("Torpedo, 1 left");
  await player.cell(target, "E9").tap();
  await expect(player.headline).toHaveText("Torpedo from E10, left");
  await player.press("Rotate", "Rotate", "Fire!");
  await expect(player.cell(target, "E1")).toHaveAccessibleName(/hit/);

  await player.cell(target, "H6").focus();
  for (const key of ["s", "Enter"]) await page.keyboard.press(key);
  await expect(covered).toHaveCount(9);
  await page.keyboard.press("f");
  await expect(
    page.getByRole("status").filter({ hasText: "Player 1: Sonar at H6: a ship is there!" }),
  ).toHaveCount(1);
  await page.reload();
  await expect(page.getByRole("gridcell", { name: /sonar heard/ })).toHaveCount(9);
});

test("on a phone the aim at a great sea is corrected before the shot", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await player.open({ settings: { lang: "en" }, game: battle("armada") });
  await player.turn();
  for (const wait of [400, 0]) {
    await player.cell(player.enemy, "N14").tap();
    await page.waitForTimeout(wait);
  }
  await player.press("Aim down", "Aim right");
  await expect(player.headline).toContainText("O15");
  await audit(page, "armada");
  await expectWhole(
    page,
    "armada",
    `${BATTLE}, .fleet.large, .weapons button, .pad > :has(.up), .pad > :has(.down)`,
  );
  expect((await player.record()).moves).toHaveLength(2);
  await player.press("Fire!");
  await expect(player.cell(player.enemy, "O15")).toHaveAccessibleName(/sunk/);
});

test("a named hit is told on the sea and in the fleet", async ({ player, page }) => {
  await player.open({ game: battle("boxed", ["1 fire G2"]) });
  await expect(player.cell(player.enemy, "G2")).toHaveAccessibleName(/hit, Submarine/);
  await expect(page.locator(".fleet.far").getByText("Submarine, 3 cells, 1 hit")).toHaveCount(1);
});

test("the editor offers the house rules, and says why two do not go together", async ({ player, page }) => {
  await player.open({ settings: { rules: RULES.junior, level: "cadet", column_letters: true } });
  await player.press("Rules", "Custom rules");
  await page.getByRole("switch", { name: "A square sea" }).uncheck();
  await player.press("More: Columns", "More: Columns", "More: Bomb");
  for (const name of ["Corners only", "Nothing", "Several shots"])
    await page.getByRole("radio", { name }).check();
  await expect(page.getByText("does not go with a salvo or a volley")).toBeVisible();
  await player.press("Less: Bomb", "Less: Shots a turn", "Use these rules", "Done", "Play the computer");
  await expect(page.locator(".axis.columns")).toHaveText("ABCDEFGH");
  await player.press("Random", "Ready");
  expect(await player.turn()).toBe(2);
  await player.playOut(await player.fleetOf(2));
  await expect(page.getByText("Fair play")).toBeVisible();
  await expect(player.enemy.getByRole("gridcell")).toHaveCount(48);
});

test("a weapon's result reaches a friend online", async ({ player, page, newPlayer }) => {
  const guest = await newPlayer();
  await player.open({ settings: { rules: RULES.arsenal } });
  await player.press("Play online", "Invite a friend");
  await guest.open({ url: await page.getByLabel("Link to play", { exact: true }).inputValue() });
  const [first, second, ships] = await place(player, guest);
  await first.press("Bomb, 1 left");
  await first.cell(first.enemy, ships[0]).tap();
  await first.press("Fire!");
  await expect(second.cell(second.own, ships[0])).toHaveAccessibleName(/hit|sunk/);
  await expect(second.page.locator(".fleet.far")).toContainText("Weapons left: Sonar ×2, Torpedo ×1.");
});
