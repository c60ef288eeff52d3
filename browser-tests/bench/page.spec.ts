// SPDX-License-Identifier: MIT

// Measures and prints; it judges nothing, because timings depend on the machine.

import { test } from "../support/test.ts";

const SLOWDOWN = 4;
const TURNS = 40;

declare global {
  var tapToPaint: number[];
  var longTasks: number[];
}

test("bytes before the first game can be played", async ({ newPlayer, server }) => {
  for (const [locale, host] of [
    ["en-US", "127.0.0.1"],
    ["ru-RU", "127.0.0.1"],
    // Over plain HTTP from another machine, a browser does not ask for Brotli.
    ["ru-RU", "home.test"],
  ]) {
    const player = await newPlayer({ locale });
    const sizes: Promise<{ responseBodySize: number; responseHeadersSize: number }>[] = [];
    player.page.context().on("requestfinished", (request) => sizes.push(request.sizes()));
    await player.open({ url: server.url.replace("127.0.0.1", host) });
    await player.press(/Play the computer|с компьютером/, /Random|Случайно/, /Ready|Готово/);
    await player.page.waitForLoadState("networkidle");
    const bytes = (await Promise.all(sizes)).reduce(
      (sum, size) => sum + Math.max(0, size.responseBodySize) + size.responseHeadersSize,
      0,
    );
    console.log(`${locale} from ${host}: ${(bytes / 1000).toFixed(0)} KB in ${sizes.length} requests`);
  }
});

test(`a battle against the Admiral with the CPU slowed ${SLOWDOWN} times`, async ({ player, page }) => {
  test.setTimeout(600_000);
  await player.open({ settings: { speed: "fast", level: "admiral" } });
  await player.press("Play the computer", "Random", "Ready");
  await player.turn();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.evaluate(() => {
    globalThis.tapToPaint = [];
    globalThis.longTasks = [];
    new PerformanceObserver((list) =>
      longTasks.push(...list.getEntries().map((task) => task.duration)),
    ).observe({ type: "longtask" });
    // A message posted from a frame's callback is delivered once that frame has been painted.
    const afterPaint = (tap: Event) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => tapToPaint.push(performance.now() - tap.timeStamp);
        port2.postMessage(0);
      });
    addEventListener("click", afterPaint, true);
  });

  // Plain taps at known points: the test's own queries would count as the page's work.
  const centre = (selector: string) =>
    page.evaluate((selector) => {
      const frame = document.querySelector(selector)?.getBoundingClientRect();
      return frame && ([frame.x + frame.width / 2, frame.y + frame.height / 2] as const);
    }, selector);
  const state = () => page.evaluate(() => document.querySelector(".battle > .status")?.textContent ?? "over");
  for (let turn = 0; turn < TURNS; turn++) {
    while (!/Your turn|over/.test(await state())) await page.waitForTimeout(250);
    for (const target of [".far [aria-label$=unknown]", ".fire"]) {
      await page.waitForTimeout(400);
      const point = await centre(target);
      if (point && (await state()) !== "over") await page.touchscreen.tap(...point);
    }
    await page.waitForTimeout(300);
  }

  const [taps, tasks] = await page.evaluate(() => [tapToPaint.sort((a, b) => a - b), longTasks]);
  const at = (share: number) => taps[Math.ceil(taps.length * share) - 1].toFixed(0);
  console.log(`tap to paint over ${taps.length} taps: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`);
  console.log(`tasks over 50 ms: ${tasks.length}${tasks.length ? ` (${tasks.join(", ")} ms)` : ""}`);
});
