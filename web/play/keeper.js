/** Saves this tab's games, in the order that they changed. */

import { Signal } from "../shared/signal.js";
import { progressOf } from "../storage/games.js";
import { clearStash, leaveStash } from "../storage/stash.js";
import { holdGame, isOnSomeTable } from "../storage/tabs.js";

/** @typedef {import("../types.js").SavedGame} SavedGame */

export class Keeper {
  /** Another tab had played on in this game, so this one's is now a copy. */
  copied = new Signal();
  /** @type {Signal<SavedGame>} a game that has been left, or given up, for a loss */
  lost = new Signal();

  #games;
  /** @type {SavedGame | undefined} */
  #onTable;
  /** @type {Promise<unknown>} */
  #writing = Promise.resolve();
  /** @type {WeakMap<SavedGame, string[]>} the progress last stored, then any on its way there */
  #seen = new WeakMap();

  /** @param {import("../storage/games.js").Games} games */
  constructor(games) {
    this.#games = games;
  }

  /** Resolves when everything asked for so far is stored, or has failed to be. */
  get written() {
    return this.#writing;
  }

  /** @param {SavedGame} game newly on the table, as it is in storage */
  take(game) {
    this.#onTable = game;
    this.#seen.set(game, [progressOf(game)]);
    holdGame(game.id);
  }

  /**
   * @param {SavedGame} game
   * @returns {Promise<boolean>} false if storage failed
   */
  keep(game) {
    const state = { ...game };
    const seen = this.#seen.get(game) ?? [];
    seen.push(progressOf(state));
    return this.#inTurn(async () => {
      const saved = await this.#games.save({ ...state, id: game.id }, seen.slice(0, 1), true);
      seen.splice(saved?.isWritten ? 0 : 1, 1);
      if (!saved) return false;
      if (seen.length === 1 && !document.hidden) clearStash(game.id);
      if (saved.id !== game.id) {
        game.id = saved.id;
        if (game === this.#onTable) holdGame(game.id);
        this.copied.emit();
      }
      return true;
    });
  }

  /**
   * For a page that may be about to close.
   * @param {SavedGame} game
   * @param {import("../storage/stash.js").Request[]} pending
   */
  async keepUrgently(game, pending) {
    leaveStash({ game, seen: this.#seen.get(game) ?? [], pending });
    const { id } = game;
    if ((await this.keep(game)) && !pending.length) clearStash(id);
  }

  /**
   * A game that was played counts as lost until it is won; one that was not is forgotten.
   * @param {{id: string}} game
   */
  leave(game) {
    return this.#inTurn(async () => {
      if (await isOnSomeTable(game.id)) return;
      const left = await this.#games.update(game.id, (stored) => {
        if (stored.status === "fresh") return undefined;
        if (stored.status !== "playing") return stored;
        return { ...stored, status: "left", updatedAt: Date.now() };
      });
      if (left && left.status !== "won") this.lost.emit(left);
    });
  }

  /**
   * @template Value
   * @param {() => Promise<Value>} write
   */
  #inTurn(write) {
    const written = this.#writing.then(write);
    this.#writing = written.catch(() => {});
    return written;
  }
}
