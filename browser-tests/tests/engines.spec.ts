// SPDX-License-Identifier: MIT

// Whole games in the engines other than Chromium's.

import { writeFileSync } from "node:fs";
import { Program } from "../support/binary.ts";
import { EnginePlayer } from "../support/engine-player.ts";
import { withFirefox, withWebKit } from "../support/engines.ts";
import { RULES } from "../support/records.ts";
import { test as base, expect } from "../support/test.ts";

// A small sea keeps a game short, and one shot a turn makes both sides fire.
const SMALL = { ...RULES.junior, size: 4, fleet: [2, 1], turn: "one" };

for (const [name, withEngine] of Object.entries({ Firefox: withFirefox, WebKit: withWebKit })) {
  const test = base.extend<{ visitor: EnginePlayer }>({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    visitor: ({}, use, info) =>
      withEngine(async (engine) => {
        const visitor = new EnginePlayer(engine);
        await use(visitor);
        if (info.status !== "passed")
          writeFileSync(info.outputPath("screen.png"), await engine.screenshot(), "base64");
        expect(await visitor.faults()).toEqual([]);
      }),
  });

  test(`a puzzle's hint, and a whole game against the computer in ${name}`, async ({ visitor, server }) => {
    await visitor.open(server.url, { rules: SMALL, level: "admiral", speed: "fast" });
    await visitor.press("Puzzles", "First puzzle", "Hint", "Mark it", "Back", "Back");
    await visitor.press("Play the computer", "Random", "Ready");
    await visitor.playOut();
    await expect.poll(() => visitor.text()).toContain("Fair play");
    await visitor.press("Play again", "Random");
    expect(await visitor.text()).not.toContain("Fair play");
  });

  test(`a whole game online in ${name}`, async ({ visitor, server }) => {
    const rules = "junior size=4 fleet=2,1 turn=one";
    const host = new Program(["host", server.url, "--rules", rules, "--bot", "sailor"], server.home);
    try {
      await visitor.open(await host.nextLine(), { theme: "chart", speed: "instant" });
      await visitor.press("Random", "Ready");
      await visitor.playOut();
      const result = { won: "Not this time", lost: "Victory!" }[await host.nextLine()];
      await expect.poll(() => visitor.text()).toContain(result);
      await expect.poll(() => visitor.text()).toContain("Fair play");
    } finally {
      await host.kill();
    }
  });
}

// WebKit zooms a length twice if it passes through a custom property that `@property` has registered.
base("the sea fits a zoomed page in WebKit", ({ server }) =>
  withWebKit(async (engine) => {
    await new EnginePlayer(engine).open(server.url, {});
    const startAndMeasure = () => {
      const buttons = [...document.querySelectorAll("button")];
      buttons.find((button) => button.textContent === "Play the computer")?.click();
      const sea = document.querySelector("[role=grid]")?.getBoundingClientRect();
      return (
        sea && { isZoomed: innerWidth < outerWidth * 0.9, fits: sea.left >= 0 && sea.right <= innerWidth }
      );
    };
    await expect.poll(() => engine.run(startAndMeasure)).toEqual({ isZoomed: true, fits: true });
  }, 1.25),
);
