// SPDX-License-Identifier: MIT

import { readFileSync } from "node:fs";
import { audit } from "../support/audit.ts";
import { dragByFinger } from "../support/finger.ts";
import { expectWordsFit } from "../support/languages.ts";
import { expectWhole } from "../support/layout.ts";
import { expectCell, LARGEST, SMALL, spot } from "../support/puzzles.ts";
import { expect, test } from "../support/test.ts";

const PARTS =
  ".puzzle-head h1, .puzzle-timer, .spots, .puzzle > .ships, .puzzle-status, .puzzle-tools button";

test("puzzles are fetched only when wanted, and the hand leads through the first", async ({
  player,
  page,
}) => {
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await player.open();
  await page.route(/puzzles\.(wasm|css)/, (route) => route.abort());
  expect(asked.filter((url) => url.includes("puzzles"))).toEqual([]);
  await player.press("Puzzles");
  await expect(page.getByRole("status")).toContainText("has not arrived");
  await page.unrouteAll();
  await player.press("Try again");
  await expect(player.button("First puzzle")).toBeVisible();
  await audit(page, "puzzles");
  await player.press("First puzzle");
  await expect(page.getByRole("status")).toContainText("A1 is the end of a ship");
  await player.settle();

  const hand = page.locator(".piece:has(.hand)");
  for (let taps = 0; await hand.count(); taps++) {
    expect(taps).toBeLessThan(20);
    const { x, y, width, height } = (await hand.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
    await page.touchscreen.tap(x + width / 3, y + height / 3);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await expect(page.getByRole("main")).toHaveAttribute("aria-disabled");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toContainText("Solved!");
  await player.press("New puzzle");
  await expect(page.getByRole("heading", { name: "6×6 · Easy" })).toBeVisible();
});

test("a shared puzzle is played by finger, mouse and keys, across a reload and two tabs", async ({
  player,
  page,
  context,
}) => {
  await player.open({ url: `/#${SMALL}` });
  await expectCell(page, "A4", "left end, given");
  await player.settle();
  await dragByFinger(page, spot(page, "B1"), spot(page, "B4"));
  await expectCell(page, "B3", "water");
  await player.button("Undo").tap();
  await expectCell(page, "B1", "unknown");
  await spot(page, "D1").dragTo(spot(page, "D3"));
  await expectCell(page, "D3", "water");
  for (const name of ["A5", "A5", "0 in row B1–B5"]) await spot(page, name).tap();
  await expectCell(page, "A5", "right end");
  await expect(page.getByRole("listitem").filter({ hasText: "2 cells, found" })).toBeVisible();
  await spot(page, "E1").click({ button: "right" });
  await player.press("Check");
  await expectCell(page, "E1", "ship, wrong");
  await player.press("Hint");
  await audit(page, "a puzzle");
  await player.press("Mark it", "More");
  await expectWordsFit(page, "a puzzle's dialog");
  await expect(page.getByLabel("Link to this puzzle", { exact: true })).toHaveValue(
    `${new URL(page.url()).origin}/#${SMALL}`,
  );
  await page.getByRole("switch", { name: "Show the timer" }).uncheck();

  await page.reload();
  await expectCell(page, "B5", "water");
  await expect(page.getByRole("timer")).toBeEmpty();
  const other = await context.newPage();
  await other.goto(`/#${SMALL}`);
  await expect(spot(other, "A1")).toBeFocused();
  for (const key of "ArrowDown ArrowDown s ArrowRight Space Enter ArrowRight s u r".split(" "))
    await other.keyboard.press(key);
  await expectCell(other, "C2", "middle of a ship");
  await other.close();
  await spot(page, "D5").tap();
  await expectCell(page, "C1", "left end");

  await player.press("Back", "Puzzles", /^5×5 · Medium/);
  await player.settle();
  for (const cell of ["E2", "E4"]) await spot(page, cell).click({ button: "right" });
  await expect(page.getByRole("status")).toHaveText("Solved! You took one hint.");
  await page.reload();
  await expect(page.getByRole("status")).toContainText("Solved!");
});

test("the puzzle of the day is the same as everywhere, and a bad link says why", async ({ player, page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 1, 12));
  await player.open({ url: `/#${SMALL.replace("034", "")}` });
  await expect(page.getByRole("status")).toContainText("more than one solution");
  // The clock stands still, so only going to a control ends a new screen's wait.
  for (const name of ["Other puzzles", "Puzzle of the day"]) {
    await expect(player.button(name)).toBeVisible();
    await page.keyboard.press("Tab");
    await player.press(name);
  }
  await expect(page.getByRole("heading", { name: "Puzzle of 2027-01-01" })).toBeVisible();
  const pinned = readFileSync("../crates/client/session/tests/fixtures/puzzles-1.json", "utf8");
  const { attempts } = JSON.parse(await page.evaluate(() => localStorage["seabattle.puzzles.0"]));
  expect(attempts[0].code).toBe(JSON.parse(pinned).attempts[1].code);
});

test("the largest puzzle and its longest hint are whole in every window", async ({ player, page }) => {
  await player.open({ url: `/#${LARGEST}`, settings: { lang: "ru", theme: "chart" } });
  await expect(spot(page, "А1")).toBeFocused();
  await page.evaluate(async () => {
    document.documentElement.style.setProperty("font-size", "200%");
    while (!document.querySelector(".supposed")) {
      document.querySelector<HTMLElement>(".puzzle-tools .hint")?.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await expectWhole(page, "a hint", PARTS);
  for (const viewport of [
    { width: 568, height: 320 },
    { width: 320, height: 568 },
  ]) {
    await page.setViewportSize(viewport);
    expect(await page.getByRole("status").evaluate((words) => words.scrollHeight - words.clientHeight)).toBe(
      0,
    );
  }
});

test("puzzles print with their answers on another page, and a duel's grids on one", async ({
  player,
  page,
}) => {
  const expectPages = async (count: number) => {
    for (const format of ["A4", "Letter"]) {
      expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(
        count,
      );
    }
  };
  await player.open({ settings: { theme: "chart" } });
  await player.press("Puzzles", "On paper");
  await expect(page.locator(".printed-sea")).toHaveCount(12);
  await audit(page, "on paper");
  await expectPages(2);
  await page.getByRole("radio", { name: "Grids for a duel" }).click();
  await expect(page.locator(".printed-sea")).toHaveCount(4);
  await expectPages(1);
});
