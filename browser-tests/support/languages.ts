// SPDX-License-Identifier: MIT

import { readdirSync } from "node:fs";
import { expect, type Page } from "@playwright/test";

export const LOCALES = "../crates/client/text/locales";
export const LANGUAGES = readdirSync(LOCALES);
const SMALLEST = { width: 320, height: 568 };

/** Shows the screen in each language on the smallest phone, and fails on words that are cut off, broken or covered. */
export async function expectWordsFit(page: Page, screen: string): Promise<void> {
  const [window, own] = [page.viewportSize(), await page.locator("html").getAttribute("lang")];
  await page.setViewportSize(SMALLEST);
  const faults: string[] = [];
  for (const lang of [...LANGUAGES.filter((lang) => lang !== own), own ?? ""]) {
    await page.evaluate(chooseInAnotherTab, lang);
    faults.push(...(await page.evaluate(findMisfits)).map((fault) => `${lang}: ${fault}`));
    if (process.env.SCREENSHOTS) {
      const theme = await page.locator("html").getAttribute("data-theme");
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${screen}-${theme}-${lang}.png` });
    }
  }
  expect.soft(faults, screen).toEqual([]);
  await page.setViewportSize(window ?? SMALLEST);
}

/** The only way to choose that leaves the screen as it is, with any dialog open. */
async function chooseInAnotherTab(lang: string): Promise<void> {
  const key = "seabattle.settings";
  localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key] ?? "{}"), lang });
  dispatchEvent(new StorageEvent("storage", { key }));
  do await new Promise(requestAnimationFrame);
  while (document.documentElement.lang !== lang);
  // Laying the words out is what asks for their letters.
  document.body.getBoundingClientRect();
  await document.fonts.ready;
}

function findMisfits(): string[] {
  const SLACK = 1.5;
  const layer = document.querySelector("dialog[open]") ?? document.body;
  const box = (element: Element) => element.getBoundingClientRect();
  const linesOf = (text: Text, start = 0, end = text.length) => {
    const range = new Range();
    range.setStart(text, start);
    range.setEnd(text, end);
    // A line's box is taller than its letters.
    const inked = ({ x, y, width, height }: DOMRect) => new DOMRect(x, y + height / 4, width, height / 2);
    return [...range.getClientRects()].filter(({ width }) => width > 0).map(inked);
  };
  const meet = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > SLACK;
  const around = (element: Element | null): Element[] =>
    element ? [element, ...(element === layer ? [] : around(element.parentElement))] : [];
  const scrolls = (element: Element) => /auto|scroll/.test(getComputedStyle(element).overflowY);
  /** Things that scroll past each other may meet. */
  const plane = (element: Element) =>
    around(element).find((outer) => getComputedStyle(outer).position === "sticky" || outer.scrollTop > 0);

  const texts: { text: Text; parent: Element; lines: DOMRect[] }[] = [];
  for (const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
    const text = walker.currentNode as Text;
    const parent = text.parentElement as Element;
    const isForTheEar = around(parent).some((outer) => getComputedStyle(outer).clipPath === "inset(50%)");
    const isShown = parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    // A name that is typed or drawn at random may have to be cut, and the pad lies over the small sea on purpose.
    const mayGiveWay =
      /(\p{L})\1{5}/u.test(text.data) ||
      parent.closest(
        ".game-page:has(.alerts) :is(.name, .placer, .result thead), .battle:has(.pad) .stage.small",
      );
    if (text.data.trim() && isShown && !isForTheEar && !mayGiveWay)
      texts.push({ text, parent, lines: linesOf(text) });
  }
  const buttons = [...layer.querySelectorAll("button")].filter((button) => button.checkVisibility());

  return texts.flatMap(({ text, parent, lines }, index) => {
    const faults: string[] = [];
    if (/^[a-z]+(-[a-z]+)+$/.test(text.data)) faults.push("is a key");
    let canScroll = false;
    for (const outer of [...around(parent), document.documentElement]) {
      canScroll ||= scrolls(outer) && outer.scrollHeight > outer.clientHeight;
      if (!outer.matches("button, .card, html") && getComputedStyle(outer).overflowX === "visible") continue;
      const { left, right, top, bottom } = outer.matches("html")
        ? new DOMRect(0, 0, innerWidth, innerHeight)
        : box(outer);
      const beyond = (line: DOMRect) =>
        Math.max(
          left - line.left,
          line.right - right,
          ...(canScroll ? [] : [top - line.top, line.bottom - bottom]),
        );
      if (lines.some((line) => beyond(line) > SLACK))
        faults.push(`is out of ${outer.className || outer.tagName}`);
    }
    // A link or a code has no spaces, and may break anywhere.
    for (const word of text.data.matchAll(/(?<![^\s«“„(])\p{L}{2,24}(?![\p{L}\d])/gu)) {
      if (new Set(linesOf(text, word.index, word.index + word[0].length).map(({ y }) => y)).size > 1)
        faults.push(`breaks inside ${word[0]}`);
    }
    const others = [
      ...texts.slice(index + 1),
      ...buttons.filter((it) => !it.contains(parent)).map((it) => ({ parent: it, lines: [box(it)] })),
    ];
    for (const other of others) {
      const isMet = lines.some((line) => other.lines.some((it) => meet(line, it)));
      if (isMet && plane(parent) === plane(other.parent)) faults.push(`meets “${other.parent.textContent}”`);
    }
    return faults.map((fault) => `“${text.data.slice(0, 60)}” ${fault}`);
  });
}
