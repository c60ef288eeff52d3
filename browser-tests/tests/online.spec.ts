// SPDX-License-Identifier: MIT

import { audit } from "../support/audit.ts";
import { Program } from "../support/binary.ts";
import { invite, junior, place } from "../support/friends.ts";
import { RULES } from "../support/records.ts";
import { expect, test } from "../support/test.ts";

test("two phones play a game and a rematch, while a third watches", async ({ newPlayer }) => {
  const [host, guest, watcher] = [await newPlayer(), await newPlayer(), await newPlayer()];
  const link = await invite(host);
  await expect(host.page.getByRole("img", { name: "QR code" })).toBeVisible();
  const watching = await host.page.getByLabel("Link to watch", { exact: true }).inputValue();
  await guest.open({ url: link, settings: { theme: "chart" } });
  await watcher.open({ url: watching });

  const [first, second, ships] = await place(host, guest);
  await expect(first.page).toHaveTitle(/Your turn/);
  await expect(guest.page.locator(".fleet.far .name")).toHaveText("<b>Маша</b>");
  await second.press("Say something", "Good luck!");
  await expect(first.page.getByText("Good luck!")).toBeVisible();
  await expect(first.button("Hint")).toHaveCount(0);
  await expect(watcher.page.getByRole("grid")).toHaveCount(2);
  await expect(watcher.page.locator(".water .hull")).toHaveCount(0);
  await first.playOut(ships);
  await expect(second.page.getByRole("heading", { name: "Not this time" })).toBeVisible();
  await expect(watcher.page.locator(".water .hull")).toHaveCount(8);
  for (const player of [first, second]) await expect(player.page.getByText("Fair play")).toBeVisible();

  await first.press("Play again");
  await expect(first.button("Cancel")).toBeFocused();
  await expect(second.page.getByText("wants to play again")).toBeVisible();
  await second.press("Play again");
  const [next, , targets] = await place(host, guest);
  expect(next).toBe(second);
  await next.playOut(targets);
  await expect(first.page.getByRole("row", { name: "Games won" })).toHaveText("Games won11");

  await first.press("Play again", "Menu");
  await expect(second.page.locator(".news")).toContainText(/\w/);
  await expect(second.page.getByText("wants to play again")).toHaveCount(0);
  await second.press("Play again");
  await expect(second.page.getByLabel("Link to play", { exact: true })).not.toHaveValue(link);
});

test("a game outlives a reload, a player leaving and a crash of the server", async ({
  newPlayer,
  server,
}) => {
  const [host, guest] = [await newPlayer(), await newPlayer()];
  const code = (await invite(host)).split("#")[1];
  await guest.open();
  await guest.press("Play online");
  await guest.page.getByLabel("Code or link").fill(code.replace("-", " "));
  await guest.page.keyboard.press("Enter");
  await guest.press("Random");
  const fleet = await guest.cells(guest.own, "ship");
  await guest.page.reload();
  await expect.poll(() => guest.cells(guest.own, "ship")).toEqual(fleet);
  const [first, second, ships] = await place(host, guest);
  await first.fire(ships[0]);

  await first.press("Back");
  await expect(second.page.getByRole("status").filter({ hasText: "is away" })).toBeVisible();
  await first.press("Continue", /Your turn · Junior/);
  await second.page.reload();
  await expect(second.cell(second.own, ships[0])).toHaveAccessibleName(/hit|sunk/);

  await first.turn();
  await server.crash();
  await expect(first.page.getByText("Reconnecting")).toBeVisible();
  await first.cell(first.enemy, ships[1]).tap();
  await first.press("Fire!");
  await server.start();
  await first.playOut(ships);
  await expect(second.page.getByRole("row", { name: "Shots" })).toHaveText("Shots07");
});

test("over plain HTTP on a home network, inviting, copying and playing all work", async ({
  newPlayer,
  server,
}) => {
  const [host, guest] = [await newPlayer(), await newPlayer()];
  await host.open({ ...junior("Host"), url: server.url.replace("127.0.0.1", "home.test") });
  expect(await host.page.evaluate(() => isSecureContext)).toBe(false);
  await host.press("Play online", "Invite a friend", "Copy: Link to play");
  await expect(host.page.getByRole("alert")).toHaveText(/Copied/);
  const link = await host.page.getByLabel("Link to play", { exact: true }).inputValue();
  expect(link).toMatch(/^http:\/\/home\.test:\d+\/#/);
  await guest.open({ url: link });
  const [first, , ships] = await place(host, guest);
  await first.playOut(ships);
  await expect(first.page.getByText("Fair play")).toBeVisible();
});

test("a phone plays the terminal client", async ({ newPlayer, server }) => {
  const rules = "junior size=4 fleet=2";
  const terminal = new Program(["host", server.url, "--rules", rules, "--bot", "sailor"], server.home);
  try {
    const phone = await newPlayer();
    await phone.open({ url: await terminal.nextLine() });
    await phone.press("Random", "Ready");
    await phone.playOut([]);
    const won = await phone.page.getByRole("heading", { name: "Victory!" }).isVisible();
    expect(await terminal.nextLine()).toBe(won ? "lost" : "won");
  } finally {
    await terminal.kill();
  }
});

test("strangers in a quick match see only generated names, and a clock", async ({ newPlayer }) => {
  const players = [await newPlayer(), await newPlayer()];
  for (const player of players) {
    await player.open(junior("Real Name"));
    await player.press("Play online");
    await player.page.getByLabel("Clock").selectOption({ label: "5 min a move" });
    await player.press("Quick match");
  }
  const [first] = await place(players[0], players[1]);
  await expect(first.page.getByRole("timer")).toHaveText(/^[45]:\d\d$/);
  await expect(first.page.locator("body")).not.toContainText("Real Name");
});

for (const theme of ["navy", "chart"]) {
  test(`an online game has no accessibility findings in ${theme}`, async ({ newPlayer }) => {
    const [host, guest, watcher] = [await newPlayer(), await newPlayer(), await newPlayer()];
    const settings = { theme, rules: RULES.junior, clock: 300 };
    await host.open({ settings, url: "/#1111-1111" });
    await expect(host.page.getByText("No game has this code")).toBeVisible();
    await audit(host.page, "failure");
    await host.press("Menu", "Play online", "Quick match");
    await expect(host.page.getByText("Waiting for another player")).toBeVisible();
    await audit(host.page, "quick match");
    await host.press("Cancel", "Play online", "Invite a friend");
    const link = (name: string) => host.page.getByLabel(name, { exact: true }).inputValue();
    await watcher.open({ settings, url: await link("Link to watch") });
    await guest.open({ settings, url: await link("Link to play") });

    await host.press("Random", "Ready");
    await expect(host.page.getByRole("timer")).toHaveText(/\d/);
    await audit(host.page, "waiting");
    await guest.press("Random", "Ready", "Say something");
    await audit(guest.page, "phrases");
    await guest.press("Good luck!");
    await expect(host.page.getByText("Good luck!")).toBeVisible();
    await audit(host.page, "battle");
    await audit(watcher.page, "watching");
    await guest.resign();
    await guest.press("Play again");
    await expect(host.page.getByText("wants to play again")).toBeVisible();
    await audit(host.page, "rematch");
  });
}

test("a server that lies about a shot is caught at the end", async ({ newPlayer }) => {
  const [host, guest] = [await newPlayer(), await newPlayer()];
  for (const player of [host, guest]) {
    await player.page.routeWebSocket(/\/ws$/, (page) => {
      page.connectToServer().onMessage((frame) => page.send(String(frame).replace('"miss"', '"hit"')));
    });
  }
  await host.open({ settings: { rules: RULES.classic } });
  await host.press("Play online", "Invite a friend");
  await guest.open({ url: await host.page.getByLabel("Link to play", { exact: true }).inputValue() });
  const [first, second, ships] = await place(host, guest);
  await first.fire((await first.cells(first.enemy, "unknown")).filter((cell) => !ships.includes(cell))[0]);
  await second.resign();
  await expect(first.page.getByText("Foul play: a shot was answered falsely.")).toBeVisible();
});

test("a wrong code is explained, and a parent can switch online play off", async ({ player, page }) => {
  await player.open({ url: "/#1111-1111" });
  await expect(page.getByText("No game has this code")).toBeVisible();
  await player.press("Menu", "Settings");
  await page.getByRole("switch", { name: "Online play" }).uncheck();
  await player.press("Back");
  await expect(player.button("Play online")).toHaveCount(0);

  let sockets = 0;
  page.on("websocket", () => sockets++);
  await page.goto("/#1234-5678");
  await expect(page.getByRole("alert")).toContainText("switched off");
  expect(sockets).toBe(0);
});
