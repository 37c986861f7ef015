/** Reviews the game on the table. Asking before the game is won gives it up. */

import { PRIORITY } from "../engine/client.js";
import { byId } from "../shared/dom.js";
import { isUnfinished } from "../storage/games.js";
import { ReviewPanel } from "../ui/review.js";

export class Reviewer {
  #parts;
  #onClosed;
  #panel = new ReviewPanel((point, turn) => this.#show(point, turn));
  /** @type {{stop: AbortController, end: number} | undefined} */
  #open;

  /**
   * @param {import("./parts.js").Parts} parts
   * @param {() => void} onClosed when the panel goes with the focus in it
   */
  constructor(parts, onClosed) {
    this.#parts = parts;
    this.#onClosed = onClosed;
    byId("review-play-on").addEventListener("click", () => this.#close());
    byId("review-close").addEventListener("click", () => this.leave());
    parts.session.shown.listen(({ cause, record }) => {
      if (["undo", "redo", "seek"].includes(cause)) this.#panel.showCursor(record.cursor);
      else this.#close();
    });
  }

  async review() {
    const { engine, session, notices } = this.#parts;
    const { game, view } = session;
    if (!game || !view || this.#open) return;
    session.markAssisted();
    if (isUnfinished(game)) session.note({ status: "ended", updatedAt: Date.now() });
    notices.clear("stuck");
    const stop = new AbortController();
    this.#open = { stop, end: view.record.cursor };
    this.#panel.open();
    this.#panel.showCursor(view.record.cursor);
    const isWon = view.status === "won";
    const review = await engine.ask(
      "review",
      {},
      {
        priority: PRIORITY.light,
        signal: stop.signal,
        onProgress: (soFar) => this.#panel.show(soFar, { isWon, isDone: false }),
      },
    );
    if (review) this.#panel.show(review, { isWon, isDone: true });
  }

  /**
   * Closes the review, and goes back to where the game ended.
   * @returns {boolean} whether it was open
   */
  leave() {
    const { session } = this.#parts;
    const cursor = this.#open?.end;
    this.#close();
    if (cursor === undefined) return false;
    if (cursor !== session.view?.record.cursor) session.request("seek", { cursor });
    return true;
  }

  /**
   * @param {import("../types.js").ReviewPoint} point
   * @param {import("../types.js").CostlyTurn} [turn]
   */
  async #show({ cursor }, turn) {
    const { session, table } = this.#parts;
    if ((await session.request("seek", { cursor })) && session.legal) table.pointOut(turn?.better);
  }

  #close() {
    if (!this.#open) return;
    this.#open.stop.abort();
    this.#open = undefined;
    if (this.#panel.close()) this.#onClosed();
  }
}
