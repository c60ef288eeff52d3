// SPDX-License-Identifier: MIT

import { audit } from "../support/audit.ts";
import { battle, cellsOf, FLEETS } from "../support/records.ts";
import { expect, test } from "../support/test.ts";

for (const theme of ["navy", "chart"]) {
  test(`the menus have no accessibility findings in ${theme}`, async ({ player, page }) => {
    await player.open({
      settings: { theme, taught: false },
      game: battle("junior"),
      storage: { "seabattle.game.bad": "" },
    });
    await player.press("Back");
    await audit(page, "menu");
    const ways = [
      ["Rules", "How to play"],
      ["Rules", "Custom rules"],
      ["Settings", "Saved games"],
    ];
    for (const way of [...ways, ["Rules"], ["Settings"], ["Statistics"], ["Players"], ["Play online"]]) {
      await player.press(...way);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(way[way.length - 1]);
      await audit(page, way.join());
      await player.press(...way.map(() => "Back"));
    }
    await player.press("Play online", "Invite a friend");
    await expect(page.getByLabel("Link to play", { exact: true })).toBeVisible();
    await audit(page, "invitation");
  });

  test(`a game has no accessibility findings in ${theme}`, async ({ player, page }) => {
    await player.open({ settings: { theme }, game: battle("russian", ["1 fire G1", "1 fire A1"], "person") });
    await audit(page, "hand-off");
    await player.press("That's me", "Hint");
    await expect(page.locator(".best")).toHaveCount(1);
    await audit(page, "battle");
    await player.press("Resign");
    await audit(page, "dialog");
    await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
    await player.button("Play again").click({ trial: true });
    await audit(page, "end");
    await player.press("Review");
    await expect(page.locator(".stars")).toBeVisible();
    await audit(page, "review");
    await player.press("Back", "Play again");
    await player.cell(player.own, "A9").tap();
    await audit(page, "placing");
    for (const dialog of ["Player 2", "Head start"]) {
      await player.press(dialog);
      await audit(page, dialog);
      await player.press("Close");
    }
    await player.press("Back", "Statistics");
    await audit(page, "statistics");
  });
}

test("in greyscale, every state of a cell looks different", async ({ player, page }) => {
  const moves = ["1 fire F6", "2 fire E1", "2 fire A1", "2 fire B5", "1 fire F5", "2 fire F6"];
  for (const theme of ["navy", "chart"]) {
    await page.goto("/health");
    await page.evaluate(() => localStorage.clear());
    await player.open({ game: battle("junior", moves) });
    await page.evaluate((theme) => {
      const settings = { version: 1, theme };
      localStorage["seabattle.settings"] = JSON.stringify(settings);
    }, theme);
    await page.reload();
    await page.evaluate(() => document.documentElement.style.setProperty("filter", "grayscale(1)"));
    const states = { D5: "water", B5: "miss", F2: "clear water", C2: "ship", A1: "hit", E1: "sunk" };
    const looks: number[][] = [];
    for (const [cell, state] of Object.entries(states)) {
      await expect(player.cell(player.own, cell)).toHaveAccessibleName(`${cell}, ${state}`);
      const picture = (await player.cell(player.own, cell).screenshot()).toJSON().data;
      looks.push(await page.evaluate(greys, picture));
    }
    for (const [index, look] of looks.entries()) {
      for (const other of looks.slice(index + 1)) {
        const unlike = look.filter((grey, pixel) => Math.abs(grey - other[pixel]) > 40);
        expect(unlike.length, `${theme}, ${Object.values(states)[index]}`).toBeGreaterThanOrEqual(4);
      }
    }
  }
});

/** The middle of a PNG as 12 by 12 levels of grey. */
async function greys(png: number[]): Promise<number[]> {
  const canvas = new OffscreenCanvas(16, 16).getContext("2d");
  canvas?.drawImage(await createImageBitmap(new Blob([new Uint8Array(png)])), 0, 0, 16, 16);
  return [...(canvas?.getImageData(2, 2, 12, 12).data ?? [])].filter((_, index) => index % 4 === 0);
}

test("with reduced motion nothing travels", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.open({ settings: { speed: "fast", taught: false }, game: battle("junior") });
  await page.evaluate(() => {
    const note = (event: Event) =>
      sessionStorage.setItem((event as AnimationEvent).animationName ?? "transition", "");
    addEventListener("animationstart", note);
    addEventListener("transitionstart", note);
  });
  await player.playOut([...cellsOf(FLEETS.junior)]);
  expect(
    await page.evaluate(() => Object.keys(sessionStorage).filter((name) => !/fade|surface/.test(name))),
  ).toEqual([]);
  expect(await page.evaluate(() => "fade" in sessionStorage)).toBe(true);
});

test("the page comes with a strict policy", async ({ request }) => {
  const policy = (await request.get("/")).headers()["content-security-policy"];
  expect(policy).toMatch(
    /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';.*frame-ancestors 'none'$/,
  );
  expect(policy).not.toContain("unsafe-inline");
});
