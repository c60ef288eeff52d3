// SPDX-License-Identifier: MIT

// Keeps a whole version of the game for when there is no network. The build fills in the braces.

const FOLDER = "{{app}}";
const FILES = "{{files}}".split(" ");
/** How long a poor network may hold up the page. */
const PATIENCE_MILLIS = 3000;

const HOME = registration.scope;
// Caches belong to the origin, which other sites and other copies of the game may share.
const FAMILY = `seabattle ${HOME} `;
const CACHE = FAMILY + FOLDER;
const PAGE_ADDRESSES = [HOME, `${HOME}index.html`];

addEventListener("install", (event) => event.waitUntil(keepEverything()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(dropOtherVersions(event.data)));
addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET") return;
  if (PAGE_ADDRESSES.includes(address)) event.respondWith(page(request));
  else if (request.mode !== "navigate" && address.startsWith(HOME)) event.respondWith(file(request));
});

/** If anything is missing this version is not installed, and the last one stays. */
async function keepEverything() {
  const front = await fetch(HOME, { cache: "no-cache" });
  if (!(await front.clone().text()).includes(FOLDER)) throw new Error("the page is of another version");
  const cache = await caches.open(CACHE);
  const request = (path) => new Request(path, { cache: path.startsWith(FOLDER) ? "default" : "no-cache" });
  await cache.addAll(FILES.map(request));
  await cache.put(HOME, front);
  // An open page is not disturbed: it asks only for the files of its own folder, which are still kept.
  await skipWaiting();
}

/** Each page reports its folder once it runs. Old files can go when the only page open is of this version. */
async function dropOtherVersions(folder) {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  const isAlone = (await clients.matchAll()).length === 1;
  const isLatest = !registration.installing && !registration.waiting;
  if (isAlone && isLatest && folder === `${HOME}${FOLDER}/`) {
    await Promise.all(others.map((name) => caches.delete(name)));
  }
}

/** The host's page if it comes in time, and otherwise the kept one. */
async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLIS));
  const answer = await Promise.race([fresh.catch(() => undefined), late]);
  return answer?.ok ? answer : ((await caches.match(HOME, { cacheName: CACHE, ignoreVary: true })) ?? fresh);
}

async function file(request) {
  const own = await caches.match(request, { cacheName: CACHE, ignoreVary: true });
  return own ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}
