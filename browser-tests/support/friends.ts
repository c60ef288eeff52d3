// SPDX-License-Identifier: MIT

// Two browsers in one online game.

import { expect } from "@playwright/test";
import type { Player } from "./player.ts";
import { RULES } from "./records.ts";

export const junior = (name: string) => ({ settings: { rules: RULES.junior, names: [name, ""] } });

export async function invite(host: Player): Promise<string> {
  await host.open(junior("<b>Маша</b>"));
  await host.press("Play online", "Invite a friend");
  return host.page.getByLabel("Link to play", { exact: true }).inputValue();
}

/** Both place at random. Gives the one who fires first, the other, and the other's ships. */
export async function place(one: Player, two: Player): Promise<[Player, Player, string[]]> {
  for (const player of [one, two]) await player.press("Random", "Ready");
  await expect(one.headline).toHaveText(/Your turn|is aiming/);
  const [first, second] = (await one.headline.textContent()) === "Your turn" ? [one, two] : [two, one];
  await expect(second.enemy).toBeVisible();
  return [first, second, await second.cells(second.own, "ship")];
}
