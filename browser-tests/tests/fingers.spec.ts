// SPDX-License-Identifier: MIT

// Small fingers tap twice, and in the wrong place.

import type { Locator, Page } from "@playwright/test";
import { invite, place } from "../support/friends.ts";
import { battle, RULES } from "../support/records.ts";
import { expect, test } from "../support/test.ts";

/** Taps at one spot, whatever comes to lie there. The page's clock keeps the pace, however busy the machine is. */
async function drum(page: Page, target: Locator, taps: number, gap: number): Promise<void> {
  await target.tap({ trial: true });
  const { x, y } = await target.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
  await steadily(page, taps, gap, () => page.touchscreen.tap(x, y));
}

async function steadily(page: Page, presses: number, gap: number, press: () => Promise<void>): Promise<void> {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5_000);
  for (let count = 0; count < presses; count++) {
    await press();
    await page.clock.runFor(gap);
  }
  await page.clock.resume();
}

test.beforeEach(({ page }) => page.clock.install());

test("no number of Enters on Ready shows the other player's sea", async ({ player, page }) => {
  await player.open();
  await player.press("Two players", "Random");
  await player.button("Ready").focus();
  await steadily(page, 4, 3_000, () => page.keyboard.press("Enter"));
  await expect(page.locator(".hand-off h1")).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(player.own).toBeVisible();
});

for (const [gap, viewport] of [
  [550, { width: 844, height: 390 }],
  [3_000, { width: 844, height: 390 }],
  [3_000, { width: 390, height: 700 }],
] as const) {
  test(`taps ${gap} ms apart never take over at ${viewport.width} px`, async ({ player, page }) => {
    await page.setViewportSize(viewport);
    await player.open({ settings: { speed: "normal" }, game: battle("russian", [], "person") });
    const button = await player.button("That's me").boundingBox();
    await player.press("That's me");
    const under = await player.enemy.getByRole("gridcell").evaluateAll((cells, button) => {
      const distance = (cell: Element) => {
        const { x, y } = cell.getBoundingClientRect();
        return Math.hypot(x - (button?.x ?? 0) - 20, y - (button?.y ?? 0) - 20);
      };
      const water = cells.filter((cell) => /^[BDFHIJ]/.test(cell.getAttribute("data-cell") ?? ""));
      return water.sort((a, b) => distance(a) - distance(b))[0].getAttribute("data-cell") ?? "";
    }, button);
    await drum(page, player.cell(player.enemy, under), 8, gap);
    await expect(page.locator(".hand-off .number")).toHaveText("2");
    await player.press("That's me");
    await expect(player.own).toBeVisible();
  });
}

test("in table mode steady taps fire one player's shot alone", async ({ player, page }) => {
  await player.open({ game: { ...battle("junior", [], "person"), table_mode: true } });
  await drum(page, page.locator(".stage.first [data-cell=F6]"), 8, 400);
  expect((await player.record()).moves.slice(2)).toEqual(["1 fire F6"]);
});

test("a double tap places no ship, and quick taps still fire", async ({ player, page }) => {
  await player.open({ game: battle("junior") });
  await drum(page, player.cell(player.enemy, "A1"), 20, 200);
  expect((await player.record()).moves).toContain("1 fire A1");
  await player.press("Back");
  await drum(page, player.button("Two players"), 2, 200);
  await expect(player.own).toBeVisible();
  expect(await player.cells(player.own, "ship")).toEqual([]);
});

test("a double tap on a bin deletes nothing, and a deletion keeps the focus in the page", async ({
  player,
  page,
}) => {
  const save = JSON.stringify({
    version: 1,
    saved_at: 1,
    draft: [],
    record: JSON.stringify(battle("junior")),
  });
  const storage = Object.fromEntries([..."abcde"].map((key) => [`seabattle.game.${key}`, save]));
  await player.open({ storage });
  await player.press("Settings", "Saved games");
  const bins = player.button(/^Delete: /);
  for (const bin of await bins.all()) {
    await drum(page, bin, 2, 200);
    await expect(page.getByRole("dialog")).toContainText("Delete “Player 1 — Sailor”?");
    await player.press("Cancel");
  }
  await bins.first().click();
  await player.press("Delete");
  await expect(bins).toHaveCount(4);
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
});

test("a double tap on Play again leaves the offer standing", async ({ player, page, newPlayer }) => {
  const guest = await newPlayer();
  await guest.open({ url: await invite(player) });
  await place(player, guest);
  await guest.resign();
  await player.button("Play again").tap({ trial: true });
  const { x, y } = (await player.button("Play again").boundingBox()) ?? { x: 0, y: 0 };
  await steadily(page, 2, 200, async () => {
    await page.touchscreen.tap(x + 30, y + 30);
    await expect(player.button("Cancel")).toBeVisible();
  });
  await guest.press("Review");
  await expect(guest.page.getByText("wants to play again")).toBeVisible();
  await guest.press("Play again");
  for (const either of [player, guest]) await expect(either.button("Random")).toBeVisible();
});

test("the pointing hand outlasts a stray tap, and shows Play again", async ({ player, page }) => {
  await player.open({ settings: { taught: false, rules: RULES.junior } });
  await player.press("Play the computer");
  await player.cell(player.own, "B2").tap();
  await expect(player.button("Random").locator(".hand")).toBeVisible();
  await player.press("Random", "Ready");
  await player.playOut(await player.fleetOf(2));
  await expect(player.button("Play again").locator(".hand")).toBeVisible();
  await player.press("Play again");
  await expect(player.own).toBeVisible();
  await expect(page.locator(".hand")).toHaveCount(0);
});

test("a refused drag leaves nothing behind", async ({ player }) => {
  await player.open({ settings: { rules: RULES.boats } });
  await player.press("Play the computer");
  await player.settle();
  await player.cell(player.own, "A1").dragTo(player.cell(player.own, "B4"));
  await player.cell(player.own, "H4").dragTo(player.cell(player.own, "H1"));
  await expect.poll(() => player.cells(player.own, "ship")).toEqual(["H1", "H2", "H3", "H4"]);
});

test("Clear can be undone, and a reload keeps a salvo's marks", async ({ player, page }) => {
  await player.open({ settings: { rules: RULES.salvo } });
  await player.press("Play the computer", "Random", "Clear", "Undo", "Ready");
  await player.turn();
  for (const cell of ["B2", "C5"]) await player.cell(player.enemy, cell).tap();
  await page.reload();
  await expect(page.locator(".cell.aimed")).toHaveCount(2);
});
