/**
 * A closing page cannot wait for IndexedDB. So it leaves what may be unsaved in localStorage,
 * and the next page to open files it.
 */

import { faultIn } from "./formats.js";
import { localNames, readLocal, writeLocal } from "./local.js";

const PREFIX = "stash:";

/**
 * @typedef {{op: string, details: object}} Request a move that Python had not yet confirmed
 * @typedef {{game: import("../types.js").SavedGame, seen: string[], pending: Request[]}} Stash
 */

/** @param {Stash} stash */
export const leaveStash = (stash) => writeLocal(PREFIX + stash.game.id, stash);

/** @param {string} id */
export const clearStash = (id) => writeLocal(PREFIX + id, undefined);

/**
 * @param {import("./games.js").Games} games
 * @returns {Promise<Map<string, {id: string, pending: Request[]}>>} by the id that each had
 */
export async function fileStashes(games) {
  const filed = new Map();
  for (const name of localNames(PREFIX)) {
    const stash = /** @type {Stash} */ (readLocal(name));
    if (faultIn("games", stash?.game) || ![stash.seen, stash.pending].every(Array.isArray))
      continue;
    const saved = await games.save(stash.game, stash.seen, false);
    if (!saved) continue;
    writeLocal(name, undefined);
    filed.set(stash.game.id, { id: saved.id, pending: saved.isWritten ? stash.pending : [] });
  }
  return filed;
}
