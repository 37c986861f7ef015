/** The review beside the table: moves against par, a chart, and the turns that cost most. */

import { moveFacts, parRemark, sentences } from "../../messages/facts.js";
import { t } from "../../messages/messages.js";
import { button, byId, element, setAttributes, shape } from "../../shared/dom.js";
import { chart, roundedUp, SIDE } from "../../ui/chart.js";

/**
 * @typedef {import("../../engine/protocol.js").Review} Review
 * @typedef {import("../../engine/protocol.js").ReviewPoint} ReviewPoint
 * @typedef {import("../../engine/protocol.js").CostlyTurn} CostlyTurn
 */

/** @param {Review} review */
function marksOf({ points, turns }, top = 1) {
  const step = SIDE / Math.max(points.length - 1, 1);
  /** @param {number} at */
  const xy = (at) => `${at * step} ${SIDE - ((points[at].needed ?? 0) / top) * SIDE}`;
  /** @param {number} at */
  const isKnown = (at) => typeof points[at]?.needed === "number";
  const line = points.map((_, at) =>
    isKnown(at) ? `${isKnown(at - 1) ? "L" : "M"}${xy(at)}v0.01` : "",
  );
  const dots = turns.map(({ index, cost }) => `M${xy(cost === null ? index : index + 1)}v0.01`);
  const firstLost = points.findIndex((point) => point.verdict === "lost");
  const x = Math.max(firstLost - 0.5, 0) * step;
  return [
    ...(firstLost < 0 ? [] : [shape("rect", { class: "lost", x, width: SIDE - x, height: SIDE })]),
    shape("path", { class: "line", d: line.join("") }),
    shape("path", { class: "dots", d: dots.join("") }),
  ];
}

export class ReviewPanel {
  #panel = byId("review");
  #slider = byId("review-turn", HTMLInputElement);
  /** @type {Review | undefined} */
  #review;
  #cursor = 0;
  #onChoose;

  /** @param {(point: ReviewPoint, turn?: CostlyTurn) => unknown} onChoose */
  constructor(onChoose) {
    this.#onChoose = onChoose;
    this.#slider.addEventListener("input", () => {
      const point = this.#review?.points[this.#slider.valueAsNumber];
      if (point) onChoose(point);
    });
  }

  open() {
    this.#review = undefined;
    byId("review-summary").textContent = t("review-looking");
    for (const id of ["review-chart", "review-turns", "review-point"]) byId(id).replaceChildren();
    this.#panel.hidden = false;
    this.#slider.focus();
  }

  /** @returns {boolean} whether it had the focus */
  close() {
    const hadFocus = this.#panel.contains(document.activeElement);
    this.#panel.hidden = true;
    return hadFocus;
  }

  /**
   * @param {Review} review
   * @param {{isWon: boolean, isOwn: boolean, isDone: boolean}} state
   */
  show(review, { isWon, isOwn, isDone }) {
    const isFirst = !this.#review;
    this.#review = review;
    const { moves, par, points, turns } = review;
    this.#panel.dataset.done = String(isDone);
    const text = sentences(
      t("review-moves", { moves, isOwn }),
      par !== null && t("review-par", { par }),
      isWon && (par !== null || isDone) && parRemark(moves, par, isOwn),
    );
    const summary = byId("review-summary");
    if (summary.textContent !== text) summary.textContent = text;
    summary.classList.toggle("is-triumph", isOwn && isWon && par !== null && moves < par);

    const top = roundedUp(Math.max(...points.map((point) => point.needed ?? 0)));
    const label = t("review-chart");
    byId("review-chart").replaceChildren(...chart(label, top, marksOf(review, top)));
    this.#slider.max = String(points.length - 1);
    if (isFirst) this.showCursor(this.#cursor);
    else this.#describePoint();

    const verdict = points[0].verdict === "lost" ? "review-hopeless" : "review-no-waste";
    const note = element("li", { class: "note" }, t(isDone ? verdict : "review-finding"));
    byId("review-turns").replaceChildren(
      ...(turns.length ? turns.map((turn) => this.#item(points[turn.index], turn)) : [note]),
    );
  }

  /** @param {number} cursor of the game on the table */
  showCursor(cursor) {
    this.#cursor = cursor;
    const at = this.#review?.points.findIndex((point) => point.cursor === cursor) ?? -1;
    if (at >= 0) this.#slider.value = String(at);
    this.#describePoint();
  }

  #describePoint() {
    const at = this.#slider.valueAsNumber;
    const point = this.#review?.points[at];
    if (!point) return;
    const text = t("review-point", {
      turn: at,
      verdict: point.verdict ?? "pending",
      moves: point.needed ?? 0,
    });
    byId("review-point").textContent = text;
    setAttributes(this.#slider, { "aria-valuetext": text });
  }

  /**
   * @param {ReviewPoint} point
   * @param {CostlyTurn} turn
   */
  #item(point, turn) {
    const title = turn.cost === null ? "review-turn-lost" : "review-turn-cost";
    const choose = button(
      { class: "plain" },
      () => this.#onChoose(point, turn),
      element("strong", {}, t(title, { turn: turn.index + 1, moves: turn.cost ?? 0 })),
      element("span", {}, t("review-played", moveFacts(turn.played))),
      element("span", { class: "better" }, t("review-better", moveFacts(turn.better))),
    );
    return element("li", {}, choose);
  }
}
