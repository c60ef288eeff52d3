// SPDX-License-Identifier: MIT

// Measures and prints; it judges nothing, because timings depend on the machine.

import type { Page } from "@playwright/test";
import { expect, test } from "../support/test.ts";

const SLOWDOWN = 4;
const TURNS = 40;
const FINGER_DOWN_MILLIS = 80;
/** Event Timing rounds to 8 ms, and leaves out whatever is quicker than this. */
const QUICKEST_MILLIS = 16;

interface Timings {
  taps: number;
  /** Taps whose first frame changed `ANSWER`. A frame that showed nothing new would prove nothing. */
  answered: number;
  toPaint: number[];
  toWords: number[];
  longTasks: number[];
}

declare global {
  var timings: Timings;
}

const ANSWER = ".far .crosshair";
const WORDS = ".battle > .status";

/** Slows the page, starts timing it, and gives a finger that taps the middle of an element. */
async function slowDown(page: Page): Promise<(selector: string) => Promise<void>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.evaluate(startTiming, [[ANSWER, WORDS], QUICKEST_MILLIS] as const);
  return async (selector) => {
    await page.waitForTimeout(300);
    // A plain tap at a known point: the test's own queries would count as the page's work.
    const frame = await page.evaluate(
      (selector) => document.querySelector(selector)?.getBoundingClientRect().toJSON(),
      selector,
    );
    if (!frame) return;
    const touchPoints = [{ x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 }];
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await page.waitForTimeout(FINGER_DOWN_MILLIS);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.waitForTimeout(200);
  };
}

function startTiming([selectors, durationThreshold]: readonly [readonly string[], number]): void {
  globalThis.timings = { taps: 0, answered: 0, toPaint: [], toWords: [], longTasks: [] };
  const durations = (entries: PerformanceEntryList) => entries.map((entry) => entry.duration);
  new PerformanceObserver((found) => timings.longTasks.push(...durations(found.getEntries()))).observe({
    type: "longtask",
  });
  new PerformanceObserver((found) =>
    timings.toPaint.push(...durations(found.getEntriesByName("pointerup"))),
  ).observe({ type: "event", durationThreshold } as PerformanceObserverInit);

  const [answer, words] = selectors.map((selector) => document.querySelector(selector));
  const watch = (lift: Event) => {
    const [looked, said] = [answer?.outerHTML, words?.textContent];
    timings.taps++;
    requestAnimationFrame(() => answer?.outerHTML !== looked && timings.answered++);
    // A timer set in a frame's callback runs once that frame has been painted.
    const awaitWords = () =>
      words?.textContent === said
        ? requestAnimationFrame(awaitWords)
        : setTimeout(() => timings.toWords.push(performance.now() - lift.timeStamp));
    requestAnimationFrame(awaitWords);
  };
  addEventListener("pointerup", watch, true);
}

/** Prints the timings, and gives the 95th percentile from tap to paint. */
async function report(page: Page, title: string): Promise<number> {
  const { taps, answered, toPaint, toWords, longTasks } = await page.evaluate(() => timings);
  expect(answered).toBe(taps);
  const spread = (slow: number[]) => {
    const all = [...Array(taps - slow.length).fill(QUICKEST_MILLIS), ...slow].sort((a, b) => a - b);
    return [0.5, 0.95].map((share) => Math.round(all[Math.ceil(taps * share) - 1]));
  };
  console.log(`${title}, ${taps} taps; median and 95th percentile:`);
  console.log(
    `  to paint ${spread(toPaint).join(", ")} ms; to the status line ${spread(toWords).join(", ")} ms`,
  );
  console.log(`  tasks over 50 ms: ${longTasks.length} (${longTasks.join(", ")})`);
  return spread(toPaint)[1];
}

test(`battles against the Admiral with the CPU slowed ${SLOWDOWN} times`, async ({ newPlayer }) => {
  test.setTimeout(900_000);
  const bare = (await newPlayer()).page;
  await bare.setContent(`<meta name="viewport" content="width=device-width"><div class="battle far">
    <button class="status crosshair" onpointerup="this.textContent++" style="padding: 50px">0</button></div>`);
  const press = await slowDown(bare);
  for (let turn = 0; turn < TURNS; turn++) await press("button");
  const floor = await report(bare, "a page with one button");
  await bare.close();

  for (const theme of ["navy", "chart"]) {
    const player = await newPlayer();
    const page = player.page;
    await player.open({ settings: { theme, speed: "fast", level: "admiral" } });
    await player.press("Play the computer", "Random", "Ready");
    await player.turn();
    const tap = await slowDown(page);
    const state = () => page.evaluate((words) => document.querySelector(words)?.textContent ?? "over", WORDS);
    for (let turn = 0; turn < TURNS; turn++) {
      await expect.poll(state, { intervals: [250], timeout: 60_000 }).toMatch(/Your turn|over/);
      await tap(".far [aria-label$=unknown]");
      await tap(".fire");
    }
    console.log(`  ${((await report(page, theme)) / floor).toFixed(1)} times the one button's`);
    await page.close();
  }
});
