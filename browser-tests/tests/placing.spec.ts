// SPDX-License-Identifier: MIT

import { dragByFinger } from "../support/finger.ts";
import type { Player } from "../support/player.ts";
import { RULES } from "../support/records.ts";
import { expect, test } from "../support/test.ts";

async function start(player: Player, rules: object): Promise<void> {
  await player.open({ settings: { rules } });
  await player.press("Play the computer");
  await player.settle();
}

async function tap(player: Player, ...cells: string[]): Promise<void> {
  for (const cell of cells) await player.cell(player.own, cell).tap();
}

const ships = (player: Player) => expect.poll(async () => (await player.cells(player.own, "ship")).join(" "));

test("an illegal place keeps the ship in view, with a sign and the reason", async ({ player, page }) => {
  await start(player, RULES.junior);
  await tap(player, "A1");
  for (const [cell, reason] of [
    ["C6", "sticks out"],
    ["B4", "must not touch"],
  ]) {
    await tap(player, cell);
    await expect(player.headline).toContainText(reason);
    await expect(page.locator(".ghost.illegal")).toBeVisible();
    await expect(page.locator(".no-entry")).toBeVisible();
  }
  await ships(player).toBe("A1 A2 A3");
  await expect(player.button("Ready")).toBeDisabled();
});

test("a placed ship is turned and moved by taps alone", async ({ player }) => {
  await start(player, RULES.junior);
  await tap(player, "A1", "A1", "A1");
  await ships(player).toBe("A1 B1 C1");
  await player.button("Rotate").tap();
  await tap(player, "E2");
  await ships(player).toBe("E2 E3 E4");
});

test("ships are dragged from the dock and about the sea, by finger and by mouse", async ({
  player,
  page,
}) => {
  await start(player, RULES.junior);
  await dragByFinger(page, player.button(/^Destroyer/), player.cell(player.own, "B2"));
  await ships(player).toBe("B2 B3");
  await dragByFinger(page, player.cell(player.own, "B3"), player.cell(player.own, "E6"));
  await ships(player).toBe("E5 E6");
  await player.cell(player.own, "E5").dragTo(player.cell(player.own, "A1"));
  await ships(player).toBe("A1 A2");
});

test("a tap just after a quick drag is not lost", async ({ player, page }) => {
  await start(player, RULES.junior);
  await dragByFinger(page, player.button(/^Destroyer/), player.cell(player.own, "B2"));
  await player.button("Random").tap();
  await expect(player.button("Ready")).toBeEnabled();
});

test("a tap that rolls over a line is one tap", async ({ player, page }) => {
  await start(player, RULES.junior);
  const [x, y] = await player.cell(player.own, "B2").evaluate((cell) => {
    const { right, top, height } = cell.getBoundingClientRect();
    return [right, top + height / 2];
  });
  await page.evaluate(
    ([x, y]) => {
      const finger = { bubbles: true, isPrimary: true, pointerType: "touch", clientY: y };
      const cell = document.elementFromPoint(x - 3, y);
      cell?.dispatchEvent(new PointerEvent("pointerdown", { ...finger, clientX: x - 3 }));
      for (const type of ["pointermove", "pointerup"]) {
        cell?.dispatchEvent(new PointerEvent(type, { ...finger, clientX: x + 3 }));
      }
    },
    [x, y],
  );
  await player.cell(player.own, "B2").dispatchEvent("click");
  await ships(player).toBe("B2 B3 B4");
});

test("Rotate with nothing in hand does nothing, and Random and Clear let go", async ({ player, page }) => {
  await start(player, RULES.junior);
  await player.press("Random");
  const placed = await player.cells(player.own, "ship");
  await player.button("Rotate").click({ force: true });
  await ships(player).toBe(placed.join(" "));
  await tap(player, placed[0]);
  await player.button("Random").tap();
  await expect(page.locator(".water .hull")).toHaveCount(4);
  await expect(page.locator(".ghost")).toHaveCount(0);
  await tap(player, (await player.cells(player.own, "ship"))[0]);
  await player.button("Clear").tap();
  await expect(page.locator(".water .hull")).toHaveCount(0);
});

test("boats are drawn from end to end, and the computer places the same", async ({ player, page }) => {
  await start(player, RULES.boats);
  await tap(player, "A1", "A8", "B1", "B1", "C1", "D2");
  await expect(player.headline).toContainText("must lie straight");
  await tap(player, "E1", "H8", "H8");
  await dragByFinger(page, player.cell(player.own, "G3"), player.cell(player.own, "G4"));
  await player.press("Ready");
  expect((await player.record()).moves[0]).toBe("1 place A1-A8 C1-E1 G3-G4 B1 H8");
  expect(await player.fleetOf(2)).toHaveLength(15);
});
