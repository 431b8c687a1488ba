// Makes the app work offline, and offers its installation and its updates.

import { byId, say } from "./dom.js";
import { ready, start } from "./wasm.js";

const OFFLINE = "Works offline. No picture leaves this device.";
const ONLINE_ONLY = "No picture leaves this device. This browser cannot keep the app for use offline.";

export async function startApp() {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer("install", () => /** @type {any} */ (event).prompt());
  });
  say(byId("privacy"), "No picture leaves this device.");
  start();
  await ready; // first, so that the reader is in the cache, and is not downloaded twice
  const registration = await navigator.serviceWorker?.register("sw.js").catch(() => undefined);
  if (!registration) return say(byId("privacy"), ONLINE_ONLY);
  const look = () => {
    const { active, waiting, installing } = registration;
    say(byId("privacy"), active ? OFFLINE : installing || waiting ? "No picture leaves this device." : ONLINE_ONLY);
    installing?.addEventListener("statechange", look);
    waiting?.addEventListener("statechange", look);
    // A new version waits until it is asked for, which is on the first screen, or until the app is closed.
    if (active && waiting) offer("update", () => switchTo(waiting));
  };
  registration.onupdatefound = look;
  look();
}

/** @param {string} id @param {() => unknown} action */
function offer(id, action) {
  byId(id).hidden = false;
  byId(id).onclick = () => {
    byId(id).hidden = true;
    action();
  };
}

/** @param {ServiceWorker} version */
function switchTo(version) {
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  version.postMessage("take over");
}
