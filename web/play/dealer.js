/** New game: asks Python for a deal that it has won, and keeps the next one ready. */

import { PRIORITY } from "../engine/client.js";
import { reasonFor } from "../shared/refusal.js";
import { Signal } from "../shared/signal.js";
import { counted, grouped } from "../shared/words.js";

/** @typedef {import("../types.js").Rules} Rules */

/** The game of a first visit and of the daily deal, and the one whose deals are graded. */
export const STANDARD = { variant: "freecell", cells: 4 };
const QUIET_MS = 250; // most searches end before they are worth mentioning

export class Dealer {
  /** A search has ended with no deal: cancelled, or in vain. */
  gaveUp = new Signal();

  #engine;
  #session;
  #navigation;
  #settings;
  #notices;
  /** @type {{order: string, number?: number | null, stop: AbortController} | undefined} */
  #next;
  /** @type {AbortController | undefined} */
  #search;

  /** @param {Pick<import("./parts.js").Parts, "engine" | "session" | "navigation" | "settings" | "notices">} parts */
  constructor({ engine, session, navigation, settings, notices }) {
    this.#engine = engine;
    this.#session = session;
    this.#navigation = navigation;
    this.#settings = settings;
    this.#notices = notices;
    session.opened.listen(() => notices.dismiss("dealer"));
    session.opened.listen(() => this.#search?.abort());
    session.settled.listen(() => this.#prepare());
    navigation.needsDeal.listen((rules) => this.deal(rules && this.#asAddressed(rules)));
  }

  /** The table's rules, with the run limit that the player has chosen. */
  get rules() {
    return this.#withLimit(
      this.#session.view?.rules ?? { ...STANDARD, limit: this.#settings.values.limit },
    );
  }

  /** @param {Rules} [rules] */
  async deal(rules = this.rules) {
    this.#search?.abort();
    const stop = new AbortController();
    this.#search = stop;
    const order = this.#order(rules);
    const ready = this.#next?.order === JSON.stringify(order) ? this.#next.number : undefined;
    this.#next?.stop.abort();
    this.#next = undefined;
    try {
      const number = ready ?? (await this.#find(order, stop));
      if (number) return await this.open(rules, String(number), { verdict: "winnable" });
      if (number === null) {
        const text = `No deal that the solver can win with ${counted(rules.cells, "cell")} turned up. Try again, or play with more cells.`;
        const actions = [{ label: "Try again", run: () => this.deal(rules) }];
        this.#notices.show("dealer", { text, actions });
      }
    } catch (error) {
      const run = () => {
        this.#settings.choose({ difficulty: "any" });
        return this.deal(rules);
      };
      const actions = [{ label: "Deal any difficulty", run }];
      this.#notices.show("dealer", { text: reasonFor(error), actions });
    }
    if (this.#search === stop) this.gaveUp.emit();
  }

  /**
   * A deal by its number, winnable or not. Rejects with a `Refusal` if there is no such deal.
   * @param {Rules} rules
   * @param {string} number as typed
   * @param {Partial<import("../types.js").SavedGame>} [facts]
   */
  async open({ variant, cells, limit }, number, facts) {
    const opening = await this.#engine.call("readChoice", { variant, cells, limit, number });
    await this.#navigation.open(opening, facts);
  }

  /**
   * An address's own limit stands; the last game's gives way to the setting.
   * @param {Rules} rules
   */
  #asAddressed(rules) {
    return new URLSearchParams(location.search).has("limit") ? rules : this.#withLimit(rules);
  }

  /** @param {Rules} rules */
  #withLimit({ variant, cells, limit }) {
    const isChosen = "limit" in this.#settings.chosen;
    return { variant, cells, limit: isChosen ? this.#settings.values.limit : limit };
  }

  /** @param {Rules} rules */
  #order({ variant, cells, limit }) {
    const { difficulty } = this.#settings.values;
    const isGraded = difficulty !== "any" && variant === STANDARD.variant;
    return { variant, cells, limit, difficulty: isGraded ? difficulty : null };
  }

  /**
   * @param {object} order
   * @param {Parameters<import("../engine/client.js").Engine["ask"]>[2]} options
   * @returns {Promise<number | null | undefined>}
   */
  #ask(order, options) {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    return this.#engine.ask("newDeal", { ...order, seed }, options);
  }

  /**
   * @param {object} order
   * @param {AbortController} stop
   */
  async #find(order, stop) {
    const start = performance.now();
    const actions = [{ label: "Cancel", run: () => stop.abort() }];
    /** @param {number} tries */
    const onProgress = (tries) => {
      if (performance.now() - start < QUIET_MS) return;
      const detail = `${grouped(tries)} tried`;
      const text = "Looking for a deal that can be won.";
      this.#notices.show("dealer", { text, detail, actions, onDismiss: () => stop.abort() });
    };
    this.#notices.clear("dealer");
    try {
      return await this.#ask(order, { priority: PRIORITY.asked, signal: stop.signal, onProgress });
    } finally {
      this.#notices.clear("dealer");
    }
  }

  async #prepare() {
    const order = this.#order(this.rules);
    if (this.#next?.order === JSON.stringify(order)) return;
    this.#next?.stop.abort();
    const next = { order: JSON.stringify(order), stop: new AbortController() };
    this.#next = next;
    const options = { priority: PRIORITY.spare, signal: next.stop.signal };
    // A refusal is for the player to hear only on asking.
    Object.assign(next, { number: await this.#ask(order, options).catch(() => null) });
  }
}
