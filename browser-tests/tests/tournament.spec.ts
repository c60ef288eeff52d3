// SPDX-License-Identifier: MIT
// A whole tournament: three players and the organiser in browsers, and the rest played by the binary.

import { readFileSync } from "node:fs";
import { audit } from "../support/audit.ts";
import { Program, Server } from "../support/binary.ts";
import { expectWordsFit } from "../support/languages.ts";
import type { Player } from "../support/player.ts";
import { RULES } from "../support/records.ts";
import { expect, test } from "../support/test.ts";

const ROUNDS = 3;
const BOTS = 22;
/** The first round pairs neighbours in the order of entry, so no browser waits for this one. */
const GONE = "Bot 2";
const rules = { ...RULES.junior, size: 3, fleet: [2] };

/** Places the fleet of the game that the round has brought, plays it out, and says whether it was won. */
async function playGame(player: Player): Promise<boolean> {
  await player.press("Random", "Ready");
  await player.playOut([]);
  return (await player.page.getByRole("heading", { level: 1 }).textContent()) === "Victory!";
}

test("25 players get through a killed server, a dead phone and one who never comes back", async ({
  newPlayer,
}) => {
  test.setTimeout(240_000);
  const server = new Server();
  await server.start();
  const bots = new Map<string, Program>();
  try {
    const organiser = await newPlayer({ hasTouch: false, viewport: { width: 1280, height: 720 } });
    const { page } = organiser;
    await organiser.open({ url: server.url, settings: { rules } });
    await organiser.press("Play online", "Hold a tournament", "Less: Rounds");
    await page.getByRole("dialog").getByRole("button", { name: "Rules" }).click();
    await organiser.press("Done");
    await expect(page.getByRole("dialog")).toBeVisible();
    await audit(page, "holding a tournament");
    await page.getByRole("dialog").getByLabel("Clock").selectOption({ index: 3 });
    await organiser.press("Open the tournament");
    const url = `${server.url}/#${(await page.locator(".code").textContent())?.replaceAll(" ", "")}`;
    await expect(organiser.button("Start round 1")).toBeDisabled();

    const arrive = async (name: string) => {
      const player = await newPlayer();
      await player.open({ url, settings: { names: [name, ""] } });
      await expect(player.page.getByText(/^You are in|still being played/)).toBeVisible();
      return player;
    };
    const people = new Map<string, Player>();
    for (const [typed, shown] of [
      ["Ann", "Ann"],
      ["Ann", "Ann 2"],
      ["=1+1", "=1+1"],
    ])
      people.set(shown, await arrive(typed));
    for (let number = 1; number <= BOTS; number++) {
      const name = `Bot ${number}`;
      bots.set(
        name,
        new Program(["join", url, "--bot", "sailor", "--name", name, "--pace", "300"], server.home),
      );
      await expect(organiser.button(name)).toBeVisible();
    }
    await bots.get(GONE)?.kill();
    await page.reload();
    await expect(page.getByText("25 players are in.")).toBeVisible();
    await expect(organiser.button("Bot 21")).toBeInViewport();
    await audit(page, "the hall");
    const token = await page.evaluate(() => localStorage["seabattle.tournaments"].match(/[0-9a-f]{32}/)[0]);
    expect(page.url() + (await page.content())).not.toContain(token);

    const wins = new Map([...people.keys(), ...bots.keys()].map((name) => [name, 0]));
    for (let round = 1; round <= ROUNDS; round++) {
      await organiser.press(`Start round ${round}`);
      await expect(page.locator(".pairings > li")).toHaveCount(round === 1 ? 13 : 12);
      if (round === 2) {
        await expect(page.locator(".small-sea .miss:not([d=''])").first()).toBeAttached();
        await server.crash();
        await server.start();
        await people.get("Ann")?.page.close();
        await organiser.press("Ann");
        people.set("Ann", await arrive("Ann"));
        await expect(organiser.button("Hand the seat over")).toBeVisible();
        await audit(page, "changing a player");
        await organiser.press("Hand the seat over");
      }
      const results = await Promise.all(
        [...people].map(async ([name, player]) => [name, await playGame(player)] as const),
      );
      for (const [name, hasWon] of results) wins.set(name, (wins.get(name) ?? 0) + Number(hasWon));
      if (round === 1) {
        await expect(page.getByText("1 game is still being played.")).toBeVisible({ timeout: 30_000 });
        await expectWordsFit(page, "a round");
        await organiser.press("End the round");
        await expectWordsFit(page, "ending a round");
        await page.getByRole("dialog").getByRole("button", { name: "End the round" }).click();
      }
      for (const [name, bot] of bots) {
        if (name !== GONE) wins.set(name, (wins.get(name) ?? 0) + Number((await bot.nextLine()) === "won"));
      }
    }

    await expect(page.getByRole("list", { name: "Podium" }).getByRole("listitem")).toHaveCount(3);
    await audit(page, "the podium");
    const download = page.waitForEvent("download");
    await organiser.press("Download the results");
    const [, ...rows] = readFileSync(await (await download).path(), "utf8")
      .trim()
      .split("\r\n")
      .map((line) => line.split(","));
    expect(new Map(rows.map(([, name, won]) => [name.replace(/^"'?|"$/g, ""), Number(won)]))).toEqual(wins);
    expect(rows.map(([, name]) => name)).toContain(`"'=1+1"`);
    const figures = rows.map((row) => row.slice(2).map(Number));
    expect(figures).toEqual(figures.toSorted((a, b) => b[0] - a[0] || b[1] - a[1] || b[2] - a[2]));
    await expect(page.getByRole("row", { name: `${GONE} away` })).toBeVisible();

    const place = (name: string) => rows.find((row) => row[1] === `"${name}"`)?.[0];
    expect(await bots.get("Bot 1")?.nextLine()).toBe(`place ${place("Bot 1")} of 25`);
    const ann = people.get("Ann") as Player;
    await expect(ann.page.getByRole("list", { name: "Podium" })).toBeVisible({ timeout: 15_000 });
    await expect(ann.page.getByText(`Your place: ${place("Ann")} of 25.`)).toBeVisible();
    const steps = await ann.page.getByRole("list", { name: "Podium" }).getByRole("listitem").all();
    const [first, second, third] = await Promise.all(
      steps.map(async (step) => (await step.boundingBox())?.x),
    );
    expect([second, first, third]).toEqual(
      [...new Set([first, second, third])].sort((a = 0, b = 0) => a - b),
    );
    await audit(ann.page, "a player's podium");
  } finally {
    for (const bot of bots.values()) await bot.kill();
    await server.remove();
  }
});
