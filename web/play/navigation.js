/** Which game is on the table, and the address and history that name it. */

import { reasonFor } from "../shared/refusal.js";
import { Signal } from "../shared/signal.js";
import { DAMAGED, NEWER } from "../storage/formats.js";
import { freshGame, isOver } from "../storage/games.js";
import { snapshotOf } from "../storage/snapshot.js";
import { fileStashes } from "../storage/stash.js";

/**
 * @typedef {import("../types.js").SavedGame} SavedGame
 * @typedef {import("../types.js").Opening} Opening
 * @typedef {import("../types.js").Rules} Rules
 */

const PARAMETERS = ["deal", "game", "board", "moves", "variant", "cells", "limit"];

export class Navigation {
  /** @type {Signal<string>} what is wrong with the address */
  misled = new Signal();
  /** @type {Signal<Rules | undefined>} the address names no game, so one must be dealt */
  needsDeal = new Signal();

  #engine;
  #session;
  #games;
  #keeper;
  #visit = 0;
  /** @type {SavedGame | undefined} */
  #wanted;
  #isAdrift = true; // the address in the bar is not yet that of a game

  /**
   * @param {import("../engine/client.js").Engine} engine
   * @param {import("./session.js").Session} session
   * @param {import("../storage/games.js").Games} games
   * @param {import("./keeper.js").Keeper} keeper
   */
  constructor(engine, session, games, keeper) {
    this.#engine = engine;
    this.#session = session;
    this.#games = games;
    this.#keeper = keeper;
    session.opened.listen((game) => {
      if (game !== this.#wanted) return; // Back or Forward has been pressed again since
      const isNewEntry = !this.#isAdrift && history.state?.id !== game.id;
      this.#isAdrift = false;
      if (isNewEntry) history.pushState({ id: game.id }, "", game.address);
      else this.#writeAddress();
    });
    session.shown.listen(() => this.#writeAddress());
    keeper.copied.listen(() => this.#writeAddress());
    addEventListener("popstate", () => {
      const isSameGame = !this.#isAdrift && location.search === session.game?.address;
      if (!isSameGame || (history.state && history.state.id !== session.game?.id)) this.#follow();
    });
  }

  /** Opens what the address names, when the page loads. */
  async start() {
    const filed = await fileStashes(this.#games);
    const stashed = filed.get(history.state?.id);
    if (stashed) history.replaceState({ id: stashed.id }, "");
    const last = await this.#games.last();
    const unplayed = new Map(Array.from(filed.values(), ({ id, pending }) => [id, pending]));
    let isFirst = true;
    this.#session.opened.listen((game) => {
      if (isFirst && last && last.id !== game.id) this.#keeper.leave(last);
      isFirst = false;
      const pending = unplayed.get(game.id) ?? [];
      unplayed.delete(game.id);
      setTimeout(() => pending.map(({ op, details }) => this.#session.request(op, details)));
    });
    await this.#follow();
  }

  /** From a bad address: back to the game that was being played, or on to a new one. */
  playOn() {
    history.replaceState(null, "", this.#session.game?.address ?? location.pathname);
    return this.#follow();
  }

  /**
   * Opens a deal or board, or goes back to the unfinished game of it.
   * @param {Opening} opening
   * @param {Partial<SavedGame>} [facts]
   */
  async open(opening, facts = {}) {
    const visit = ++this.#visit;
    const unfinished = opening.record.turns.length
      ? undefined
      : await this.#unfinishedAt(opening.address);
    if (visit !== this.#visit) return;
    if (unfinished && (await this.resume({ ...unfinished, ...facts }))) return;
    this.#wanted = { ...freshGame(opening), ...facts };
    await this.#session.open(this.#wanted);
  }

  /**
   * @param {SavedGame} game
   * @returns {Promise<boolean>} false if it was damaged, and has been set aside
   */
  async resume(game) {
    this.#wanted = game;
    const view = this.#session.game ? undefined : snapshotOf(BUILD.worker, game.record);
    try {
      await (view ? this.#session.openAhead(game, view) : this.#session.open(game));
      return true;
    } catch (error) {
      await this.#games.setAside(game, reasonFor(error).includes("newer") ? NEWER : DAMAGED);
      return false;
    }
  }

  async #follow() {
    const visit = ++this.#visit;
    this.#isAdrift = true;
    this.#wanted = undefined;
    const saved = await this.#savedAtAddress();
    if (visit !== this.#visit || (saved && (await this.resume(saved)))) return;
    if (visit !== this.#visit) return;
    this.#isAdrift = true;
    try {
      const named = await this.#engine.call("readAddress", { query: location.search });
      if (visit !== this.#visit) return;
      if (named.record) await this.open(named);
      else this.needsDeal.emit(isBare() ? (await this.#games.last())?.record : named.rules);
    } catch (error) {
      this.misled.emit(reasonFor(error));
    }
  }

  /** The saved game that the address stands for, found without Python. */
  async #savedAtAddress() {
    await this.#keeper.written;
    const id = history.state?.id;
    const own = typeof id === "string" ? await this.#games.get(id) : undefined;
    if (own?.address === location.search) return own;
    const last = await this.#games.last();
    if (isBare()) return last && !isOver(last) ? last : undefined;
    return this.#unfinishedAt(location.search);
  }

  /** @param {string} address */
  async #unfinishedAt(address) {
    await this.#keeper.written;
    const { game } = this.#session;
    if (game?.address === address && game.status === "playing") {
      return { ...game, elapsed: this.#session.clock.elapsed };
    }
    return (await this.#games.unfinished()).find((each) => each.address === address);
  }

  #writeAddress() {
    const { game } = this.#session;
    if (!game || this.#isAdrift) return;
    if (history.state?.id !== game.id || location.search !== game.address) {
      history.replaceState({ id: game.id }, "", game.address);
    }
  }
}

function isBare() {
  const given = new URLSearchParams(location.search);
  return !PARAMETERS.some((name) => given.has(name));
}
