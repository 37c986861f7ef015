/** Hints, verdicts and the way back. Each is about one position, and goes when that does. */

import { PRIORITY } from "../engine/client.js";
import { counted } from "../shared/words.js";
import { showLight } from "../ui/status.js";

/**
 * @typedef {import("../types.js").Hint} Hint
 * @typedef {import("../types.js").Standing} Standing
 */

const QUIET_MS = 300; // most answers come before a progress bar would be worth showing
const STEPS = { aim: 1, move: 2, play: 3 };

export class Coach {
  #parts;
  #position = new AbortController();
  #question = new AbortController();
  #hintPresses = 0;
  #isSlow = false;
  /** @type {string | undefined} */
  #lastLight;

  /** @param {import("./parts.js").Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    parts.session.asked.listen(() => this.#forget());
    parts.session.settled.listen(() => this.#lookAhead());
    parts.settings.changed.listen(() => this.#light());
  }

  /**
   * Each press goes a step further: the aim, the move, and then playing it.
   * @param {boolean} [longer]
   */
  async hint(longer = false) {
    const { session, table } = this.#parts;
    // An impatient press must not skip a step that has yet to be shown.
    const presses = this.#isSlow && this.#hintPresses ? this.#hintPresses : ++this.#hintPresses;
    const move = await this.#winningMove(longer, () => this.hint(true));
    if (!move) return;
    if (presses >= STEPS.play) return session.move(move.cards[0], move.to);
    const isAim = presses === STEPS.aim;
    table.pointOut(isAim ? undefined : move);
    this.#tell({
      text: isAim ? move.aim : `Move ${move.words}.`,
      actions: [{ label: isAim ? "Show the move" : "Play it", run: () => this.hint() }],
    });
  }

  /** @param {boolean} [longer] */
  async verdict(longer = false) {
    /** @type {Standing | undefined} */
    const standing = await this.#ask("verdict", { longer });
    if (standing?.verdict === "winnable") {
      this.#tell({ text: "Yes: this game can still be won.", tone: "good" });
    } else if (standing) {
      this.#tellNoWin(standing, () => this.verdict(true));
    }
  }

  async takeBack() {
    const { session, table } = this.#parts;
    const way = await this.#ask("wayBack", {});
    if (!way) return;
    if (way.cursor === null) {
      const text =
        way.dealVerdict === "lost"
          ? "This game could not be won from the start, so no move of yours lost it."
          : "The solver has found no win from any position of this game, nor proved that there is none.";
      return this.#tell({ text });
    }
    const turns = (session.view?.record.cursor ?? 0) - way.cursor;
    if (!turns) return this.#tell({ text: "No need: this game can still be won.", tone: "good" });
    if (!(await session.request("seek", { cursor: way.cursor })) || !session.legal) return;
    const back = `Back ${counted(turns, "turn")}, to the last position known to be winnable.`;
    const { losingMove } = way;
    table.pointOut(losingMove ?? undefined, "mistake");
    this.#tell({
      text: losingMove
        ? `${back} The move that lost the game was ${losingMove.words}.`
        : `${back} Whether the next move lost the game is not proved.`,
    });
  }

  /**
   * Lays a win out from here as turns to redo.
   * @param {() => unknown} onReady
   * @param {boolean} [longer]
   */
  async layOutWin(onReady, longer = false) {
    const move = await this.#winningMove(longer, () => this.layOutWin(onReady, true));
    if (move && (await this.#parts.session.request("followLine"))) onReady();
  }

  /**
   * @param {boolean} longer
   * @param {() => unknown} thinkLonger
   */
  async #winningMove(longer, thinkLonger) {
    /** @type {Hint | undefined} */
    const hint = await this.#ask("hint", { longer });
    if (hint?.move) return { ...hint.move, aim: hint.aim ?? "" };
    if (hint && hint.verdict !== "winnable") this.#tellNoWin(hint, thinkLonger);
    return undefined;
  }

  /**
   * @param {Standing} standing
   * @param {() => unknown} thinkLonger
   */
  #tellNoWin({ verdict, canThinkLonger }, thinkLonger) {
    this.#hintPresses = 0;
    const actions = [{ label: "Take me back", run: () => this.takeBack() }];
    if (verdict === "lost") {
      this.#tell({
        text: "This position is lost: every line has been tried.",
        tone: "bad",
        actions,
      });
    } else if (canThinkLonger) {
      const text = "Not sure yet: the solver has found neither a win nor a proof of loss.";
      this.#tell({ text, actions: [{ label: "Think longer", run: thinkLonger }] });
    } else {
      this.#tell({
        text: "Still not sure, and that is as far as this device can search.",
        actions,
      });
    }
  }

  /**
   * One question at a time, with progress and a way to cancel if it is slow.
   * @param {string} question
   * @param {object} details
   */
  async #ask(question, details) {
    const { engine, session, notices } = this.#parts;
    if (!session.view) return undefined;
    if (session.legal && session.view.status === "won") return notices.flash("This game is won.");
    this.#question.abort();
    const stop = new AbortController();
    this.#question = stop;
    const start = performance.now();
    const actions = [{ label: "Cancel", run: () => this.#putAway() }];
    /** @param {number} share */
    const onProgress = (share) => {
      if (performance.now() - start < QUIET_MS) return;
      this.#isSlow = true;
      this.#tell({ text: "Thinking…", progress: share <= 1 ? share : undefined, actions });
    };
    const options = { priority: PRIORITY.asked, signal: stop.signal, onProgress };
    const answer = await engine.ask(question, details, options);
    if (stop.signal.aborted) return undefined;
    this.#isSlow = false;
    if (answer === undefined)
      return this.#tell({ text: "The search had to stop, with no answer." });
    session.markAssisted();
    if (answer.dealVerdict === "lost") session.note({ verdict: "lost" });
    if (answer.verdict && this.#parts.settings.values.liveLight) showLight(answer.verdict);
    return answer;
  }

  /** @param {import("../ui/notices.js").Notice} notice */
  #tell(notice) {
    this.#parts.notices.show("coach", { ...notice, onDismiss: () => this.#putAway() });
  }

  #putAway() {
    this.#question.abort();
    this.#isSlow = false;
    this.#hintPresses = 0;
    this.#parts.notices.clear("coach");
    this.#parts.table.pointOut();
  }

  #forget() {
    this.#position.abort();
    this.#position = new AbortController();
    this.#putAway();
    showLight(this.#parts.settings.values.liveLight ? "thinking" : undefined);
  }

  /** Python keeps the answer, so a hint is ready by the time it is asked for. */
  #lookAhead() {
    this.#parts.engine.ask("hint", {}, { priority: PRIORITY.ahead, signal: this.#position.signal });
    this.#light();
  }

  async #light() {
    const { engine, session, settings, notices } = this.#parts;
    if (!settings.values.liveLight || !session.legal) return showLight(undefined);
    const { signal } = this.#position;
    showLight("thinking");
    /** @type {Standing | undefined} */
    const standing = await engine.ask("verdict", {}, { priority: PRIORITY.light, signal });
    if (!standing || signal.aborted || !settings.values.liveLight) return;
    session.markAssisted();
    showLight(standing.verdict);
    if (standing.verdict === "lost" && this.#lastLight !== "lost")
      notices.say("This position is lost.", true);
    this.#lastLight = standing.verdict;
  }
}
