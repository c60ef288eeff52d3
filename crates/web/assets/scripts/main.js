// SPDX-License-Identifier: MIT

import load, { start } from "./game.js";

load().then(
  () => {
    document.getElementById("loading")?.remove();
    start(new URL(".", import.meta.url).href);
  },
  (error) => {
    document.getElementById("cannot-start")?.removeAttribute("hidden");
    throw error;
  },
);
