/** Hints, verdicts and the way back. Each is about one position, and goes when that does. */

import { PRIORITY } from "../../engine/client.js";
import { moveFacts, sentences } from "../../messages/facts.js";
import { t } from "../../messages/messages.js";
import { showLight } from "./light.js";

/** @typedef {import("../../engine/protocol.js").Standing} Standing */

const QUIET_MS = 300; // most answers come before a progress bar would be worth showing
const STEPS = { aim: 1, move: 2, play: 3 };

export class Coach {
  #engine;
  #session;
  #settings;
  #board;
  #notices;
  #onWatch;
  #position = new AbortController();
  #question = new AbortController();
  #hintPresses = 0;
  #isSlow = false;
  /** @type {string | undefined} */
  #lastLight;

  /**
   * @param {object} needs
   * @param {import("../../engine/client.js").Engine} needs.engine
   * @param {import("../../game/session.js").Session} needs.session
   * @param {import("../../storage/settings.js").Settings} needs.settings
   * @param {import("../../board/board.js").Board} needs.board
   * @param {import("../../ui/notices.js").Notices} needs.notices
   * @param {() => void} needs.onWatch a win has been laid out
   */
  constructor({ engine, session, settings, board, notices, onWatch }) {
    this.#engine = engine;
    this.#session = session;
    this.#settings = settings;
    this.#board = board;
    this.#notices = notices;
    this.#onWatch = onWatch;
    session.guessed.listen(() => this.#forget());
    session.shown.listen(() => this.#forget());
    session.idle.listen(() => this.#lookAhead());
    settings.changed.listen(() => this.#light());
  }

  /**
   * Each press goes a step further: the aim, the move, and then playing it.
   * @param {boolean} [longer]
   */
  async hint(longer = false) {
    await this.#session.settledView();
    // An impatient press must not skip a step that has yet to be shown.
    const presses = this.#isSlow && this.#hintPresses ? this.#hintPresses : ++this.#hintPresses;
    const advice = await this.#advice(longer, () => this.hint(true));
    if (!advice) return;
    const { aim, subject, move } = advice;
    const isAim = presses === STEPS.aim;
    if (!isAim) this.#session.advised = move.cards[0];
    if (presses >= STEPS.play) return this.#session.move(move.cards[0], move.to);
    this.#board.pointOut(isAim ? undefined : move);
    this.#tell({
      text: isAim ? t("hint-aim", { aim, subject }) : t("hint-move", moveFacts(move)),
      actions: [{ label: t(isAim ? "hint-show" : "hint-play"), run: () => this.hint() }],
    });
  }

  /** @param {boolean} [longer] */
  async verdict(longer = false) {
    const standing = await this.#ask("verdict", longer);
    if (standing?.verdict === "winnable") this.#tell({ text: t("coach-winnable"), tone: "good" });
    else if (standing) this.#tellNoWin(standing, () => this.verdict(true));
  }

  async takeBack() {
    const session = this.#session;
    const way = await this.#ask("wayBack");
    if (!way) return;
    const { cursor, losingMove, dealVerdict } = way;
    if (cursor === null) {
      const text = t(dealVerdict === "lost" ? "coach-never-winnable" : "coach-no-way-back");
      return this.#tell({ text });
    }
    const turns = (session.view?.record.cursor ?? 0) - cursor;
    if (!turns) return this.#tell({ text: t("coach-no-need"), tone: "good" });
    if (!(await session.request("seek", { cursor })) || !session.legal) return;
    this.#board.pointOut(losingMove ?? undefined, "mistake");
    const culprit = losingMove
      ? t("coach-losing-move", moveFacts(losingMove))
      : t("coach-losing-move-unproved");
    this.#tell({ text: sentences(t("coach-went-back", { turns }), culprit) });
  }

  /** @param {boolean} [longer] */
  async showMe(longer = false) {
    const advice = await this.#advice(longer, () => this.showMe(true));
    const isLaidOut =
      advice && (await this.#session.watch({ mode: "watching", record: advice.line }));
    if (isLaidOut) this.#onWatch();
  }

  /**
   * @param {boolean} longer
   * @param {() => unknown} thinkLonger
   */
  async #advice(longer, thinkLonger) {
    const standing = await this.#ask("hint", longer);
    if (standing && standing.verdict !== "winnable") this.#tellNoWin(standing, thinkLonger);
    return standing?.advice;
  }

  /**
   * @param {Standing} standing
   * @param {() => unknown} thinkLonger
   */
  #tellNoWin({ verdict, canThinkLonger }, thinkLonger) {
    this.#hintPresses = 0;
    const actions = [{ label: t("coach-back"), run: () => this.takeBack() }];
    if (verdict === "lost") {
      this.#tell({ text: t("coach-lost"), tone: "bad", actions });
    } else if (canThinkLonger) {
      const label = t("coach-think-longer");
      this.#tell({ text: t("coach-not-sure"), actions: [{ label, run: thinkLonger }] });
    } else {
      this.#tell({ text: t("coach-still-not-sure"), actions });
    }
  }

  /**
   * One question at a time, with progress and a way to cancel if it is slow.
   * @template {"hint" | "verdict" | "wayBack"} Name
   * @param {Name} question
   * @param {boolean} [longer]
   */
  async #ask(question, longer) {
    const session = this.#session;
    const view = await session.settledView();
    if (view?.status === "won") this.#notices.flash(t("coach-game-won"));
    if (!view || view.status === "won") return undefined;
    this.#question.abort();
    const stop = new AbortController();
    this.#question = stop;
    const start = performance.now();
    const actions = [{ label: t("cancel"), run: () => this.#putAway() }];
    /** @param {number} share */
    const onProgress = (share) => {
      if (performance.now() - start < QUIET_MS) return;
      this.#isSlow = true;
      this.#tell({ text: t("coach-thinking"), progress: share <= 1 ? share : undefined, actions });
    };
    const options = { priority: PRIORITY.asked, signal: stop.signal, onProgress };
    const answer = await this.#engine.ask(question, { record: view.record, longer }, options);
    await session.settledView();
    if (stop.signal.aborted) return undefined;
    this.#isSlow = false;
    if (!answer) {
      this.#tell({ text: t("coach-stopped") });
      return undefined;
    }
    session.tell({ type: "helped" });
    session.tell({ type: "judged", verdict: answer.dealVerdict });
    if ("verdict" in answer && this.#settings.values.liveLight) showLight(answer.verdict);
    return answer;
  }

  /** @param {import("../../ui/notices.js").Notice} notice */
  #tell(notice) {
    this.#notices.show("coach", { ...notice, onDismiss: () => this.#putAway() });
  }

  #putAway() {
    this.#question.abort();
    this.#isSlow = false;
    this.#hintPresses = 0;
    this.#notices.clear("coach");
    this.#board.pointOut();
  }

  #forget() {
    this.#position.abort();
    this.#position = new AbortController();
    this.#putAway();
    showLight(this.#settings.values.liveLight ? "thinking" : undefined);
  }

  /** Python keeps the answer, so a hint is ready by the time it is asked for. */
  #lookAhead() {
    const record = this.#session.view?.record;
    if (!record) return;
    // A refused move leaves the position as it was, and these questions already asked.
    this.#position.abort();
    this.#position = new AbortController();
    this.#engine.ask(
      "hint",
      { record },
      { priority: PRIORITY.ahead, signal: this.#position.signal },
    );
    this.#light();
  }

  async #light() {
    const { view, legal } = this.#session;
    const isOn = () => this.#settings.values.liveLight;
    if (!isOn() || !view || !legal) return showLight(undefined);
    const { signal } = this.#position;
    showLight("thinking");
    const options = { priority: PRIORITY.light, signal };
    const standing = await this.#engine.ask("verdict", { record: view.record }, options);
    if (!standing || signal.aborted || !isOn()) return;
    this.#session.tell({ type: "helped" });
    showLight(standing.verdict);
    const isNewlyLost = standing.verdict === "lost" && this.#lastLight !== "lost";
    if (isNewlyLost) this.#notices.say(t("light-lost"), true);
    this.#lastLight = standing.verdict;
  }
}
