// SPDX-License-Identifier: MIT

import load, { work } from "./game.js";

// The first message is the compiled module, and each later one is a job.
let loaded;
addEventListener("message", ({ data }) => {
  if (!loaded) {
    loaded = load({ module_or_path: data });
    return;
  }
  // Reporting a failure as an error event makes the page do the work itself.
  loaded.then(() => work(data)).then(postMessage, reportError);
});
