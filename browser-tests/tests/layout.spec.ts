// SPDX-License-Identifier: MIT

// Nothing that a player needs is covered, cut off or out of view, in the longer language with the widest name.

import { expectWordsFit } from "../support/languages.ts";
import { expectWhole } from "../support/layout.ts";
import { battle, cellsOf, FLEETS, RULES } from "../support/records.ts";
import { expect, test } from "../support/test.ts";

const WIDE = "Ш".repeat(24);
const PLACING = ".water, .arena > .status, .actions button, .dock button";
const LINEUP = ".lineup > button, .lineup .choice";
const BATTLE = ".stage.large .water, .stage.small .water, .arena > .status, .fire, .fleet";
const END = ".result h1, .story, .again button, .seal, .result tbody tr:first-child";

for (const size of ["106.25%", "200%"]) {
  test(`placing and battle are whole with text of ${size}`, async ({ player, page }) => {
    await player.open({ settings: { lang: "ru", rules: RULES.russian, taught: false, names: [WIDE, WIDE] } });
    await page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), size);
    await player.press("Вдвоём");
    for (const cell of ["A1", "A9"]) await page.locator(`[data-cell=${cell}]`).tap();
    await expectWhole(page, "placing", `${PLACING}, ${LINEUP}, .hand`);
    await player.press("Случайно");
    await expectWhole(page, "placed", `${PLACING}, .hand`);
    await player.press("Готово");
    await expectWhole(page, "hand-off", ".hand-off h1, .pass, .hand-off button, .hand");
    await player.press("Это я", "Случайно", "Готово", "Это я");
    await expectWhole(page, "battle", `${BATTLE}, .hand`);
    await page.locator(".stage.first [data-cell=J10]").tap();
    await expectWhole(page, "aimed", `${BATTLE}, .hand`);
    await player.press("Подсказка");
    await expectWhole(page, "hint", `${BATTLE}, .odds`);
  });

  test(`the menu needs no scrolling with text of ${size}`, async ({ player, page }) => {
    await player.open({ settings: { lang: "ru", taught: false, names: [WIDE, WIDE] } });
    await page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), size);
    await expectWhole(page, "menu", ".title, .menu button, .hand");
    await player.press("Играть с компьютером");
    await expectWhole(page, "placing", `${PLACING}, .lineup > button`);
  });
}

for (const theme of ["navy", "chart"]) {
  test(`the narrowest menu breaks no word in ${theme}`, async ({ player, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await player.open({ settings: { lang: "ru", theme } });
    for (const word of ["Продолжить", "Головоломки"]) {
      const lines = await page.getByText(word).evaluate(async (label) => {
        await document.fonts.ready;
        const range = new Range();
        range.selectNodeContents(label);
        return range.getClientRects().length;
      });
      expect(lines, word).toBe(1);
    }
  });
}

test("a fleet of long ships can be read", async ({ player, page }) => {
  await player.open({ settings: { rules: { ...RULES.classic, fleet: [10, 10, 9, 9, 8, 8, 7, 7] } } });
  await player.press("Play the computer", "Random", "Ready");
  await expectWhole(page, "battle", BATTLE);
});

test("the result, its seal and the review's sea need no scrolling", async ({ player, page }) => {
  const shots = cellsOf(FLEETS.russian).map((cell) => `1 fire ${cell}`);
  const game = {
    ...battle("russian", shots),
    scouting: { head_start: { seat: 1, cells: 0, even: {} }, seed: "1" },
  };
  await player.open({ settings: { lang: "ru", taught: false }, game });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expectWhole(page, "end", `${END}, .offer, .final .water, .hand`);
  await player.press("Разбор партии");
  await page.locator(".stars").scrollIntoViewIfNeeded();
  await expectWhole(page, "review", ".water, .scrubber, .told, .rest");
});

test("online, the clock, a phrase and an absence cover nothing", async ({ newPlayer }) => {
  const [host, guest] = [await newPlayer({ isMobile: false }), await newPlayer({ isMobile: false })];
  await host.open({ settings: { clock: 86_400, names: [WIDE, ""] } });
  await host.press("Play online", "Invite a friend");
  const url = await host.page.getByLabel("Link to play", { exact: true }).inputValue();
  await guest.open({ url, settings: { lang: "ru" } });
  await host.press("Random", "Ready");
  await expectWhole(guest.page, "placing", `${PLACING}, .clock, .alerts > .quiet`);
  await guest.page.locator(".alerts > .quiet").click();
  await expectWordsFit(guest.page, "naming");
  // The longest name that could have been drawn.
  await guest.page.getByRole("textbox").fill("Любопытный Альбатрос");
  await guest.page.keyboard.press("Enter");
  await guest.press("Случайно", "Готово");
  await host.press("Say something", "Good game!");
  await expect(guest.page.getByText("Отличная игра!")).toBeVisible();
  await expectWhole(guest.page, "phrase", `${BATTLE}, .clock`);
  await host.press("Back");
  await expect(guest.page.locator(".news")).toContainText("не в сети");
  await expectWhole(guest.page, "away", `${BATTLE}, .clock`);
  await guest.page.emulateMedia({ reducedMotion: "reduce" });
  await host.press("Continue", / · Russian/);
  await host.resign();
  await host.press("Play again");
  await expectWhole(guest.page, "offer", `${END}, .offer`);
});

test("a notice takes its room from the screen, and goes when it is no longer true", async ({
  player,
  page,
}) => {
  await player.open({ game: battle("junior") });
  const setItem = await page.evaluateHandle(() => Storage.prototype.setItem);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  await player.fire("A1");
  await expect(page.getByRole("alert")).toContainText("cannot save");
  await expectWhole(page, "notice", BATTLE);
  await setItem.evaluate((setItem) => {
    Storage.prototype.setItem = setItem;
  });
  await player.cell(player.enemy, "A2").tap();
  await expect(page.getByRole("alert")).toBeEmpty({ timeout: 2000 });
  expect((await player.record()).moves).toContain("1 fire A1");
});

test("a battle shows the rules in force", async ({ player, page }) => {
  await player.open({ game: battle("salvo") });
  await player.press("Rules");
  await expect(page.getByRole("dialog", { name: "Rules: Salvo" })).toContainText("10 by 10");
  await expectWordsFit(page, "the rules in force");
});
