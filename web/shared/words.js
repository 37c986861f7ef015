/** Cards, piles, numbers and times as a player says them. */

export const HOME = "h";
/** As a target: home if the card can go, or else a free cell. */
export const AWAY = "away";
export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";

/** @type {Record<string, string>} */
const NAMES = {
  A: "ace",
  T: "10",
  J: "jack",
  Q: "queen",
  K: "king",
  C: "clubs",
  D: "diamonds",
  H: "hearts",
  S: "spades",
};

/** @param {string} letter of a rank or a suit */
export const nameOf = (letter) => NAMES[letter] ?? letter;

/** @param {string} card */
export const cardName = (card) => `${nameOf(card.charAt(0))} of ${nameOf(card.charAt(1))}`;

/** @param {string} pile */
export function pileName(pile) {
  if (pile === HOME) return "home";
  return /\d/.test(pile) ? `column ${Number(pile) || 10}` : `cell ${pile.toUpperCase()}`;
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** `1941` as `1,941`. */
export const grouped = new Intl.NumberFormat("en").format;

/**
 * @param {number} number
 * @param {string} noun
 */
export const counted = (number, noun) => `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;

/** @param {number | null | undefined} deal */
export const dealName = (deal) => (deal ? `Deal ${deal}` : "Custom board");

/** @param {number} milliseconds */
export function clockTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  /** @param {number} count */
  const sixtieths = (count) => String(count % 60).padStart(2, "0");
  return minutes < 60
    ? `${minutes}:${sixtieths(seconds)}`
    : `${Math.floor(minutes / 60)}:${sixtieths(minutes)}:${sixtieths(seconds)}`;
}

/**
 * @param {number} moves
 * @param {number} par
 */
export function againstPar(moves, par) {
  if (moves === par) return "level with par";
  return `${Math.abs(moves - par)} ${moves < par ? "under" : "over"} par`;
}
