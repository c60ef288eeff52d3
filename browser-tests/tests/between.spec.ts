// SPDX-License-Identifier: MIT
// The daily sea, the voyage and duels by link.

import type { Page } from "@playwright/test";
import { audit } from "../support/audit.ts";
import { expectWordsFit } from "../support/languages.ts";
import { expectWhole } from "../support/layout.ts";
import type { Player } from "../support/player.ts";
import { cellsOf, RULES } from "../support/records.ts";
import { expect, test } from "../support/test.ts";

const NEW_YEARS_FLEET = cellsOf("B4-E4 A10-C10 E7-E9 C2-D2 B6-C6 I4-J4 C8 G8 I9 I2");
const SOLO = ".stage.large .water, .logbook, .arena > .status, .fire, .fleet";

async function sink(player: Player, cells: string[]): Promise<void> {
  for (const cell of cells) {
    await expect(player.headline).not.toContainText(/fires|aiming|Scouts|:.*(hit|miss|sunk)/i);
    await player.fire(cell);
  }
}

function linkOf(page: Page): Promise<string> {
  return page.getByLabel("Link to send").inputValue();
}

test("the daily sea is played over midnight with no network, shared, and kept in the calendar", async ({
  newPlayer,
}) => {
  const player = await newPlayer({ timezoneId: "Pacific/Auckland" });
  const { page } = player;
  await page.clock.install({ time: "2027-01-01T23:50:00+13:00" });
  await page.addInitScript(() => {
    navigator.share = async (data) => sessionStorage.setItem("shared", data?.text ?? "");
  });
  await player.open();
  await player.press("Daily sea");
  await expectWhole(page, "daily", SOLO);
  await page.setViewportSize({ width: 390, height: 700 });
  await audit(page, "daily");
  await expect(player.button("Hint")).toHaveCount(0);
  await player.fire("J10");
  await page.clock.setSystemTime("2027-01-02T00:10:00+13:00");
  await page.reload();
  await player.fire("J1");
  await page.context().setOffline(true);
  await sink(player, NEW_YEARS_FLEET);
  await expect(page.locator(".story")).toHaveText(/^22 shots, par \d+ \(−\d+\)$/);
  await expect(page.locator(".remarks")).toContainText(/Skill: .* Luck: .* Streak: 1 day/);
  await audit(page, "daily result");
  await player.press("Share");
  await expectWordsFit(page, "sharing");
  await page.getByRole("dialog").getByRole("button", { name: "Share" }).click();
  const shared = await page.evaluate(() => sessionStorage.shared);
  expect(shared).toMatch(/^Sea Battle, daily sea 2027-01-01\n22 shots, par/);
  expect(shared).not.toMatch(/[A-J]\d/);

  await player.press("Close", "Calendar", /^1 January: 22 shots/);
  await expect(player.button("3 January")).toBeDisabled();
  await audit(page, "calendar");
  await player.press("Earlier month", "31 December", "Attack this sea");
  await player.resign();
  await expect(page.locator(".remarks")).toContainText(/no part of a streak. Streak: 1 day/);
});

test("a child sails by the hand alone, and flies the flag in the next duel", async ({ player, page }) => {
  await player.open({ settings: { rules: RULES.junior } });
  await player.press("Voyage");
  await expect(player.button(/^Island 2:/)).toBeDisabled();
  await audit(page, "map");
  await page.locator("button:has(.hand)").click();
  await expect(page.locator(".water .hand")).toBeVisible();
  await expect(page.locator(".logbook")).toHaveText("14 shots left");
  await expectWhole(page, "island", SOLO);
  await sink(player, await player.fleetOf(2));
  await expect(page.getByRole("img", { name: /^3 / })).toBeVisible();
  await expect(page.locator(".remarks")).toContainText("a pennant");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expectWhole(page, "island won", ".result h1, .prizes, .again button, .final .water");
  await page.locator("button:has(.hand)").click();

  await expect(page.locator(".occasion")).toHaveText("Island 2: Follow a hit");
  await player.fire((await player.fleetOf(2))[0]);
  await expect(player.headline).toHaveText("A hit! Try a cell beside it");
  await expect(page.locator(".water .hand")).toBeVisible();
  await player.resign();
  await player.press("Map");
  await expect(player.button("a pennant")).toHaveAttribute("aria-pressed", "true");
  await expect(player.button(/^green paint/)).toBeDisabled();
  await player.press("Back", "Play the computer", "Random", "Ready");
  await expect(page.locator(".near .sea")).toHaveAttribute("data-livery", "flag-pennant");
  await expect(page.locator(".far .sea")).not.toHaveAttribute("data-livery");
});

test("a duel by link, through a messenger that cuts and wraps", async ({ newPlayer }) => {
  const [masha, tom] = [
    await newPlayer({ permissions: ["clipboard-read", "clipboard-write"] }),
    await newPlayer(),
  ];
  await masha.open({ settings: { rules: RULES.junior, names: ["Masha", ""] } });
  await masha.press("Play by link");
  await audit(masha.page, "by link");
  await masha.press("Challenge a friend", "Random", "Ready", "Copy");
  const challenge = await linkOf(masha.page);
  expect(await masha.page.evaluate(() => navigator.clipboard.readText())).toBe(challenge);
  await expect(masha.page.getByRole("img", { name: /QR/ })).toBeVisible();
  await audit(masha.page, "sending");
  await masha.press("Back", "Continue", /^Masha — Friend waiting for the friend/);
  expect(await linkOf(masha.page)).toBe(challenge);

  await tom.open({ url: challenge.slice(0, -9) });
  await expect(tom.page.getByRole("alert")).toContainText("cut or changed");
  await tom.page.goto(challenge);
  await expect(tom.page.getByRole("alert")).toContainText("Masha challenges you");
  await expectWordsFit(tom.page, "challenged");
  await tom.press("Random", "Ready");
  await expect(tom.page.locator(".far .water .hull")).toHaveCount(0);
  await sink(
    tom,
    ["F6", ...(await tom.fleetOf(1))].filter((cell, index, all) => all.indexOf(cell) === index),
  );
  const reply = await linkOf(tom.page);

  const paste = masha.page.getByLabel("A link or code from your friend");
  await paste.fill(reply.slice(0, -1));
  await masha.press("Open");
  await expect(masha.page.getByRole("alert")).toContainText("cut or changed");
  await expect(paste).toHaveValue(reply.slice(0, -1));
  await paste.fill(`Your turn! ${reply.slice(0, 60)}\n${reply.slice(60)} Bye`);
  await masha.press("Open");
  await masha.playOut(await masha.fleetOf(2));
  await masha.press("Send the result");
  await tom.page.goto(await linkOf(masha.page));
  await expect(tom.page.locator(".story")).toContainText("Masha won");
  await expect(tom.page.locator(".seal")).toHaveCount(0);
  await tom.page.goto(reply);
  await expect(tom.page.getByRole("alert")).toContainText("your own link");

  const child = await newPlayer();
  await child.open({ url: challenge, settings: { online: false } });
  await expect(child.page.getByRole("alert")).toContainText("switched off");
  await expect(child.button("Play by link")).toHaveCount(0);
});
