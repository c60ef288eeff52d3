// SPDX-License-Identifier: MIT

import { expect, type Page } from "@playwright/test";
import { expectWordsFit } from "./languages.ts";

const PHONES = [
  [320, 568],
  [360, 640],
  [375, 667],
  [390, 700],
  [390, 844],
];
const LARGER = [
  [600, 800],
  [768, 1024],
  [720, 1280],
  [1080, 1920],
];
const WINDOWS = [...PHONES, ...LARGER].flatMap(([width, height]) => [
  { width, height },
  { width: height, height: width },
]);

/** What stands round every screen. */
const FRAME = ".bar button, .alerts > :not(dialog), .notice";

/** Checks in every window that these parts are whole, in view, clear of each other, and hold their words. */
export async function expectWhole(page: Page, screen: string, parts: string): Promise<void> {
  for (const selector of parts.split(",")) await expect(page.locator(selector).first()).toBeVisible();
  const faults: string[] = [];
  for (const window of WINDOWS) {
    await page.setViewportSize(window);
    const found = await page.locator(`${parts}, ${FRAME}`).evaluateAll(findFaults);
    faults.push(...found.map((fault) => `${window.width}×${window.height}: ${fault}`));
  }
  expect.soft(faults, screen).toEqual([]);
  await page.setViewportSize(WINDOWS[0]);
  await expectWordsFit(page, screen);
}

function findFaults(elements: Element[]): string[] {
  const name = (part: Element) => `${part.className || part.tagName} "${part.textContent?.slice(0, 16)}"`;
  const box = (part: Element) => part.getBoundingClientRect();
  const isInside = (a: DOMRect, b: DOMRect, slack = 1) =>
    Math.max(b.left - a.left, b.top - a.top, a.right - b.right, a.bottom - b.bottom) <= slack;
  const shown = elements.filter((part) => box(part).width > 0 && box(part).height > 0);
  return shown.flatMap((part, index) => {
    const [own, faults] = [box(part), [] as string[]];
    const room = part.closest(".screen") ?? document.body;
    if (!isInside(own, box(room))) faults.push("is out of view");
    for (const words of part.querySelectorAll(".fitted, :scope:not(.round, .berth) > .label")) {
      if (!isInside(box(words), own, 2)) faults.push("cuts its words off");
    }
    const cell = part.matches(".stage:not(.small) .water") && part.querySelector(".cell");
    // A sea of more than ten cells a side has the pad that corrects an aim.
    const least = part.querySelectorAll(".cell").length > 100 ? 15.5 : 23.5;
    if (cell && box(cell).width < least) faults.push(`has cells of ${box(cell).width} px`);
    if ([...part.querySelectorAll(".ships .hull")].some((hull) => box(hull).height < 7))
      faults.push("has hairlines");
    for (const other of shown.slice(index + 1)) {
      const { left, top, right, bottom } = box(other);
      const overlap = Math.min(own.right - left, right - own.left, own.bottom - top, bottom - own.top);
      const isPointer = [part, other].some((either) => either.matches(".hand"));
      if (overlap > 1 && !isPointer) faults.push(`meets ${name(other)}`);
    }
    return faults.map((fault) => `${name(part)} ${fault}`);
  });
}
