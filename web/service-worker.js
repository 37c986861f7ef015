/** Keeps one whole build for offline play. A new one waits until the player takes it. */

import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Workbox adds the scope, so two copies of the game on one origin keep apart as well.
setCacheNameDetails({ prefix: "freecell" });
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/.*/], cleanURLs: false });
clientsClaim();

worker.addEventListener("message", (event) => {
  if (event.data?.type === "SKIP_WAITING") worker.skipWaiting();
});
