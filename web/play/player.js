/** Steps through the turns that lie ahead: a solution, a shared game, or a replay. */

import { byId, setAttributes } from "../shared/dom.js";

const TURN_MS = 1100; // at normal speed

export class Player {
  #session;
  #onClosed;
  #bar = byId("player");
  #toggle = byId("player-toggle");
  #speed = byId("player-speed", HTMLSelectElement);
  #isPlaying = false;
  #timer = 0;

  /**
   * @param {import("./session.js").Session} session
   * @param {() => void} onClosed when the bar goes with the focus in it
   */
  constructor(session, onClosed) {
    this.#session = session;
    this.#onClosed = onClosed;
    this.#toggle.addEventListener("click", () => this.#setPlaying(!this.#isPlaying));
    this.#speed.addEventListener("change", () => this.#setPlaying(this.#isPlaying));
    byId("player-back").addEventListener("click", () => this.#step("undo"));
    byId("player-forward").addEventListener("click", () => this.#step("redo"));
    byId("player-close").addEventListener("click", () => this.close());
    // Touching a card is the start of taking over, and the table must hold still for it.
    byId("table").addEventListener("pointerdown", () => this.#setPlaying(false));
    document.addEventListener("visibilitychange", () => this.#setPlaying(false));
    session.asked.listen((op) => op !== "redo" && this.#setPlaying(false));
    session.shown.listen((view) => this.#follow(view));
  }

  /** @param {boolean} isPlaying */
  open(isPlaying) {
    this.#bar.hidden = false;
    if (this.#session.view) this.#showPlace(this.#session.view);
    this.#setPlaying(isPlaying);
    if (isPlaying) this.#toggle.focus();
  }

  close() {
    const hadFocus = this.#bar.contains(document.activeElement);
    this.#setPlaying(false);
    this.#bar.hidden = true;
    if (hadFocus) this.#onClosed();
  }

  /** @param {import("../types.js").View} view */
  #follow(view) {
    const { cursor, turns } = view.record;
    if (view.cause === "load" && this.#session.game?.status === "fresh" && cursor < turns.length) {
      this.open(false);
    } else if (["load", "move", "restart"].includes(view.cause) || view.status === "won") {
      this.close();
    } else if (!this.#bar.hidden) {
      this.#showPlace(view);
      this.#setPlaying(this.#isPlaying);
    }
  }

  /** @param {import("../types.js").View} view */
  #showPlace({ record: { cursor, turns } }) {
    byId("player-place").textContent = `${cursor} of ${turns.length}`;
  }

  /** @param {string} op */
  #step(op) {
    this.#setPlaying(false);
    this.#session.request(op);
  }

  /** @param {boolean} isWanted */
  #setPlaying(isWanted) {
    const record = this.#session.view?.record;
    this.#isPlaying = isWanted && Boolean(record && record.cursor < record.turns.length);
    setAttributes(this.#toggle, { "aria-label": this.#isPlaying ? "Pause" : "Play" });
    this.#toggle
      .querySelector("use")
      ?.setAttribute("href", this.#isPlaying ? "#icon-pause" : "#icon-play");
    clearTimeout(this.#timer);
    if (this.#isPlaying) {
      this.#timer = setTimeout(
        () => this.#session.request("redo"),
        TURN_MS / Number(this.#speed.value),
      );
    }
  }
}
