// SPDX-License-Identifier: MIT
import { expect, type Locator, type Page } from "@playwright/test";

/** Its ships are C1-C3, A4-A5, E2 and E4, and A4 is given. */
export const SMALL = "puzzle1-3211-20302-12121-034-end";
export const LARGEST = "puzzle1-544333222211111-171244444211-402262343306-602643666971b51-end";

/** A cell by its coordinate, or a count by the start of its name. */
export function spot(page: Page, name: string): Locator {
  return page.getByRole("gridcell", { name: new RegExp(`^${name}(,|$)`) });
}

export async function expectCell(page: Page, cell: string, state: string): Promise<void> {
  await expect(spot(page, cell)).toHaveAccessibleName(`${cell}, ${state}`);
}

/** Makes a small easy puzzle in the worker, which shows that the page and the worker both have the part. */
export async function startPuzzle(player: {
  page: Page;
  press(...names: string[]): Promise<void>;
}): Promise<void> {
  await player.press("Puzzles", "New puzzle");
  await expect(player.page.getByRole("grid", { name: "Puzzle" })).toBeVisible();
  await expect(player.page.locator(".spots")).toHaveCSS("position", "absolute");
}
