// SPDX-License-Identifier: MIT
// The coach, and what the Admiral remembers.

import { audit } from "../support/audit.ts";
import { expectWordsFit } from "../support/languages.ts";
import { expectWhole } from "../support/layout.ts";
import { battle, cellsOf, FLEETS } from "../support/records.ts";
import { expect, test } from "../support/test.ts";

/** The third shot goes into a corner that the first two have cut off. */
const MOVES = ["1 fire J9", "2 fire J1", "1 fire I10", "2 fire J2", "1 fire J10", "2 fire J3"];
const careless = battle("classic", [
  ...MOVES,
  ...cellsOf(FLEETS.classic)
    .flatMap((cell, shot) => [`1 fire ${cell}`, `2 fire ${"BD"[shot % 2]}${(shot >> 1) + 1}`])
    .slice(0, -1),
]);

test("a costly shot shows its reason, and can be tried again there and as a drill", async ({
  player,
  page,
}) => {
  await player.open({ game: careless });
  await player.press("Review", /^Shot 3: J10 .* no ship fits there/);
  await expect(
    page.getByRole("gridcell", { name: /^J10, unknown, no ship here, shows the reason/ }),
  ).toBeVisible();
  await player.press("Try this position");
  await expect(page.getByRole("status")).toHaveText("Where would you fire?");
  await expect(player.button(/^Shot 3: J10/)).toHaveCount(0);
  for (const cell of ["J10", "A1"]) await page.locator(`[data-cell=${cell}]`).tap();
  const better = (await page.locator(".cell.best").getAttribute("data-cell")) ?? "";
  await page.locator(`[data-cell=${better}]`).tap();
  await expect(page.getByRole("status")).toHaveText(`${better} is a good shot!`);
  await audit(page, "trying again");

  await player.press("Back", "Menu", "Statistics");
  await expect(page.getByText(/^Skill: \d+%\.$/)).toBeVisible();
  await audit(page, "statistics");
  await player.press("Drills");
  await audit(page, "drill");
  await page.locator(`[data-cell=${better}]`).tap();
  await expectWhole(page, "drill", ".water, .drill h1, .told");
  await player.press("Next drill");
  const heading = page.getByRole("heading", { level: 1 });
  await expect(heading).toHaveText(/^Drill 2 of/);
  while ((await heading.textContent()) !== "Drills") await player.press("Next drill");
  await expect(page.getByText("will come again")).toBeVisible();
  await expectWordsFit(page, "no drill left");
});

test("the Admiral's memory is on show, and can be switched off and wiped", async ({ player, page }) => {
  await player.open({ game: careless, settings: { level: "admiral" } });
  await player.press("Menu", "Statistics");
  const hiding = page.getByRole("grid", { name: "Where you hide" });
  await expect(hiding.getByRole("gridcell", { name: /100%/ })).toHaveCount(17);
  await expect(page.getByRole("grid", { name: "Where you look first" }).locator("[data-cell=J9]")).toHaveText(
    "100",
  );
  await player.press("Make it forget", "Cancel");
  await expect(hiding).toBeVisible();
  await page.getByLabel("The Admiral learns my habits").uncheck();
  await player.press("Make it forget");
  await page.getByRole("dialog").getByRole("button", { name: "Make it forget" }).click();
  await player.press("Back", "Play the computer", "Random", "Ready");
  await player.resign();
  await player.press("Menu", "Statistics");
  await expect(page.getByLabel("The Admiral learns my habits")).not.toBeChecked();
  await expect(hiding).toHaveCount(0);
});
