// SPDX-License-Identifier: MIT

// Says so when the game cannot start. This is no module, and uses nothing newer than ES2015, so that it runs in
// browsers that cannot even parse the rest.
{
  // The newest things that the layout needs. A browser without them might run the game, but would draw it wrongly.
  const isRecent = "CSS" in window && CSS.supports("selector(:has(a))") && CSS.supports("width", "1cqw");
  const isAndroidApp = document.querySelector("meta[name=android-app]");
  const browserAdvice = isRecent ? "cannot-start" : "old-browser";
  const advice = document.getElementById(isAndroidApp ? "old-web-view" : browserAdvice);
  // English stays beside the device's language, for whoever is asked to help.
  for (const line of Array.from(advice.children)) {
    line.hidden = line.lang !== "en" && line.lang !== navigator.language.split("-")[0];
  }
  const advise = () => advice.removeAttribute("hidden");
  if (!isRecent) {
    document.documentElement.setAttribute("data-too-old", "");
    advise();
  }
  addEventListener("error", advise);
  addEventListener("unhandledrejection", advise);
  document.querySelector("script[type=module]").addEventListener("error", advise);
}
