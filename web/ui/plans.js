/** A plan of the coach's, in words and as arrows. Every fact in it is Python's. */

import { moveFacts, sentences } from "../messages/facts.js";
import { t } from "../messages/messages.js";

/** @typedef {import("../engine/protocol.js").Plan} Plan */

/** @param {Plan} plan */
export const aimInWords = ({ aim, card, blockers }) =>
  t("plan-aim", { aim, goal: card, count: blockers.length });

/** @param {Plan} plan */
export function outlineInWords(plan) {
  const { blockers: cards, moves } = plan;
  return sentences(
    aimInWords(plan),
    cards.length > 0 && t("plan-blockers", { cards: cards.toReversed() }),
    moves.length > 1 && t("plan-length", { moves: moves.length }),
  );
}

/**
 * @param {Plan} plan
 * @param {number} at
 */
export function purposeInWords({ aim, card: goal, blockers, moves }, at) {
  const { step, purpose, later, laterCovers, isLaterInPlan } = moves[at];
  const head = later?.cards[0] ?? "";
  const within = head === goal ? "itself" : laterCovers ? "covers" : "within";
  return t("plan-purpose", {
    ...moveFacts(step),
    aim,
    goal,
    purpose,
    later: head,
    base: later?.onto ?? "",
    link: isLaterInPlan ? within : "after",
    isLast: step.cards[0] === blockers[0] && at === moves.length - 1,
  });
}

/**
 * @param {Plan} plan
 * @returns {import("../board/marks.js").Arrow[]}
 */
export const arrowsOf = ({ moves }) =>
  moves.map(({ step }, at) => ({ step, number: moves.length > 1 ? at + 1 : undefined }));
