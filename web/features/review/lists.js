/** The review's findings, and its list of every move. */

import { dotted, moveFacts } from "../../messages/facts.js";
import { t } from "../../messages/messages.js";
import { button, element } from "../../shared/dom.js";
import { purposeInWords } from "../../ui/plans.js";
import { rich } from "../../ui/rich.js";

/**
 * @typedef {import("../../engine/protocol.js").Finding} Finding
 * @typedef {import("../../engine/protocol.js").Mistake} Mistake
 * @typedef {import("../../engine/protocol.js").ReviewPoint} ReviewPoint
 */

/** @param {Mistake} mistake */
export const keyOf = ({ cursor, played, line }) =>
  `${line ? "undone" : ""}${cursor}${played.cards[0]}${played.to}`;

/**
 * @param {Finding} finding
 * @param {(mistake: Mistake) => unknown} show
 * @param {(mistakes: Mistake[]) => unknown} practise
 */
export function findingItem({ cause, cost, mistakes }, show, practise) {
  const [{ number, line }] = mistakes;
  const title =
    cost === null
      ? t(line ? "review-undone" : "review-lost", { number })
      : t("review-group", { cause, moves: cost });
  const items = mistakes.map((mistake) => {
    const { played, better, card, other } = mistake;
    const facts = {
      ...moveFacts(played),
      number: mistake.number,
      hasCost: cost !== null,
      cost: mistake.cost ?? 0,
    };
    const why = cause === "other" ? "" : t("review-cause", { cause, card, other: other ?? "" });
    const instead = better ? t("review-better", { purpose: purposeInWords(better, 0) }) : "";
    return button(
      { class: "plain", "data-key": keyOf(mistake) },
      () => show(mistake),
      ...rich(t("review-mistake", facts)),
      element("span", { class: "why" }, ...rich(why)),
      element("span", { class: "why better" }, ...rich(instead)),
    );
  });
  const practising = { "data-key": `practise${keyOf(mistakes[0])}` };
  return element(
    "li",
    {},
    element("h3", {}, title),
    ...items,
    button(practising, () => practise(mistakes), t("review-practise")),
  );
}

/**
 * @param {ReviewPoint[]} points
 * @param {(cursor: number) => unknown} goTo
 */
export const creditItems = (points, goTo) =>
  points.flatMap(({ step, isOnlyMove }, at) => {
    if (!step || !isOnlyMove) return [];
    const { cursor, count, choices } = points[at - 1];
    const text = t("review-only-move", { ...moveFacts(step), number: count + 1, choices });
    const attributes = { class: "plain credit", "data-key": `only${cursor}` };
    return element(
      "li",
      {},
      button(attributes, () => goTo(cursor), ...rich(text)),
    );
  });

/**
 * A card sent home for nothing is listed, but has no number.
 * @param {ReviewPoint[]} points
 * @param {(cursor: number) => unknown} goTo
 */
export const moveItems = (points, goTo) =>
  points.flatMap(({ step, cursor, count, cost, verdict, isOnlyMove }, at) => {
    if (!step) return [];
    const before = points[at - 1];
    const isLosing = verdict === "lost" && before.verdict === "winnable";
    const name = (count > before.count ? `${before.count + 1}. ` : "") + t("move", moveFacts(step));
    const remark = dotted(
      isOnlyMove && t("review-list-only"),
      isLosing && t("review-list-lost"),
      Boolean(cost) && `+${cost}`,
    );
    const said = element(
      "span",
      { "data-verdict": isLosing || cost ? "lost" : "winnable" },
      remark,
    );
    const attributes = { class: "plain", "data-key": `move${cursor}` };
    return element(
      "li",
      {},
      button(attributes, () => goTo(cursor), element("span", {}, ...rich(name)), said),
    );
  });
