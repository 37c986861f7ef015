/** One result for each game that was won, given up or left. Statistics come from these alone. */

import { VERSION } from "./formats.js";

/**
 * @typedef {import("../types.js").Result} Result
 * @typedef {import("./database.js").Stores} Stores
 */

/**
 * A win replaces a loss, and then stands. A loss keeps its date, but follows its game.
 * @param {Result | undefined} kept
 * @param {Result} next
 */
export function mergeResults(kept, next) {
  if (!kept || (kept.outcome === "lost" && next.outcome === "won")) return next;
  if (next.outcome === "lost" && kept.outcome === "lost" && next.elapsed > kept.elapsed) {
    return { ...next, endedAt: kept.endedAt };
  }
  return kept.par === null && next.par !== null ? { ...kept, par: next.par } : kept;
}

export class Results {
  #database;

  /** @param {import("./database.js").Database} database */
  constructor(database) {
    this.#database = database;
  }

  /** @returns {Promise<Result[]>} oldest first */
  async all() {
    const all = await this.#database.run((stores) => this.#database.readAll(stores, "results"));
    return (all ?? []).sort((a, b) => a.endedAt - b.endedAt);
  }

  /**
   * @param {string} id
   * @returns {Promise<Result | undefined>}
   */
  get(id) {
    return this.#database.run((stores) => this.#database.read(stores, "results", id));
  }

  /**
   * @param {string} id
   * @param {number} par
   */
  setPar(id, par) {
    return this.#database.run(async (stores) => {
      const kept = await this.#database.read(stores, "results", id);
      if (kept) await stores.objectStore("results").put({ ...kept, par });
    });
  }

  /**
   * Brings the result into line with a game being saved, in the same transaction.
   * @param {Stores} stores
   * @param {import("../types.js").SavedGame} game
   */
  async follow(stores, game) {
    const hasResult = ["won", "left", "ended"].includes(game.status);
    if (!hasResult && game.verdict !== "lost") return;
    const results = stores.objectStore("results");
    const kept = await this.#database.read(stores, "results", game.resultId);
    if (game.verdict === "lost") {
      if (kept?.outcome === "lost") await results.delete(game.resultId);
      return;
    }
    const { variant, cells, deal = null } = game.record;
    const merged = mergeResults(kept, {
      version: VERSION,
      id: game.resultId,
      gameId: game.id,
      variant,
      cells,
      deal,
      outcome: game.status === "won" ? "won" : "lost",
      moves: game.moves,
      par: null,
      elapsed: game.elapsed,
      assisted: game.assisted,
      daily: game.daily,
      endedAt: game.updatedAt,
    });
    if (merged !== kept) await results.put(merged);
  }
}
