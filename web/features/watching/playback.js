/** The bar that steps through a line being watched: a solution, a shared game, or a replay. */

import { t } from "../../messages/messages.js";
import { byId, setAttributes } from "../../shared/dom.js";
import { dialogOpened } from "../../ui/dialogs.js";

const TURN_MS = 1100; // at normal speed

export class Playback {
  #session;
  #focusTable;
  #bar = byId("player");
  #toggle = byId("player-toggle");
  #speed = byId("player-speed", HTMLSelectElement);
  #isPlaying = false;
  #timer = 0;

  /**
   * @param {object} needs
   * @param {import("../../game/session.js").Session} needs.session
   * @param {() => void} needs.focusTable
   */
  constructor({ session, focusTable }) {
    this.#session = session;
    this.#focusTable = focusTable;
    const pause = () => this.#setPlaying(false);
    this.#toggle.addEventListener("click", () => this.#setPlaying(!this.#isPlaying));
    this.#speed.addEventListener("change", () => this.#setPlaying(this.#isPlaying));
    byId("player-back").addEventListener("click", () => this.#step("undo"));
    byId("player-forward").addEventListener("click", () => this.#step("redo"));
    byId("player-close").addEventListener("click", () => {
      pause();
      session.takeOver();
    });
    // Touching a card is the start of taking over, and the table must hold still for it.
    byId("table").addEventListener("pointerdown", pause);
    document.addEventListener("visibilitychange", pause);
    dialogOpened.listen(pause);
    session.asked.listen((op) => op !== "redo" && pause());
    session.shown.listen((view) => this.#follow(view));
  }

  play() {
    this.#setPlaying(!document.querySelector("dialog[open]"));
    this.#toggle.focus();
  }

  /** @param {import("../../engine/protocol.js").View} view */
  #follow({ status, record: { cursor, turns } }) {
    const hadFocus = this.#bar.contains(document.activeElement);
    this.#bar.hidden = this.#session.mode !== "watching" || status === "won";
    if (this.#bar.hidden && hadFocus) this.#focusTable();
    byId("player-place").textContent = t("playback-place", { cursor, turns: turns.length });
    this.#setPlaying(this.#isPlaying);
  }

  /** @param {"undo" | "redo"} op */
  #step(op) {
    this.#setPlaying(false);
    this.#session.request(op, {});
  }

  /** @param {boolean} isWanted */
  #setPlaying(isWanted) {
    const record = this.#session.view?.record;
    const hasMore = record !== undefined && record.cursor < record.turns.length;
    const isPlaying = isWanted && hasMore && !this.#bar.hidden;
    this.#isPlaying = isPlaying;
    setAttributes(this.#toggle, { "aria-label": t("playback-toggle", { isPlaying }) });
    this.#toggle
      .querySelector("use")
      ?.setAttribute("href", isPlaying ? "#icon-pause" : "#icon-play");
    clearTimeout(this.#timer);
    if (!isPlaying) return;
    const wait = TURN_MS / Number(this.#speed.value);
    this.#timer = setTimeout(() => this.#session.request("redo", {}), wait);
  }
}
