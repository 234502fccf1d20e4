/** Registers the service worker, and offers a new version when it has one. */

import { showOfflineNote, showUpdate } from "./status.js";

let registered = false;

/** Called once numpy is in, so that the service worker finds every large file in the browser's cache. */
export async function goOffline() {
  if (registered) return;
  registered = true;
  try {
    await register(navigator.serviceWorker);
  } catch (error) {
    console.warn("Knobel will not work offline in this browser.", error);
  }
}

/** @param {ServiceWorkerContainer} workers */
async function register(workers) {
  const known = await workers.getRegistration();
  const isOurs = known?.scope === new URL(".", location.href).href;
  const registration = known && isOurs ? known : await workers.register("sw.js");
  let active = registration.active;
  const offerUpdate = () => {
    const { waiting } = registration;
    if (waiting && active) showUpdate(() => waiting.postMessage("take over"));
  };
  const look = () => {
    if (registration.active?.state === "activated") {
      if (!active) showOfflineNote();
      // Every tab follows an update, so that none runs old code beside new files.
      else if (active !== registration.active) location.reload();
      active = registration.active;
      document.documentElement.dataset.offline = "ready";
    }
    offerUpdate();
  };
  const watch = () => {
    for (const worker of [registration.installing, registration.waiting, registration.active]) {
      worker?.addEventListener("statechange", look);
    }
    look();
  };
  const lookForUpdate = () => document.hidden || registration.update().catch(() => {});
  registration.addEventListener("updatefound", watch);
  document.addEventListener("visibilitychange", lookForUpdate);
  watch();
  if (active) lookForUpdate();
}
