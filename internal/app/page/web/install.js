// Makes the app work offline, and offers its installation and its updates.

import { inWorker } from "./api.js";
import { state, update } from "./state.js";
import { pause, RETRY_TIME } from "./time.js";

/** @param {"install" | "update"} name @param {(() => unknown) | undefined} action */
const offer = (name, action) => update({ offers: { ...state.offers, [name]: action } });

export async function startApp() {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer("install", () => /** @type {any} */ (event).prompt().then(() => offer("install", undefined)));
  });
  update({ privacy: "loading" });
  // The reader comes first, so that it is in the cache, and is not downloaded twice.
  while (!(await inWorker((worker) => worker.ready()).catch(() => false))) await pause(10 * RETRY_TIME);
  const registration = await navigator.serviceWorker?.register("sw.js").catch(() => undefined);
  if (!registration) return update({ privacy: "online" });
  const look = () => {
    const { active, waiting, installing } = registration;
    update({ privacy: active ? "offline" : installing || waiting ? "loading" : "online" });
    installing?.addEventListener("statechange", look);
    waiting?.addEventListener("statechange", look);
    // A new version waits until it is asked for, which is on the first screen, or until the app is closed.
    if (active && waiting) offer("update", () => switchTo(waiting));
  };
  registration.onupdatefound = look;
  look();
}

/** @param {ServiceWorker} version */
function switchTo(version) {
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  version.postMessage("take over");
}
