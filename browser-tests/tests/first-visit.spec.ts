// SPDX-License-Identifier: MIT

// The page while its parts are on their way.

import type { Page } from "@playwright/test";
import { battle } from "../support/records.ts";
import { expect, test } from "../support/test.ts";

const REST = "**/split_game.wasm";
const SOLVER = "**/split_solver.wasm";

/** Holds a file back until the result is called. */
async function holdBack(page: Page, address: string): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.context().route(address, (route) => released.then(() => route.continue()));
  return release;
}

test("the picture comes first, then the menu, and an early tap is kept for the game", async ({
  player,
  page,
}) => {
  const [sendMenu, sendRest] = [await holdBack(page, "**/game_bg.wasm"), await holdBack(page, REST)];
  await page.goto("/");
  await expect(page.getByRole("img", { name: "Sea Battle" })).toHaveJSProperty("complete", true);
  await expect(page.getByRole("img", { name: "Sea Battle" })).toBeInViewport();
  sendMenu();
  await player.press("RU", "EN", "Settings", "Play the computer", "Play the computer");
  await expect(page.locator(".waiting")).toBeVisible();
  sendRest();
  await player.press("Random");
  await expect(page.locator(".waiting")).toHaveCount(0);
  await page.goBack();
  await expect(player.button("Play the computer")).toBeVisible();
});

test("if the rest does not come, a tap says so and the next tries again", async ({
  player,
  page,
  context,
}) => {
  await context.route(REST, (route) => route.abort());
  await player.open();
  await player.press("Play the computer");
  await expect(page.getByRole("alert")).toContainText("has not arrived");
  await expect(page.locator(".waiting")).toHaveCount(0);
  await context.unroute(REST);
  await player.press("Play the computer", "Random", "Ready");
  await player.turn();
  await player.fire("A1");
  expect(await player.turn()).toBe(1);
});

test("Continue can be pressed before the rest has come", async ({ player, page }) => {
  await player.open({ game: battle("junior") });
  await player.press("Back");
  await expect(player.button("Continue")).toBeVisible();
  const sendRest = await holdBack(page, REST);
  await page.reload();
  await player.press("Continue");
  sendRest();
  await expect(player.enemy).toBeVisible();
});

test("a game waits for the solver, says so, and goes on when it comes", async ({ player, page, context }) => {
  await context.route(SOLVER, (route) => route.abort());
  await player.open({ game: battle("junior", ["1 fire F6"]) });
  await expect(page.getByRole("alert")).toContainText("has not arrived");
  await context.unroute(SOLVER);
  expect(await player.turn()).toBe(1);
  await expect(page.locator(".notice")).toHaveCount(0);
});
