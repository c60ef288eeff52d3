// SPDX-License-Identifier: MIT

// Says so when the game cannot start. This is no module, and uses nothing newer than ES2015, so that it runs in
// browsers that cannot even parse the rest.
{
  const isAndroidApp = document.querySelector("meta[name=android-app]");
  const advice = document.getElementById(isAndroidApp ? "old-web-view" : "cannot-start");
  const advise = () => advice.removeAttribute("hidden");
  if (!("noModule" in document.currentScript)) advise();
  addEventListener("error", advise);
  addEventListener("unhandledrejection", advise);
  document.querySelector("script[type=module]").addEventListener("error", advise);
}
