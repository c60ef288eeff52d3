// SPDX-License-Identifier: MIT

// One person's browser, driven by the names that a screen reader would find.

import { expect, type Locator, type Page } from "@playwright/test";
import { cellsOf } from "./records.ts";

export interface Start {
  settings?: Record<string, unknown>;
  /** A record to find open, as if the tab had been closed on it. */
  game?: object;
  /** Anything else that storage holds at first, by key. */
  storage?: Record<string, string>;
  url?: string;
}

export class Player {
  readonly page: Page;
  readonly own: Locator;
  readonly enemy: Locator;
  readonly headline: Locator;

  constructor(page: Page) {
    this.page = page;
    this.own = page.getByRole("grid", { name: "Your fleet" });
    this.enemy = page.getByRole("grid", { name: "Enemy waters" });
    this.headline = page.locator(".arena > .status");
  }

  async open({ settings, game, storage, url = "/" }: Start = {}): Promise<void> {
    const stored: Record<string, string> = {
      "seabattle.settings": JSON.stringify({ version: 1, speed: "instant", taught: true, ...settings }),
      ...storage,
    };
    if (game) {
      const save = { version: 1, saved_at: 1, draft: [], record: JSON.stringify(game) };
      stored["seabattle.game.test"] = JSON.stringify(save);
      stored["seabattle.open"] = JSON.stringify({ Game: { Local: "test" } });
    }
    await this.page.addInitScript((stored) => {
      if (localStorage.length === 0) Object.assign(localStorage, stored);
    }, stored);
    await this.page.goto(url);
    await expect(this.page.getByRole("main")).toBeVisible();
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  /** Waits until a new screen takes every press. */
  async settle(): Promise<void> {
    await expect(this.page.getByRole("main")).not.toHaveAttribute("aria-disabled");
  }

  cell(grid: Locator, cell: string): Locator {
    return grid.locator(`[data-cell=${cell}]`);
  }

  /** The cells of a grid whose state starts with this word. */
  cells(grid: Locator, state: string): Promise<string[]> {
    return grid
      .locator(`[aria-label*=", ${state}"]`)
      .evaluateAll((cells) => cells.map((cell) => cell.getAttribute("data-cell") ?? ""));
  }

  /** The stored record of the game on show. */
  record(): Promise<{ moves: string[]; assisted: boolean; hinted: boolean }> {
    return this.page.evaluate(() => {
      const key = JSON.parse(localStorage["seabattle.open"]).Game.Local;
      return JSON.parse(JSON.parse(localStorage[`seabattle.game.${key}`]).record);
    });
  }

  /** Reads a seat's ships from storage, as only a test may. */
  async fleetOf(seat: number): Promise<string[]> {
    const placed = (await this.record()).moves.find((move) => move.startsWith(`${seat} place `));
    return cellsOf(placed?.slice(8) ?? "");
  }

  /** Waits for this player's turn, and gives its number of shots, or 0 once the game is over. */
  async turn(): Promise<number> {
    const state = await this.page.waitForFunction(() => {
      if (document.querySelector(".ending")) return { shots: 0 };
      const words = document.querySelector(".battle > .status")?.textContent ?? "";
      const shells = document.querySelectorAll(".shells span").length;
      return /your turn|^Mark /i.test(words) && { shots: shells || 1 };
    });
    return ((await state.jsonValue()) as { shots: number }).shots;
  }

  async fire(...cells: string[]): Promise<void> {
    const target = this.page.locator(".stage.first");
    for (const cell of cells) await this.cell(target, cell).tap();
    await this.button("Fire!").tap();
    await expect(this.page.locator(".cell.aimed")).toHaveCount(0);
  }

  /** Plays to the end, firing first at `targets` and then at whatever is left. */
  async playOut(targets: string[]): Promise<void> {
    for (let shots = await this.turn(); shots > 0; shots = await this.turn()) {
      const open = await this.cells(this.enemy, "unknown");
      const wanted = new Set([...targets.filter((cell) => open.includes(cell)), ...open]);
      await this.fire(...[...wanted].slice(0, shots));
    }
  }

  async resign(): Promise<void> {
    await this.press("Resign");
    await this.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  }
}
