/** Installs the service worker, says when play needs no network, and offers updates. */

import { Workbox } from "workbox-window";
import { byId } from "../shared/dom.js";

const LOOK_EVERY_MS = 60 * 60 * 1000; // an installed app may stay open for weeks

/** @param {import("./parts.js").Parts} parts */
export async function goOffline({ notices, keeper }) {
  const state = byId("offline-state");
  const sayReady = () => {
    state.textContent = "Ready to play offline.";
  };
  let isUpdating = false;

  /** @param {() => unknown} update */
  function offer(update) {
    const run = async () => {
      isUpdating = true;
      await keeper.written;
      update();
    };
    const text = "A new version is ready. Your game will carry over.";
    notices.show("update", { text, actions: [{ label: "Update now", run }] });
  }

  try {
    const workbox = new Workbox("service-worker.js");
    let hasBuild = Boolean(navigator.serviceWorker.controller);
    workbox.addEventListener("waiting", () => offer(() => workbox.messageSkipWaiting()));
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      if (isUpdating) location.reload();
      else if (hasBuild)
        offer(() => location.reload()); // another tab took the update
      else if (!byId("brief").hasChildNodes()) notices.flash("Ready to play offline.");
      hasBuild = true;
      sayReady();
    });
    const registration = await workbox.register({ immediate: true });
    if (registration?.active) sayReady();
    else state.textContent = "Not yet stored for offline play.";
    let lastLook = Date.now();
    document.addEventListener("visibilitychange", () => {
      if (document.hidden || Date.now() - lastLook < LOOK_EVERY_MS) return;
      lastLook = Date.now();
      workbox.update().catch(() => {}); // offline, most likely
    });
  } catch {
    state.textContent = "Offline play is not available here. It needs HTTPS, and storage allowed.";
  }
}
