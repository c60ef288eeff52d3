// SPDX-License-Identifier: MIT

import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { expectWordsFit } from "./languages.ts";

const STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** Fails the test, without stopping it, on a finding of axe-core, a button too small for a child, or words that do not fit. */
export async function audit(page: Page, screen: string): Promise<void> {
  await expect(page.getByRole("main")).not.toHaveAttribute("aria-disabled");
  const { violations } = await new AxeBuilder({ page }).withTags(STANDARDS).setLegacyMode().analyze();
  const findings = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  expect.soft(findings, screen).toEqual([]);
  // The names on a projector are for a teacher's mouse.
  const small = await page
    .locator("button:visible:not(.entrant), select:visible")
    .evaluateAll((controls) =>
      (controls as HTMLElement[])
        .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 48)
        .map((control) => control.outerHTML),
    );
  expect.soft(small, screen).toEqual([]);
  await expectWordsFit(page, screen);
}
