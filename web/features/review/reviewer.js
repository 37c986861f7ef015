/** Reviews a game or a line. Asking about the game in play gives it up. */

import { PRIORITY } from "../../engine/client.js";
import { byId } from "../../shared/dom.js";
import { ReviewPanel } from "./panel.js";

/** @typedef {import("../../engine/protocol.js").GameRecord} GameRecord */

export class Reviewer {
  #engine;
  #session;
  #board;
  #focusTable;
  #panel = new ReviewPanel((point, turn) => this.#show(point, turn));
  /** @type {{stop: AbortController, from?: import("../../game/session.js").Line} | undefined} */
  #open;

  /**
   * @param {object} needs
   * @param {import("../../engine/client.js").Engine} needs.engine
   * @param {import("../../game/session.js").Session} needs.session
   * @param {import("../../board/board.js").Board} needs.board
   * @param {() => void} needs.focusTable
   */
  constructor({ engine, session, board, focusTable }) {
    this.#engine = engine;
    this.#session = session;
    this.#board = board;
    this.#focusTable = focusTable;
    byId("review-play-on").addEventListener("click", () => session.takeOver());
    byId("review-close").addEventListener("click", () => this.leave());
    session.shown.listen(({ record }) => {
      if (session.mode === "review") this.#panel.showCursor(record.cursor);
      else this.#close();
    });
  }

  /** The game as far as it has gone, or the whole of a line being watched. */
  async reviewTable() {
    const session = this.#session;
    const view = await session.settledView();
    if (!view || this.#open) return;
    const { record } = view;
    if (!session.line) session.tell({ type: "gaveUp" });
    await this.review(session.line ? { ...record, cursor: record.turns.length } : record);
  }

  /** @param {GameRecord} record of the deal on the table */
  async review(record) {
    const session = this.#session;
    const from = session.line && session.view && { ...session.line, record: session.view.record };
    if (!(await session.watch({ ...from, mode: "review", record }))) return;
    session.tell({ type: "helped" });
    this.#open?.stop.abort();
    const stop = new AbortController();
    this.#open = { stop, from };
    this.#panel.open();
    const state = { isWon: session.view?.status === "won", isOwn: session.isOwnLine };
    const review = await this.#engine.ask(
      "review",
      { record },
      {
        priority: PRIORITY.light,
        signal: stop.signal,
        onProgress: (soFar) => this.#panel.show(soFar, { ...state, isDone: false }),
      },
    );
    if (review) this.#panel.show(review, { ...state, isDone: true });
  }

  /**
   * Goes back to the table as it was before the review.
   * @returns {boolean} whether one was open
   */
  leave() {
    if (this.#open) this.#session.watch(this.#open.from);
    return Boolean(this.#open);
  }

  /**
   * @param {import("../../engine/protocol.js").ReviewPoint} point
   * @param {import("../../engine/protocol.js").CostlyTurn} [turn]
   */
  async #show({ cursor }, turn) {
    const isThere = (await this.#session.request("seek", { cursor })) && this.#session.legal;
    if (isThere) this.#board.pointOut(turn?.better);
  }

  #close() {
    if (!this.#open) return;
    this.#open.stop.abort();
    this.#open = undefined;
    if (this.#panel.close()) this.#focusTable();
  }
}
