// SPDX-License-Identifier: MIT

import type { Locator, Page } from "@playwright/test";
import type { Player } from "../support/player.ts";
import { battle } from "../support/records.ts";
import { expect, test } from "../support/test.ts";

declare global {
  /** What was heard and seen, in order. */
  var story: string[];
  var soundsMade: number;
}

async function listen(page: Page): Promise<void> {
  await page.addInitScript(() => {
    globalThis.story = [];
    globalThis.soundsMade = 0;
    const [start, copy] = [AudioBufferSourceNode.prototype.start, AudioBuffer.prototype.copyToChannel];
    AudioBufferSourceNode.prototype.start = function () {
      story.push(`♪${(this.buffer as { cue?: string }).cue ?? "Sea"}`);
      start.call(this);
    };
    AudioBuffer.prototype.copyToChannel = function (samples, channel) {
      soundsMade++;
      copy.call(this, samples, channel);
    };
  });
}

/** Waits for the sounds, then notes each change of the effect on show, a cell's name and the ships sunk. */
async function watch(player: Player, cell: string): Promise<void> {
  await player.page.keyboard.press("Shift");
  await player.page.waitForFunction(() => soundsMade >= 16);
  await player.page.evaluate((cell) => {
    let last = "";
    new MutationObserver(() => {
      const effect = document.querySelector(".shot > span")?.classList[0] ?? "";
      const name = document.querySelector(`.far [data-cell=${cell}]`)?.ariaLabel?.split(", ")[1];
      const sunk = document.querySelector(".battle")?.textContent?.includes("sunk") ? "told" : "";
      const sinking = document.querySelectorAll(".sinking").length || "";
      const seen = [effect, name, sunk, sinking].filter(Boolean).join(" ");
      if (seen !== last && seen !== "unknown") story.push(seen);
      last = seen;
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  }, cell);
}

const heardAndSeen = (page: Page) => expect.poll(() => page.evaluate(() => globalThis.story.join(", ")));

test("a sinking is a hit first, and nothing tells it sooner", async ({ player, page }) => {
  await listen(page);
  await player.open({ settings: { speed: "fast" }, game: battle("junior") });
  await watch(player, "E1");
  await player.fire("E1");
  await heardAndSeen(page).toBe(
    "♪Ping, ♪Gun, shell unknown, ♪Explosion, burst hit, ♪Sinking, sunk told 2, sunk told",
  );
  expect(await player.cells(player.enemy, "clear water")).toEqual(["D1", "D2", "E2", "F1", "F2"]);
  await expect(page.getByRole("log")).toContainText("E1: Boat sunk");
});

test("where wrecks are not told, the hull goes down in the panel alone", async ({ player, page }) => {
  await listen(page);
  await player.open({ settings: { speed: "fast" }, game: battle("classic", ["1 fire I1", "2 fire J10"]) });
  await watch(player, "I2");
  await player.fire("I2");
  await heardAndSeen(page).toContain("burst hit, ♪Sinking, sunk told 1, sunk told, ♪Ping, reticle");
  await expect(page.locator(".stage.far .hull")).toHaveCount(0);
  expect(await player.cells(player.enemy, "sunk")).toEqual(["I2"]);
});

test("the enemy's reticle lights the axes, and the language switches in mid-shot", async ({
  player,
  page,
}) => {
  await page.clock.install();
  await player.open({ settings: { speed: "normal" }, game: battle("classic") });
  await player.cell(player.enemy, "J10").tap();
  await page.clock.pauseAt(Date.now() + 600_000);
  await player.button("Fire!").dispatchEvent("click");
  await expect(async () => {
    await page.clock.runFor(200);
    await expect(page.locator(".stage.near.large .reticle")).toHaveCount(1, { timeout: 50 });
  }).toPass({ intervals: [10] });

  const [, row, column] = (await player.record()).moves[3].match(/fire (.)(\d+)/) ?? [];
  const letter = "АБВГДЕЖЗИК"["ABCDEFGHIJ".indexOf(row)];
  await expect(page.locator(".near .lit")).toHaveText([column, row]);
  await player.button("RU").dispatchEvent("click");
  await expect(page.locator(".near .lit")).toHaveText([column, letter]);
  await expect(player.headline).toHaveText(`Матрос стреляет в ${letter}${column}…`);
  await expect(page.locator(".near .last")).toHaveCount(0);
  await page.clock.resume();
  await expect(player.headline).toHaveText("Ваш ход");
  await expect(page.locator(".near .last")).toHaveAccessibleName(new RegExp(`^${letter}${column}, `));
});

test("a double tap only aims, and a later tap fires once", async ({ player, page }) => {
  await player.open({ settings: { speed: "slow" }, game: battle("classic") });
  const twice = () =>
    player.cell(player.enemy, "J10").evaluate((cell) => {
      // An event takes its time when it is made, so these two are close however busy the machine is.
      const clicks = [1, 2].map(() => new MouseEvent("click", { bubbles: true, cancelable: true }));
      for (const click of clicks) cell.dispatchEvent(click);
    });
  await twice();
  await expect(player.cell(player.enemy, "J10")).toHaveAccessibleName("J10, unknown, aimed");
  expect((await player.record()).moves).toHaveLength(2);
  await page.waitForTimeout(350);
  await twice();
  await player.turn();
  expect((await player.record()).moves.filter((move) => move.startsWith("1 fire"))).toEqual(["1 fire J10"]);
});

test("a tap during a shot skips it and fires nothing", async ({ player, page }) => {
  await page.clock.install();
  await player.open({ settings: { speed: "slow" }, game: battle("junior") });
  await player.cell(player.enemy, "E1").tap();
  await page.clock.pauseAt(Date.now() + 600_000);
  await player.button("Fire!").dispatchEvent("click");
  await expect(page.locator(".far .crosshair.fired")).toHaveCount(1);
  await page.clock.runFor(50);
  await expect(page.locator(".shell")).toHaveCount(1);
  await player.cell(player.enemy, "A1").dispatchEvent("click");
  await page.clock.runFor(50);
  await expect(player.cell(player.enemy, "E1")).toHaveAccessibleName(/sunk/);
  await expect(player.cell(player.enemy, "A1")).toHaveAccessibleName("A1, unknown");
});

test("a salvo is marked, changed and fired once", async ({ player }) => {
  await player.open({ game: battle("salvo") });
  for (const cell of ["J1", "J2", "J3", "J4"]) await player.cell(player.enemy, cell).tap();
  await expect(player.headline).toHaveText("Mark one more shot");
  await expect(player.button("Fire!")).toBeDisabled();
  await player.cell(player.enemy, "J1").tap();
  await player.fire("A1", "A2");
  expect((await player.record()).moves[2]).toBe("1 fire J2 J3 J4 A1 A2");
  await player.turn();
  await expect(player.enemy.getByRole("gridcell", { name: "last shot" })).toHaveCount(5);
});

test("the chart has a sea of its own to hear, and mute silences everything for good", async ({
  player,
  page,
}) => {
  await listen(page);
  await player.open({ settings: { theme: "chart" }, game: battle("junior") });
  await page.keyboard.press("Shift");
  await heardAndSeen(page).toBe("♪Sea");
  await player.press("Mute");
  await player.fire("A1");
  await heardAndSeen(page).toBe("♪Sea");
  await page.reload();
  await expect(player.button("Mute")).toHaveAttribute("aria-pressed", "true");
});

test("a finger aims once, where it lifts, and not at all if it slides away", async ({ player, page }) => {
  await player.open({ game: battle("salvo") });
  const middle = async (part: Locator) => {
    const { x = 0, y = 0, width = 0, height = 0 } = (await part.boundingBox()) ?? {};
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  };
  const [session, from] = [
    await page.context().newCDPSession(page),
    await middle(player.cell(player.enemy, "H2")),
  ];
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  await session.send("Input.dispatchTouchEvent", {
    type: "touchMove",
    touchPoints: [{ ...from, x: from.x + 90 }],
  });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

  await page.evaluate(() => addEventListener("click", () => sessionStorage.setItem(`${Math.random()}`, "")));
  await player.cell(player.enemy, "C7").tap();
  await expect(page.locator(".cell.aimed")).toHaveAccessibleName(/^C7/);
  const [cell, crosshair] = await Promise.all(
    [".cell.aimed", ".crosshair.on"].map((part) => middle(page.locator(part))),
  );
  expect(Math.hypot(cell.x - crosshair.x, cell.y - crosshair.y)).toBeLessThan(2);
  expect(await page.evaluate(() => sessionStorage.length)).toBe(1);
});
