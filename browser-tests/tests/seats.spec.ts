// SPDX-License-Identifier: MIT

// Online, an action does what it says, and no seat, game or code is lost by accident.

import { invite, junior, place } from "../support/friends.ts";
import { RULES } from "../support/records.ts";
import { expect, test } from "../support/test.ts";

test("deleting an invitation withdraws it, and deleting a game resigns it", async ({ newPlayer }) => {
  const [host, guest] = [await newPlayer(), await newPlayer()];
  const link = await invite(host);
  await host.press("Back", "Continue", /^Delete: /);
  await expect(host.page.getByRole("dialog")).toContainText("Withdraw the invitation");
  await host.press("Delete");
  await expect.poll(() => host.page.evaluate(() => Object.keys(localStorage).join())).not.toContain("ticket");
  await guest.open({ url: link });
  await expect(guest.page.getByText("No game has this code")).toBeVisible();

  await host.press("Back", "Play online", "Invite a friend");
  await guest.page.goto(await host.page.getByLabel("Link to play", { exact: true }).inputValue());
  await place(host, guest);
  await host.press("Back", "Continue", /^Delete: /, "Delete");
  await expect(guest.page.getByRole("heading", { name: "Victory!" })).toBeVisible();
});

test("a resignation made with no connection arrives later, and the result is kept", async ({
  newPlayer,
  server,
}) => {
  const [host, guest] = [await newPlayer(), await newPlayer()];
  const link = await invite(host);
  await guest.open({ url: link });
  await place(host, guest);
  await server.crash();
  await host.resign();
  await expect(host.page.getByText("will be sent later")).toBeVisible();
  await host.press("Back");
  await server.start();
  await expect(guest.page.getByRole("heading", { name: "Victory!" })).toBeVisible();

  await guest.press("Menu");
  await guest.page.goto(link);
  await expect(guest.page.getByRole("row", { name: "Games won" })).toHaveText("Games won10");
  await guest.press("Menu");
  await server.crash();
  await guest.press("Continue", /wins! · Junior/);
  await expect(guest.page.getByText("Fair play")).toBeVisible();
  await server.start();
});

test("the list follows the game, and says when the server is down", async ({ newPlayer, server }) => {
  const [host, guest] = [await newPlayer(), await newPlayer()];
  const link = await invite(host);
  await host.press("Back", "Continue");
  await expect(host.button(/Waiting for a friend · Junior · .*\d:\d\d/)).toBeVisible();
  await guest.open({ url: link, ...junior("Petya") });
  await expect(host.button(/^Petya Your turn .* \d{4} \d{4}$/)).toBeVisible();
  await server.crash();
  await expect(host.button(/no answer/)).toBeVisible();
  await server.start();
});

test("switching online play off ends the connection in every tab", async ({ newPlayer }) => {
  const [host, guest] = [await newPlayer(), await newPlayer()];
  await guest.open({ url: await invite(host) });
  await place(host, guest);
  const tab = await host.page.context().newPage();
  await tab.addInitScript(() => localStorage.removeItem("seabattle.open"));
  await tab.goto("/");
  await tab.getByRole("button", { name: "Settings" }).click();
  await tab.getByRole("switch", { name: "Online play" }).uncheck();
  await expect(host.page.getByText("switched off")).toBeVisible();
  await expect(guest.page.locator(".news")).toContainText("is away");
  await tab.getByRole("switch", { name: "Online play" }).check();
  await expect(host.enemy).toBeVisible();
});

test("a quick match says what it waits for, survives a reload, and never meets itself", async ({
  newPlayer,
}) => {
  const [one, two] = [await newPlayer(), await newPlayer()];
  await one.page.clock.install();
  await one.open({ settings: { rules: RULES.sail, clock: 60 } });
  await one.press("Play online", "Quick match");
  await one.page.reload();
  await expect(one.page.getByText(/ · 1 min a move/)).toBeVisible();
  const tab = await one.page.context().newPage();
  await tab.addInitScript(() => localStorage.removeItem("seabattle.open"));
  await tab.goto("/");
  for (const name of ["Play online", "Quick match"]) await tab.getByRole("button", { name }).click();
  await expect(tab.getByText(/ · 1 min a move/)).toBeVisible();
  await expect(one.page.getByText("Waiting for another player")).toBeVisible();
  await one.page.clock.fastForward(21_000);
  await expect(one.button("Play the computer instead")).toBeVisible();

  await two.open({ settings: { rules: RULES.sail } });
  await two.press("Play online", "Quick match", / · 1 min a move/);
  for (const player of [one, two]) await expect(player.button("Random")).toBeVisible();
});

test("a wrong code can be corrected, and a guest is asked for a name", async ({ newPlayer }) => {
  const [host, guest] = [await newPlayer(), await newPlayer()];
  const link = await invite(host);
  await guest.open();
  await guest.press("Play online");
  const field = guest.page.getByLabel("Code or link");
  await field.fill("1111 1111");
  await guest.press("Join", "Change the code");
  await expect(field).toHaveValue("1111 1111");
  await field.fill(`Come and play: ${link}, I am waiting!`);
  await guest.press("Join", "Your name");
  await guest.page.getByRole("textbox", { name: "Your name" }).fill("Petya");
  await guest.page.keyboard.press("Enter");
  await expect(guest.button("Your name")).toHaveCount(0);
  await place(host, guest);
  await expect(host.page.locator(".fleet.far .name")).toHaveText("Petya");
});

test("a link that cannot be reached is kept over a reload, and can be tried again", async ({ newPlayer }) => {
  const [host, guest] = [await newPlayer(), await newPlayer()];
  await guest.page.addInitScript(() => {
    const Real = WebSocket;
    window.WebSocket = class extends Real {
      constructor(url: string | URL) {
        super(sessionStorage.connected ? url : "no address:");
      }
    };
  });
  await guest.open({ url: await invite(host) });
  await guest.page.reload();
  await expect(guest.page.getByText("The server does not answer")).toBeVisible();
  await guest.page.evaluate(() => sessionStorage.setItem("connected", "yes"));
  await guest.press("Try again");
  await expect(guest.button("Random")).toBeVisible();
});

test("a watcher is invited from the bar, and is told only what is true", async ({ newPlayer, server }) => {
  const [host, guest, watcher] = [await newPlayer(), await newPlayer(), await newPlayer()];
  await guest.open({ url: await invite(host) });
  await host.press("Invite watchers");
  await watcher.open({ url: await host.page.getByLabel("Link to watch", { exact: true }).inputValue() });
  await host.press("Close");
  await expect(watcher.page.locator(".news")).toHaveText("You are watching.");
  await server.crash();
  await expect(watcher.page.locator(".news")).toHaveText("No connection. Reconnecting…");
  await host.press("Random", "Ready");
  await expect(host.page.getByText("Sending your fleet")).toBeVisible();
  await expect(host.button("Random")).toHaveCount(0);
  await server.start();
  await host.resign();
  await expect(watcher.button("Review")).toBeVisible();
  await expect(watcher.button("Play again")).toHaveCount(0);
});
