// SPDX-License-Identifier: MIT

import type { Locator, Page } from "@playwright/test";

const STEPS = 4;
const FRAME_MILLIS = 16;

async function centre(of: Locator): Promise<{ x: number; y: number }> {
  const box = await of.boundingBox();
  if (!box) throw new Error("it is not on the screen");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** The finger lifts while it still moves fast, which a browser may take for a fling. */
export async function dragByFinger(page: Page, from: Locator, to: Locator): Promise<void> {
  const [start, end] = [await centre(from), await centre(to)];
  const [finger, began] = [await page.context().newCDPSession(page), Date.now()];
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", step: number) => {
    const along = (axis: "x" | "y") => start[axis] + ((end[axis] - start[axis]) * step) / STEPS;
    const touchPoints = type === "touchEnd" ? [] : [{ x: along("x"), y: along("y") }];
    const timestamp = (began + step * FRAME_MILLIS) / 1000;
    return finger.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  };
  await touch("touchStart", 0);
  for (let step = 1; step <= STEPS; step++) await touch("touchMove", step);
  await touch("touchEnd", STEPS);
}
