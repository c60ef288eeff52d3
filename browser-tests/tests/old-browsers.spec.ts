// SPDX-License-Identifier: MIT

// Chromium, made to deny one feature at a time.

import type { Page } from "@playwright/test";
import { expect, test } from "../support/test.ts";

test.use({ locale: "ru-RU" });

const deny = (page: Page, word: string) =>
  page.addInitScript((word) => {
    CSS.supports = (...condition: string[]) => !condition.join().includes(word);
  }, word);

for (const [feature, word] of Object.entries({ ":has()": ":has(", "container query units": "cqw" })) {
  test(`a browser without ${feature} is told that it is too old`, async ({ page }) => {
    const requests: string[] = [];
    page.on("request", (request) => requests.push(request.url()));
    await deny(page, word);
    await page.goto("/", { waitUntil: "networkidle" });
    await expect(page.getByRole("paragraph")).toHaveText([/too old.*Safari 16/, /слишком старый.*Safari 16/]);
    expect(requests.filter((url) => url.endsWith(".wasm"))).toEqual([]);
  });
}

test("an old browser that cannot parse the game's script gets the same advice", async ({ page }) => {
  await deny(page, "cqw");
  await page.route("**/game.js", (route) => route.fulfill({ body: "?!", contentType: "text/javascript" }));
  await page.goto("/");
  await expect(page.getByRole("paragraph")).toHaveText([/too old/, /слишком старый/]);
});

test("a recent browser that cannot fetch the game is told to reload", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("/");
  await expect(page.getByRole("paragraph")).toHaveText([/Reload the page/, /Обновите страницу/]);
});
