/** Installs the service worker, says when play needs no network, and offers updates. */

import { t } from "../messages/messages.js";
import { byId } from "../shared/dom.js";
import { dialogOpened } from "../ui/dialogs.js";

const LOOK_EVERY_MS = 60 * 60 * 1000; // an installed app may stay open for weeks

/**
 * Asks the service worker, which first fetches again whatever the browser has cleared.
 * @param {ServiceWorker} worker
 * @returns {Promise<boolean>}
 */
function hasWholeBuild(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ type: "MEND" }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data === true);
  });
}

/**
 * @param {object} needs
 * @param {import("../game/saver.js").Saver} needs.saver
 * @param {import("../ui/notices.js").Notices} needs.notices
 */
export async function goOffline({ saver, notices }) {
  const state = byId("offline-state");
  const registration = await register();
  state.textContent = t(registration ? "offline-not-yet" : "offline-impossible");
  if (!registration) return;
  let hasBuild = Boolean(registration.active);
  let isUpdating = false;

  const check = async () => {
    const isReady = registration.active && (await hasWholeBuild(registration.active));
    state.textContent = t(isReady ? "offline-ready" : "offline-not-yet");
    return isReady;
  };

  function offerUpdate() {
    const run = async () => {
      isUpdating = true;
      await saver.written;
      // With none waiting, another tab has taken the update.
      if (registration?.waiting) registration.waiting.postMessage({ type: "SKIP_WAITING" });
      else location.reload();
    };
    notices.show("update", { text: t("update-ready"), actions: [{ label: t("update-now"), run }] });
  }

  const offerIfWaiting = () => registration.waiting && hasBuild && offerUpdate();
  const follow = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", follow);
  follow();
  offerIfWaiting();
  navigator.serviceWorker.addEventListener("controllerchange", async () => {
    if (isUpdating) return location.reload();
    if (hasBuild) return offerUpdate();
    hasBuild = true;
    if ((await check()) && !byId("brief").hasChildNodes()) notices.flash(t("offline-ready"));
  });
  dialogOpened.listen((id) => id === "menu" && check());
  check();

  let lastLook = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - lastLook < LOOK_EVERY_MS) return;
    lastLook = Date.now();
    registration.update().catch(() => {}); // offline, most likely
  });
}

async function register() {
  try {
    return await navigator.serviceWorker.register("service-worker.js");
  } catch {
    return undefined;
  }
}
