/**
 * Runs before the app and without modules, to explain the failures that the app cannot:
 * those that keep it from starting at all.
 */

const PATIENCE_MS = 20_000;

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
  if (location.protocol === "file:") {
    return "FreeCell cannot run from a file on disk. Serve this folder instead: run “./build.sh serve” or “freecell serve”, and open the address that it prints.";
  }
  if (typeof WebAssembly !== "object") {
    return "FreeCell needs WebAssembly, which is missing or switched off in this browser. Allow it for this site, or use a current Chrome, Edge, Firefox or Safari.";
  }
  if (typeof Worker !== "function" || !window.CSS?.supports("color", "light-dark(red, red)")) {
    return "This browser is too old for FreeCell. Update it, or use a current Chrome, Edge, Firefox or Safari.";
  }
  return "";
}

const blocked = obstacle();
if (blocked) {
  document.documentElement.dataset.start = "blocked";
  explain(blocked);
} else {
  const unlessStarted = () => {
    if (document.documentElement.dataset.start) return;
    explain("FreeCell did not finish loading. Check your connection, then reload the page.");
  };
  addEventListener(
    "error",
    (event) => event.target instanceof HTMLScriptElement && unlessStarted(),
    true,
  );
  setTimeout(unlessStarted, PATIENCE_MS);
}

document.addEventListener("click", (event) => {
  if (event.target instanceof Element && event.target.id === "splash-reload") location.reload();
});
