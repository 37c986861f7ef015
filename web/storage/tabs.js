/** Which games are on the table of some tab, and so have not been left. */

import { localKey } from "./local.js";

/** @type {{id: string, release: AbortController} | undefined} */
let held;

/** @param {string | undefined} id of the game on this tab's table */
export function holdGame(id) {
  if (held?.id === id) return;
  held?.release.abort();
  held = id ? { id, release: new AbortController() } : undefined;
  if (!held) return;
  const { signal } = held.release;
  const released = new Promise((resolve) => signal.addEventListener("abort", resolve));
  // Locks are missing over plain HTTP and refused where storage is; either way there is one tab.
  navigator.locks?.request(localKey(held.id), { mode: "shared" }, () => released).catch(() => {});
}

/** @param {string} id */
export async function isOnSomeTable(id) {
  const locks = await navigator.locks?.query().catch(() => undefined);
  return Boolean(locks?.held?.some((lock) => lock.name === localKey(id)));
}
