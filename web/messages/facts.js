/** The page's values as facts for a message, where several messages need the same ones. */

import { locale, t } from "./messages.js";

/**
 * As text, since a deal's number is a name, and is never grouped.
 * @param {number | null | undefined} deal
 */
export const dealFacts = (deal) => ({ deal: deal ? String(deal) : "custom" });

/**
 * @param {number} moves
 * @param {number} par
 */
export const parFacts = (moves, par) => ({
  side: moves < par ? "under" : moves > par ? "over" : "level",
  difference: Math.abs(moves - par),
});

/** @param {{cards: string[], to: string, onto: string | null}} step */
export function moveFacts({ cards, to, onto }) {
  const landing = onto ? "card" : to === "h" ? "home" : /\d/.test(to) ? "column" : "cell";
  return { card: cards[0], size: cards.length, onto: onto ?? "", landing };
}

/**
 * @param {number} number
 * @param {Intl.NumberFormatOptions} [options]
 */
export const figure = (number, options) => number.toLocaleString(locale(), options);

/** @param {(string | false | null | undefined)[]} parts */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");

/** @param {(string | false | null | undefined)[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");

/**
 * @param {number} moves
 * @param {number | null} par
 * @param {boolean} isOwn only the player's own win is praised
 */
export function parRemark(moves, par, isOwn) {
  if (par === null) return t("win-no-par");
  return t(isOwn && moves < par ? "win-beat-par" : "win-against-par", parFacts(moves, par));
}
