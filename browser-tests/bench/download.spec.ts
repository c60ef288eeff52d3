// SPDX-License-Identifier: MIT

import { test } from "../support/test.ts";

const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const VISITS = 5;
const STEPS = { picture: "#loading img", menu: ".art-menu-computer", placing: ".icon-random" };

test("a first visit at 1.6 Mbit/s, with the processor slowed four times", async ({ newPlayer }) => {
  for (const locale of ["en-US", "uk-UA"]) {
    const visits: number[][] = [];
    for (let visit = 0; visit < VISITS; visit++) {
      const { page } = await newPlayer({ locale });
      const tools = await page.context().newCDPSession(page);
      await tools.send("Network.enable");
      await tools.send("Network.emulateNetworkConditions", SLOW_LINE);
      await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      let bytes = 0;
      tools.on("Network.loadingFinished", ({ encodedDataLength }) => {
        bytes += encodedDataLength;
      });
      await page.goto("/", { waitUntil: "commit" });
      visits.push([...(await page.evaluate(timeSteps, Object.values(STEPS))), bytes]);
      await page.close();
    }
    const median = (step: number) => visits.map((visit) => visit[step]).sort((a, b) => a - b)[VISITS >> 1];
    const times = Object.keys(STEPS).map((name, step) => `${name} ${(median(step) / 1000).toFixed(1)} s`);
    console.log(
      `${locale}: ${times.join(", ")}, after ${(median(times.length) / 1000).toFixed(0)} KB in all`,
    );
  }
});

/** When each thing is first drawn, for a player who presses it at once. */
async function timeSteps(selectors: string[]): Promise<number[]> {
  const times: number[] = [];
  for (const selector of selectors) {
    const find = () => document.querySelector<HTMLImageElement>(selector);
    while (!find() || find()?.complete === false) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    times.push(performance.now());
    find()?.click();
  }
  return times;
}
