// SPDX-License-Identifier: MIT

// One person's Firefox or WebKit, driven by the names that the page has released.

import { expect } from "@playwright/test";
import type { Engine, Point } from "./engines.ts";

const ENEMY = '[role=grid][aria-label="Enemy waters"]';
const OPEN_CELL = { selector: `${ENEMY}:not([aria-readonly]) [role=gridcell][aria-label$=", unknown"]` };
const button = (name: string) => ({ selector: "button", name });

interface Control {
  selector: string;
  name?: string;
}

/** Runs in the page. Gives a control's middle once it is live, still, in view and under nothing else. */
async function locate({ selector, name }: Control): Promise<Point | null> {
  const named = (part: Element) => !name || (part.getAttribute("aria-label") ?? part.textContent) === name;
  const control = [...document.querySelectorAll(selector)].find(named);
  if (!control) return null;
  const before = JSON.stringify(control.getBoundingClientRect());
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const box = control.getBoundingClientRect();
  const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  const isReady = JSON.stringify(box) === before && !control.closest("[aria-disabled]");
  return isReady && control.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

export class EnginePlayer {
  readonly engine: Engine;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  async open(url: string, settings: object): Promise<void> {
    // A picture has the game's storage, but does not start the game.
    await this.engine.goto(new URL("/icon-192.png", url).href);
    const stored = JSON.stringify({ version: 1, lang: "en", taught: true, names: ["Маша", ""], ...settings });
    await this.engine.run((stored) => localStorage.setItem("seabattle.settings", stored), stored);
    await this.engine.goto(url);
    await this.engine.run(() => {
      const note = (fault: unknown) => sessionStorage.setItem(`fault: ${fault}`, "");
      addEventListener("error", (event) => note(event.message));
      addEventListener("unhandledrejection", (event) => note(event.reason));
      addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
    });
  }

  faults(): Promise<string[]> {
    return this.engine.run(() => Object.keys(sessionStorage).filter((key) => key.startsWith("fault: ")));
  }

  text(): Promise<string> {
    // biome-ignore lint/performance/useDomNodeTextContent: only the words that are drawn count.
    return this.engine.run(() => document.body.innerText);
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) {
      const message = `${name} should be ready to press`;
      await expect.poll(() => this.click(button(name)), { message, intervals: [100] }).toBe(true);
    }
  }

  /** Fires at each cell in turn until the game is over. */
  async playOut(): Promise<void> {
    // A press while a shot is on show only skips it, so aiming may take more than one.
    const step = async () => {
      if (await this.isOver()) return true;
      const hasFired = await this.click(button("Fire!"));
      if (!hasFired && (await this.text()).includes("Your turn")) await this.click(OPEN_CELL);
      return false;
    };
    await expect
      .poll(step, { message: "the game should end", intervals: [100], timeout: 120_000 })
      .toBe(true);
  }

  private isOver(): Promise<boolean> {
    return this.engine.run(() =>
      [...document.querySelectorAll("button")].some((button) => button.textContent === "Play again"),
    );
  }

  private async click(control: Control): Promise<boolean> {
    const point = await this.engine.run(locate, control);
    if (point) await this.engine.click(point);
    return point !== null;
  }
}
