/** Everything as one file, and back. An import only adds, so a second one changes nothing. */

import { Refusal } from "../shared/refusal.js";
import { FORMAT, readBackup } from "./backup-file.js";
import { DAMAGED, faultIn, VERSION } from "./formats.js";
import { isUnfinished } from "./games.js";
import { mergeResults } from "./results.js";

/**
 * @typedef {import("../types.js").SavedGame} SavedGame
 * @typedef {import("./database.js").Database} Database
 * @typedef {import("./database.js").Stores} Stores
 * @typedef {import("./database.js").Aside} Aside
 * @typedef {import("./settings.js").Settings} Settings
 */

/**
 * @param {Database} database
 * @param {Settings} settings
 */
export async function exportAll(database, settings) {
  const parts = await database.run(async (stores) => ({
    games: await database.readAll(stores, "games"),
    results: await database.readAll(stores, "results"),
    aside: await stores.objectStore("aside").getAll(),
  }));
  if (!parts) throw new Refusal("Nothing could be exported, because storage cannot be read.");
  const backup = { format: FORMAT, version: VERSION, settings: settings.chosen, ...parts };
  return new Blob([JSON.stringify(backup)], { type: "application/json" });
}

/**
 * @param {Database} database
 * @param {Settings} settings
 * @param {Blob} file
 * @returns {Promise<{games: number, results: number, aside: number}>} how many of each were new
 */
export async function importAll(database, settings, file) {
  const backup = await readBackup(file);
  /** @type {Aside[]} */
  const aside = backup.aside.map((item) =>
    item?.kind ? item : { kind: "unknown", value: item, reason: DAMAGED },
  );
  /** @param {"games" | "results"} kind */
  const readable = (kind) =>
    backup[kind].filter((value) => {
      const reason = faultIn(kind, value);
      if (reason) aside.push({ kind, value, reason });
      return !reason;
    });
  const [games, results] = [readable("games"), readable("results")];
  const added = await database.run(async (stores) => ({
    games: await merge(database, stores, "games", games, gamesToKeep),
    results: await merge(database, stores, "results", results, (kept, next) => [
      mergeResults(kept, next),
    ]),
    aside: await mergeAside(stores, aside),
  }));
  if (!added) throw new Refusal("Nothing was imported, because storage is blocked or full.");
  settings.choose({ ...backup.settings, ...settings.chosen });
  return added;
}

/**
 * @template {{id: string}} Value
 * @param {Database} database
 * @param {Stores} stores
 * @param {"games" | "results"} kind
 * @param {Value[]} incoming
 * @param {(kept: Value, next: Value) => Value[]} reconcile what to keep of two with one id
 */
async function merge(database, stores, kind, incoming, reconcile) {
  const known = new Map((await database.readAll(stores, kind)).map((value) => [value.id, value]));
  /** @type {Map<string, Value>} */
  const changed = new Map();
  for (const next of incoming) {
    const kept = known.get(next.id);
    for (const value of kept ? reconcile(kept, next) : [next]) {
      const isOldCopy = value.id !== next.id && known.has(value.id);
      if (value === kept || isOldCopy) continue;
      known.set(value.id, value);
      changed.set(value.id, value);
    }
  }
  await Promise.all(Array.from(changed.values(), (value) => stores.objectStore(kind).put(value)));
  return changed.size;
}

/**
 * A win, or else the later game. If the other went a different way, it stays as a copy.
 * @param {SavedGame} kept
 * @param {SavedGame} next
 */
function gamesToKeep(kept, next) {
  /** @param {SavedGame} game */
  const isWon = (game) => game.status === "won";
  const isBetter = isWon(kept) === isWon(next) ? next.updatedAt > kept.updatedAt : isWon(next);
  const [better, other] = isBetter ? [next, kept] : [kept, next];
  const isBehind = other.record.turns.every((turn, at) => turn === better.record.turns[at]);
  if (isBehind || isWon(better) || !isUnfinished(other)) return [better];
  return [better, { ...other, id: `${other.id}-${other.updatedAt}` }];
}

/**
 * @param {Stores} stores
 * @param {Aside[]} incoming
 */
async function mergeAside(stores, incoming) {
  const aside = stores.objectStore("aside");
  /** @param {Aside} item */
  const text = (item) => JSON.stringify([item.kind, item.value]);
  const fresh = new Map(incoming.map((item) => [text(item), item]));
  for (const item of await aside.getAll()) fresh.delete(text(item));
  await Promise.all(Array.from(fresh.values(), (item) => aside.add(item)));
  return fresh.size;
}
