// SPDX-License-Identifier: MIT

// Chromium does not fall silent as iOS does, so this watches for the cure.

import { expect, test } from "../support/test.ts";

declare global {
  var audioStates: string[];
}

test("coming back from another app suspends the sound and resumes it", async ({ player, page }) => {
  await page.addInitScript(() => {
    globalThis.audioStates = [];
    globalThis.AudioContext = class extends AudioContext {
      constructor() {
        super();
        this.addEventListener("statechange", () => audioStates.push(this.state));
      }
    };
  });
  const states = () => page.evaluate(() => audioStates);
  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);

  await player.open();
  await player.press("Settings");
  await expect.poll(states).toEqual(["running"]);
  await setHidden(true);
  await setHidden(false);
  await expect.poll(states).toEqual(["running", "suspended", "running"]);
});
