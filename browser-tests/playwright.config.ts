// SPDX-License-Identifier: MIT

import { defineConfig } from "@playwright/test";

export default defineConfig({
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    locale: "en-US",
    viewport: { width: 390, height: 700 },
    hasTouch: true,
    serviceWorkers: "block",
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: process.env.HEADLESS_CHROMIUM ?? process.env.CHROMIUM,
      // A name for this machine that the browser does not trust, as it does not trust a home network.
      args: ["--disable-gpu", "--host-resolver-rules=MAP home.test 127.0.0.1"],
    },
  },
  projects: [
    { name: "tests", testDir: "tests" },
    // These two need the optimised page.
    { name: "weight", testDir: "weight" },
    { name: "bench", testDir: "bench", workers: 1 },
  ],
});
