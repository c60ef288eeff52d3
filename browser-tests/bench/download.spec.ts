// SPDX-License-Identifier: MIT

import { test } from "../support/test.ts";

test("bytes before the first game can be played", async ({ newPlayer, server }) => {
  for (const [locale, host] of [
    ["en-US", "127.0.0.1"],
    ["ru-RU", "127.0.0.1"],
    // Over plain HTTP from another machine, a browser does not ask for Brotli.
    ["ru-RU", "home.test"],
  ]) {
    const player = await newPlayer({ locale });
    const sizes: Promise<{ responseBodySize: number; responseHeadersSize: number }>[] = [];
    player.page.context().on("requestfinished", (request) => sizes.push(request.sizes()));
    await player.open({ url: server.url.replace("127.0.0.1", host) });
    await player.press(/Play the computer|с компьютером/, /Random|Случайно/, /Ready|Готово/);
    await player.page.waitForLoadState("networkidle");
    const bytes = (await Promise.all(sizes)).reduce(
      (sum, size) => sum + Math.max(0, size.responseBodySize) + size.responseHeadersSize,
      0,
    );
    console.log(`${locale} from ${host}: ${(bytes / 1000).toFixed(0)} KB in ${sizes.length} requests`);
  }
});
