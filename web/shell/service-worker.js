/** Keeps one whole build for offline play. A new one waits until the player takes it. */

import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * Every other file has a checksum. The page cannot, because some hosts add to it; but a host
 * caught mid-upload may answer with the last build's, whose scripts are gone.
 * @type {import("workbox-core").WorkboxPlugin}
 */
const refuseAnotherBuild = {
  async cacheWillUpdate({ request, response }) {
    const isPage = new URL(request.url).pathname.endsWith(".html");
    const isOurs = response.ok && (!isPage || (await response.clone().text()).includes(STAMP));
    return isOurs ? response : null;
  },
};

// Workbox adds the scope, so two copies of the game on one origin keep apart as well.
setCacheNameDetails({ prefix: "freecell" });
const precache = new PrecacheController({ plugins: [refuseAnotherBuild] });
precache.precache(FILES);
registerRoute(
  new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/], cleanURLs: false }),
);
clientsClaim();

/** @param {ExtendableMessageEvent} event */
async function mend(event) {
  // Installing again fetches only what is missing, and checks it as it did the first time.
  const again = { type: "install", waitUntil: event.waitUntil.bind(event) };
  const isWhole = await precache.install(/** @type {ExtendableEvent} */ (again)).then(
    () => true,
    () => false,
  );
  event.ports[0]?.postMessage(isWhole);
}

worker.addEventListener("message", (event) => {
  if (event.data?.type === "SKIP_WAITING") worker.skipWaiting();
  if (event.data?.type === "MEND") event.waitUntil(mend(event));
});
