/** Saved games. A save never replaces what another tab has written: it becomes a copy instead. */

import { VERSION } from "./formats.js";

/**
 * @typedef {import("../types.js").SavedGame} SavedGame
 * @typedef {import("./database.js").Stores} Stores
 */

const UNFINISHED = ["playing", "left"];

const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");

/**
 * What tells two states of one game apart.
 * @param {Pick<SavedGame, "record">} game
 */
export const progressOf = ({ record }) => `${record.cursor}|${record.turns}`;

/**
 * Won or given up, and not taken up again since.
 * @param {SavedGame} game
 */
export const isOver = ({ status, ending, record }) =>
  ["won", "ended"].includes(status) &&
  progressOf({ record: ending ?? record }) === progressOf({ record });

/** @param {SavedGame} game */
export const isUnfinished = (game) => UNFINISHED.includes(game.status);

/**
 * @param {import("../types.js").Opening} opening
 * @returns {SavedGame}
 */
export function freshGame({ record, address }) {
  const id = newId();
  return {
    version: VERSION,
    id,
    resultId: id,
    address,
    record,
    ending: null,
    status: "fresh",
    moves: 0,
    elapsed: 0,
    // Whoever takes over a line that came with the game has seen some of it.
    assisted: record.turns.length > 0,
    daily: null,
    verdict: "unknown",
    updatedAt: Date.now(),
  };
}

export class Games {
  #database;
  #results;

  /**
   * @param {import("./database.js").Database} database
   * @param {import("./results.js").Results} results
   */
  constructor(database, results) {
    this.#database = database;
    this.#results = results;
  }

  /**
   * @param {string} id
   * @returns {Promise<SavedGame | undefined>}
   */
  get(id) {
    return this.#database.run((stores) => this.#database.read(stores, "games", id));
  }

  /** @returns {Promise<SavedGame | undefined>} the game most lately on any tab's table */
  last() {
    return this.#database.run(async (stores) => {
      const id = await stores.objectStore("meta").get("last");
      return typeof id === "string" ? this.#database.read(stores, "games", id) : undefined;
    });
  }

  /** @returns {Promise<SavedGame[]>} newest first */
  async unfinished() {
    const found = await this.#database.run(async (stores) => {
      const byStatus = stores.objectStore("games").index("status");
      const stored = (
        await Promise.all(UNFINISHED.map((status) => byStatus.getAll(status)))
      ).flat();
      return Promise.all(stored.map((game) => this.#database.read(stores, "games", game.id, game)));
    });
    return (found ?? []).filter(Boolean).sort((a, b) => b.updatedAt - a.updatedAt);
  }

  /**
   * Saves a game with its result.
   * @param {SavedGame} game
   * @param {string[]} seen the progress that this tab last read, then any that it has written since
   * @param {boolean} isOnTable
   * @returns {Promise<{id: string, isWritten: boolean} | undefined>} `undefined` if storage failed
   */
  async save(game, seen, isOnTable) {
    const saved = await this.#database.run(async (stores) => {
      /** @type {SavedGame | undefined} */
      const stored = await this.#database.read(stores, "games", game.id);
      const progress = progressOf(game);
      let next = game;
      if (stored && ![...seen, progress].includes(progressOf(stored))) {
        if (progress === seen[0]) return { id: game.id, isWritten: false };
        next = { ...game, id: newId() };
      } else if (stored) {
        next = withFactsFrom(stored, game);
      }
      if (isOnTable) await stores.objectStore("meta").put(next.id, "last");
      await this.#put(stores, next);
      return { id: next.id, isWritten: true };
    });
    if (saved?.isWritten) this.#database.trouble.emit(undefined);
    return saved;
  }

  /**
   * Changes a stored game that is not on the table.
   * @param {string} id
   * @param {(game: SavedGame) => SavedGame | undefined} change `undefined` removes it
   * @returns {Promise<SavedGame | undefined>}
   */
  update(id, change) {
    return this.#database.run(async (stores) => {
      const stored = await this.#database.read(stores, "games", id);
      const next = stored && change(stored);
      await (next ? this.#put(stores, next) : stores.objectStore("games").delete(id));
      return next;
    });
  }

  /**
   * For a game whose turns Python has refused.
   * @param {SavedGame} game
   * @param {string} reason
   */
  setAside(game, reason) {
    return this.#database.run(async (stores) => {
      await this.#database.keepAside(stores, { kind: "games", value: game, reason });
      await stores.objectStore("games").delete(game.id);
    });
  }

  /**
   * @param {Stores} stores
   * @param {SavedGame} game
   */
  async #put(stores, game) {
    await stores.objectStore("games").put(game);
    await this.#results.follow(stores, game);
  }
}

/**
 * Another tab may have used a hint, or spent time, without making a move.
 * @param {SavedGame} stored
 * @param {SavedGame} game
 */
const withFactsFrom = (stored, game) => ({
  ...game,
  assisted: game.assisted || stored.assisted,
  elapsed: Math.max(game.elapsed, stored.elapsed),
});
