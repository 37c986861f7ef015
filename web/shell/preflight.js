/**
 * Runs before the app and without modules, for the failures that keep the app from starting at
 * all. Its name never changes, so even a page from another build finds it.
 */

const PATIENCE_MS = 20_000;
const FOLDER = new URL(".", location.href).href;
const MENDED = `freecell:${FOLDER}:mended`;

/** @param {string} message */
function explain(message) {
  const text = document.getElementById("splash-message");
  if (!text) {
    document.addEventListener("DOMContentLoaded", () => explain(message));
    return;
  }
  text.textContent = message;
  document.body.dataset.state = "error";
}

function obstacle() {
  if (location.protocol === "file:") return EXCUSES.file;
  if (typeof WebAssembly !== "object") return EXCUSES.webassembly;
  const isCurrent =
    typeof Worker === "function" && window.CSS?.supports("color", "light-dark(red, red)");
  return isCurrent ? "" : EXCUSES.old;
}

/** Drops the stored build, and nothing else, if the host is there to give another. */
async function dropBuild() {
  const registration = await navigator.serviceWorker?.getRegistration();
  if (registration?.scope !== FOLDER) return;
  if (!(await fetch("service-worker.js", { cache: "no-store" })).ok) return;
  await registration.unregister();
  for (const name of await caches.keys()) {
    if (name.startsWith("freecell") && name.endsWith(FOLDER)) await caches.delete(name);
  }
}

/** Once by itself, so that a host that is still wrong cannot make the page reload for ever. */
async function mend() {
  if (sessionStorage.getItem(MENDED)) throw new Error("Mended once already.");
  sessionStorage.setItem(MENDED, "yes");
  await dropBuild();
  location.reload();
}

const hasStarted = () => document.documentElement.dataset.start === "started";

const blocked = obstacle();
if (blocked) {
  document.documentElement.dataset.start = "blocked";
  explain(blocked);
} else {
  const onError = (/** @type {Event} */ { target }) => {
    if (target instanceof HTMLScriptElement) mend().catch(() => explain(EXCUSES.unloaded));
  };
  addEventListener("error", onError, true);
  addEventListener("load", () => {
    try {
      if (hasStarted()) sessionStorage.removeItem(MENDED);
    } catch {
      // Storage is blocked, so nothing was noted.
    }
  });
  setTimeout(() => hasStarted() || explain(EXCUSES.unloaded), PATIENCE_MS);
}

document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof Element) || target.id !== "splash-reload") return;
  if (!hasStarted()) await dropBuild().catch(() => {});
  location.reload();
});
