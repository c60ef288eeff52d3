// SPDX-License-Identifier: MIT
// Measures and prints; it judges nothing, because timings depend on the machine.

import { battle, cellsOf, FLEETS } from "../support/records.ts";
import { expect, test } from "../support/test.ts";

const SLOWDOWN = 4;
const REVIEWS = 10;

/** Runs in the page. From the press of the button until the frame after the stars. */
async function timeReview(): Promise<number> {
  const started = performance.now();
  document.querySelector<HTMLElement>("button:has(.icon-review)")?.click();
  while (!document.querySelector(".review .stars")) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now() - started;
}

// Chromium slows only the page's own thread, so the page is denied its worker.
test("a review of 60 shots", async ({ player, page }) => {
  const water = [..."JHIF"].flatMap((row) =>
    [1, 3, 5, 7, 9, 2, 4, 6, 8, 10].map((column) => `${row}${column}`),
  );
  const misses = water.flatMap((cell) => [`1 fire ${cell}`, `2 fire ${cell}`]);
  const game = battle("russian", [...misses, ...cellsOf(FLEETS.russian).map((cell) => `1 fire ${cell}`)]);
  await page.route("**/worker.js", (route) => route.abort());
  await player.open({ settings: { muted: true }, game });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const millis: number[] = [];
  for (let count = 0; count < REVIEWS; count++) {
    await expect(player.button("Review")).toBeEnabled();
    millis.push(await page.evaluate(timeReview));
    await page.goBack();
  }
  millis.sort((a, b) => a - b);
  console.log(
    `a review: median ${millis[REVIEWS / 2].toFixed(0)} ms, slowest ${millis[REVIEWS - 1].toFixed(0)} ms`,
  );
});
