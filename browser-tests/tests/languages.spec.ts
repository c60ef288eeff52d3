// SPDX-License-Identifier: MIT

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expectWordsFit, LANGUAGES, LOCALES } from "../support/languages.ts";
import { battle } from "../support/records.ts";
import { expect, test } from "../support/test.ts";

const stored = (page: Page, key: string) => page.evaluate((key) => JSON.parse(localStorage[key]), key);

test("a first visit is in the device's language, one tap from English, and the choice is kept", async ({
  newPlayer,
}) => {
  for (const [locale, title] of [
    ["ru-RU", "Морской бой"],
    ["uk-UA", "Морський бій"],
    ["es-MX", "Batalla naval"],
    ["de-AT", "Schiffe versenken"],
    ["fr-CA", "Bataille navale"],
    ["pt-BR", "Batalha naval"],
  ]) {
    const player = await newPlayer({ locale });
    await player.page.goto("/");
    await expect(player.page).toHaveTitle(title);
    await player.press("EN");
    await expect(player.page).toHaveTitle("Sea Battle");
    await player.page.reload();
    await expect(player.page.locator("html")).toHaveAttribute("lang", "en");
    await player.press(locale.slice(0, 2).toUpperCase());
    await expect(player.page).toHaveTitle(title);
    await player.page.close();
  }
});

test("the button switches between the last two, and the first release is told of neither", async ({
  player,
  page,
}) => {
  await player.open({ settings: { theme: "chart" }, game: battle("russian") });
  await expect(player.button("RU")).toBeVisible();
  await player.press("Back", "Settings");
  await page.getByLabel("Language").selectOption("Українська");
  await expect(page).toHaveTitle("Морський бій");
  await page.getByLabel("Language").selectOption("Deutsch");
  await player.press("UK");
  await expect(player.button("DE")).toBeVisible();
  await page.goBack();
  await page.locator("button:has(.art-menu-continue)").click();
  await expect(page.locator(".stage.first [data-cell=G1]")).toHaveAccessibleName(/^Є1, /);
  expect(await stored(page, "seabattle.settings")).toMatchObject({ version: 1, lang: "en", theme: "chart" });
  expect(await stored(page, "seabattle.languages")).toEqual({ version: 1, chosen: "uk", other: "de" });

  // The first release's page writes back only what it knows, with its own choice if it makes one.
  for (const [lang, shown] of [
    ["en", "uk"],
    ["ru", "ru"],
  ]) {
    await page.evaluate(
      (lang) => localStorage.setItem("seabattle.settings", JSON.stringify({ version: 1, lang })),
      lang,
    );
    await page.reload();
    await expect(page.getByRole("main")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", shown);
  }
});

test("settings that name a language of a later release are no damage", async ({ player, page }) => {
  await player.open({ settings: { lang: "ja", theme: "chart" } });
  await expect(player.button("Play the computer")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "chart");
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("a language that does not arrive changes nothing, and can be tried again", async ({ player, page }) => {
  await player.open();
  await player.press("Settings");
  await page.route("**/words-fr.txt", (route) => route.abort(), { times: 1 });
  await page.getByLabel("Language").selectOption("Français");
  await expect(page.getByRole("alert")).toContainText("has not arrived");
  await expect(page.getByLabel("Language").locator(":checked")).toHaveText("English");
  await page.getByLabel("Language").selectOption("Français");
  await expect(page).toHaveTitle("Bataille navale");
});

test("the questions and small dialogs fit in every language", async ({ player, page }) => {
  await player.open({ game: battle("junior"), settings: { names: ["Ann", "Tom"] } });
  await player.press("Back");
  for (const way of [
    ["Players", /^Remove/],
    ["Settings", "Saved games", /^Delete/],
    ["Play online", "Head start"],
    ["Play the computer", "Sailor"],
  ]) {
    await player.press(...way);
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectWordsFit(page, way.join());
    await page.keyboard.press("Escape");
    await player.press(...way.slice(1).map(() => "Back"));
  }
});

test("each font has every letter and mark of each language", async ({ player, page, context }) => {
  const source = (lang: string) =>
    readdirSync(join(LOCALES, lang)).map((file) => readFileSync(join(LOCALES, lang, file), "utf8"));
  const words = LANGUAGES.flatMap(source).join("").replace(/^#.*/gm, "");
  const letters = [...new Set(`${words}${words.toUpperCase()}`.match(/[\p{L}\p{P}]/gu))].join(" ");
  await player.open();
  const tools = await context.newCDPSession(page);
  for (const font of ["Nunito", "Alegreya", "Kurale"]) {
    await page.evaluate(
      async ([font, letters]) => {
        await document.fonts.load(`1em ${font}`, letters);
        document.body.style.fontFamily = font;
        document.body.textContent = letters;
        document.body.getBoundingClientRect();
      },
      [font, letters],
    );
    const { root } = await tools.send("DOM.getDocument");
    await tools.send("CSS.enable");
    const body = await tools.send("DOM.querySelector", { nodeId: root.nodeId, selector: "body" });
    const { fonts } = await tools.send("CSS.getPlatformFontsForNode", body);
    expect(new Set(fonts.map(({ isCustomFont }) => isCustomFont)), font).toEqual(new Set([true]));
  }
});
