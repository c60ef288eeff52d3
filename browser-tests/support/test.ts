// SPDX-License-Identifier: MIT

import { type BrowserContextOptions, test as base, expect, type Page } from "@playwright/test";
import { Server } from "./binary.ts";
import { Player } from "./player.ts";

interface Fixtures {
  player: Player;
  /** Opens another browser, with storage of its own. */
  newPlayer: (options?: BrowserContextOptions) => Promise<Player>;
  /** Everything that no page may do. Each test ends by checking that there is none. */
  faults: string[];
}

function watch(page: Page, faults: string[]): Player {
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => {
    if (/panicked|Content Security Policy/.test(message.text())) faults.push(message.text());
  });
  page.on("request", (request) => {
    const isPage = request.isNavigationRequest() || request.url().startsWith("data:");
    if (!isPage && new URL(request.url()).origin !== new URL(page.url()).origin) faults.push(request.url());
  });
  return new Player(page);
}

export const test = base.extend<Fixtures, { server: Server }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = new Server();
      await server.start();
      await use(server);
      await server.remove();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  faults: async ({}, use) => {
    const faults: string[] = [];
    await use(faults);
    expect(faults).toEqual([]);
  },
  player: ({ page, faults }, use) => use(watch(page, faults)),
  newPlayer: async ({ browser, faults }, use) => {
    const pages: Page[] = [];
    await use(async (options) => {
      const page = await (await browser.newContext({ isMobile: true, ...options })).newPage();
      pages.push(page);
      return watch(page, faults);
    });
    for (const page of pages) await page.context().close();
  },
});

export { expect };
