// SPDX-License-Identifier: MIT

import load, { fetch_rest, start } from "./game.js";

/** Long enough for the solver and the other pages to have the network to themselves. */
const HEAD_START_MILLIS = 2000;
const folder = new URL(".", import.meta.url).href;

/** The page does not hold these links itself, or a browser would fetch the icons ahead of the game. */
function offerInstalling() {
  const link = (rel, href) => Object.assign(document.createElement("link"), { rel, href });
  const manifest = `${document.documentElement.lang}.webmanifest`;
  document.head.append(link("manifest", manifest), link("apple-touch-icon", "icon-192.png"));
}

async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
    (await navigator.serviceWorker.ready).active.postMessage(folder);
  } catch {
    // Plain HTTP and some private windows have no service workers, and the game plays without one.
  }
}

async function play() {
  await load();
  await start(folder);
  document.getElementById("loading").remove();
  await new Promise(requestAnimationFrame);
  await document.fonts.ready;
  const rest = fetch_rest();
  // The Android app has its files already, and a service worker's requests would bypass its shell.
  if (document.querySelector("meta[name=android-app]")) return;
  await rest;
  offerInstalling();
  setTimeout(keepForOffline, HEAD_START_MILLIS);
}

// cannot-start.js has run by now, and its advice must stay on show.
if (!document.documentElement.hasAttribute("data-too-old")) play();
