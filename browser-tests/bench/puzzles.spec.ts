// SPDX-License-Identifier: MIT
// Measures and prints; it judges nothing, because timings depend on the machine.

import { expect, test } from "../support/test.ts";

const SLOWDOWN = 4;
const PUZZLES = 30;

/** Runs in the page. From the press of the button until the frame after the sea is built. */
async function timeNewPuzzle(): Promise<number> {
  const started = performance.now();
  document.querySelector<HTMLElement>("button:has(.icon-play)")?.click();
  while (!document.querySelector(".spots")) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now() - started;
}

// Chromium slows only the page's own thread, so the second run denies the page its worker.
for (const where of ["in the worker", "on the slowed thread"]) {
  test(`a hard puzzle of 10×10, made ${where}`, async ({ player, page }) => {
    if (where !== "in the worker") await page.route("**/worker.js", (route) => route.abort());
    await player.open({ settings: { muted: true } });
    await player.press("Puzzles");
    for (const name of ["10×10", "Hard"]) await page.getByRole("radio", { name }).check();
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const millis: number[] = [];
    for (let count = 0; count < PUZZLES; count++) {
      millis.push(await page.evaluate(timeNewPuzzle));
      await page.goBack();
      await expect(player.button("New puzzle")).toBeVisible();
    }
    expect(page.workers()).toHaveLength(where === "in the worker" ? 1 : 0);
    millis.sort((a, b) => a - b);
    console.log(
      `${where}: median ${millis[PUZZLES / 2].toFixed(0)} ms, slowest ${millis[PUZZLES - 1].toFixed(0)} ms`,
    );
  });
}
