/** The game on the table. Every change goes to Python, and comes back as a whole view. */

import { Refusal } from "../shared/refusal.js";
import { Signal } from "../shared/signal.js";
import { AWAY } from "../shared/words.js";
import { isUnfinished } from "../storage/games.js";
import { Clock } from "./clock.js";
import { afterMove } from "./guess.js";
import { factsAfter } from "./progress.js";

/**
 * @typedef {import("../types.js").View} View
 * @typedef {import("../types.js").SavedGame} SavedGame
 * @typedef {import("../storage/stash.js").Request} Request
 */

// A win waits to be stored before it is shown, but not for storage that has hung.
const MOST_WAIT_MS = 1000;

export class Session {
  /** @type {View | undefined} the last that Python confirmed */
  view;
  /** @type {SavedGame | undefined} */
  game;
  clock = new Clock();

  /** @type {Signal<string>} a request is on its way, so the position may be about to change */
  asked = new Signal();
  /** @type {Signal<View>} */
  guessed = new Signal();
  /** @type {Signal<SavedGame>} just before its first view */
  opened = new Signal();
  /** @type {Signal<View>} */
  shown = new Signal();
  /** No request is pending any more. */
  settled = new Signal();
  /** @type {Signal<string>} */
  refused = new Signal();

  #engine;
  #keeper;
  #settings;
  /** @type {Request[]} */
  #pending = [];
  /** @type {Request | undefined} the one whose likely result is on screen */
  #guess;
  #wasShown = false;
  /** @type {Promise<unknown>} */
  #replies = Promise.resolve();

  /**
   * @param {import("../engine/client.js").Engine} engine
   * @param {import("./keeper.js").Keeper} keeper
   * @param {import("../storage/settings.js").Settings} settings
   */
  constructor(engine, keeper, settings) {
    this.#engine = engine;
    this.#keeper = keeper;
    this.#settings = settings;
    addEventListener("pagehide", () => this.#keepUrgently());
    document.addEventListener("visibilitychange", () => document.hidden && this.#keepUrgently());
  }

  /** Unknown while a request is pending. */
  get legal() {
    return this.#pending.length ? undefined : this.view?.legal;
  }

  /**
   * Puts a game on the table. If Python refuses it, this rejects and the table stays as it was.
   * @param {SavedGame} game
   */
  async open(game) {
    const outcome = await this.#send({ op: "load", details: { record: game.record } }, game);
    if (outcome instanceof Refusal) throw outcome;
  }

  /**
   * As `open`, for the first game, but playable at once from a stored view.
   * @param {SavedGame} game
   * @param {View} view
   */
  async openAhead(game, view) {
    const loading = this.#engine.call("load", { record: game.record });
    this.#take(game);
    this.view = view;
    this.shown.emit(view);
    this.settled.emit();
    try {
      await loading;
    } catch (error) {
      this.game = this.view = undefined;
      throw error;
    }
    this.note({});
  }

  /**
   * @param {string} card
   * @param {string} target a pile, or `AWAY`
   */
  move(card, target) {
    const { legal } = this;
    const likely =
      target === AWAY ? legal?.away[card] : legal?.targets[card]?.find((to) => to === target);
    return this.#play("move", { card, target }, card, likely);
  }

  /**
   * @param {string} source
   * @param {string} target
   */
  moveFrom(source, target) {
    const { legal } = this;
    const pile = this.view?.piles[source] ?? [];
    const fitting = pile.find((card) => legal?.targets[card]?.includes(target));
    const card = target === AWAY ? pile.at(-1) : fitting;
    return legal && card ? this.move(card, target) : this.#play("move", { source, target });
  }

  /** @param {string} card */
  tap(card) {
    return this.#play("tap", { card }, card, this.legal?.tap[card]);
  }

  /**
   * @param {string} op
   * @param {object} [details]
   * @returns {Promise<boolean>} whether it was done; if not, `refused` has said why
   */
  async request(op, details = {}) {
    // Input aimed at a table that is being replaced must not land on the next one.
    if (!this.game || this.#pending.some((request) => request.op === "load")) return false;
    const outcome = await this.#send({ op, details });
    if (outcome instanceof Refusal) this.refused.emit(outcome.message);
    return !(outcome instanceof Refusal);
  }

  /**
   * Records a fact about the game, and saves it.
   * @param {Partial<SavedGame>} facts
   */
  note(facts) {
    const { game } = this;
    if (!game) return undefined;
    Object.assign(game, facts, { elapsed: this.clock.elapsed });
    this.clock.set(game.elapsed, isUnfinished(game));
    return this.#keeper.keep(game);
  }

  markAssisted() {
    if (this.game?.status !== "won" && !this.game?.assisted) this.note({ assisted: true });
  }

  /**
   * @param {string} op
   * @param {object} details
   * @param {string} [card]
   * @param {string} [likelyTarget]
   */
  #play(op, details, card, likelyTarget) {
    const done = this.request(op, { ...details, autoplay: this.#settings.values.autoplay });
    if (this.view && card && likelyTarget) {
      this.#guess = this.#pending.at(-1);
      this.guessed.emit(afterMove(this.view, card, likelyTarget));
    }
    return done;
  }

  /**
   * @param {Request} request
   * @param {SavedGame} [arriving]
   */
  #send(request, arriving) {
    const { game } = this;
    this.#pending.push(request);
    this.asked.emit(request.op);
    /** @type {Promise<View | Refusal>} */
    const reply = this.#engine.call(request.op, request.details).catch((refusal) => refusal);
    const handled = this.#replies.then(async () => {
      const outcome = await reply;
      const isRefused = outcome instanceof Refusal;
      const isCurrent = arriving || game === this.game;
      if (!isRefused && isCurrent) await this.#accept(request, outcome, arriving);
      this.#pending = this.#pending.filter((other) => other !== request);
      if (isCurrent && !isRefused) this.shown.emit(outcome);
      else if (this.#guess === request && this.view) this.guessed.emit({ ...this.view, steps: [] });
      if (!this.#pending.length) this.settled.emit();
      return outcome;
    });
    this.#replies = handled.catch(() => {});
    return handled;
  }

  /**
   * @param {Request} request
   * @param {View} view
   * @param {SavedGame} [arriving]
   */
  async #accept(request, view, arriving) {
    if (arriving) this.#take(arriving);
    const game = /** @type {SavedGame} */ (this.game);
    this.view = view;
    request.op = ""; // still pending, but no longer one for a stash to repeat
    this.#wasShown = view.cause === "line" || (this.#wasShown && !arriving);
    const saving = this.note(factsAfter(game, view, this.#wasShown));
    if (view.status === "won") {
      await Promise.race([saving, new Promise((resolve) => setTimeout(resolve, MOST_WAIT_MS))]);
    }
  }

  /** @param {SavedGame} game */
  #take(game) {
    const before = this.game;
    if (before) this.note({});
    this.game = game;
    this.clock.set(game.elapsed, isUnfinished(game));
    this.#keeper.take(game);
    if (before && before.id !== game.id) this.#keeper.leave(before);
    this.opened.emit(game);
  }

  #keepUrgently() {
    if (!this.game) return;
    this.game.elapsed = this.clock.elapsed;
    const pending = this.#pending.filter(({ op }) => op && op !== "load");
    this.#keeper.keepUrgently(this.game, pending);
  }
}
