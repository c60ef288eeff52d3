// SPDX-License-Identifier: MIT

import { basename } from "node:path";
import { LANGUAGES } from "../support/languages.ts";
import { expect, test } from "../support/test.ts";

const MOST_BYTES = 300_000;
/** Over plain HTTP from another machine, a browser does not ask for Brotli. */
const HOSTS = { Brotli: "127.0.0.1", gzip: "home.test" };

for (const [coding, host] of Object.entries(HOSTS)) {
  test(`the menu needs at most 300 KB of ${coding}, with only its own words and letters`, async ({
    newPlayer,
    server,
  }) => {
    for (const locale of LANGUAGES) {
      const { page } = await newPlayer({ locale });
      const arrivals = new Map<string, Promise<{ responseBodySize: number; responseHeadersSize: number }>>();
      // The rest of the game never comes, so all that is counted is what the menu was drawn from.
      await page.context().route(/(split|chunk)_\w+\.wasm/, (route) => route.abort());
      page
        .context()
        .on("requestfinished", (request) => arrivals.set(basename(request.url()), request.sizes()));
      await page.goto(server.url.replace("127.0.0.1", host), { waitUntil: "networkidle" });
      await expect(page.locator("button:has(.art-menu-computer)")).toBeEnabled();

      const sizes = await Promise.all(arrivals.values());
      const bytes = sizes.reduce(
        (sum, size) => sum + Math.max(0, size.responseBodySize) + size.responseHeadersSize,
        0,
      );
      console.log(`${locale}, ${coding}: ${(bytes / 1000).toFixed(0)} KB`);
      expect(bytes).toBeLessThanOrEqual(MOST_BYTES);
      const files = (kind: RegExp) => [...arrivals.keys()].filter((name) => kind.test(name));
      expect(files(/words-|chart/)).toEqual([`words-${locale}.txt`]);
      expect(files(/cyrillic/)).toHaveLength(Number(["ru", "uk"].includes(locale)));
      if (["en", "ru", "uk"].includes(locale)) expect(files(/accents/)).toEqual([]);
      await page.close();
    }
  });
}
