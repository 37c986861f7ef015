/** What the table says to a screen reader. */

import { capital, cardName, counted, HOME, nameOf, pileName, SUITS } from "../shared/words.js";
import { HOMES } from "./layout.js";
import { notationOf } from "./scene.js";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {import("../types.js").View} View
 */

const MOST_NAMED = 6;

/** @param {string[]} cards */
const list = (cards) => cards.map(cardName).join(", ");

/**
 * @param {string} pile
 * @param {string[]} cards
 */
export function pileLabel(pile, cards) {
  const suit = SUITS[HOMES.indexOf(pile)];
  const name = capital(suit ? `${nameOf(suit)} foundation` : pileName(pile));
  return `${name}, ${cards.length ? counted(cards.length, "card") : "empty"}`;
}

/**
 * @param {Scene} scene
 * @param {string} card
 */
export function cardLabel(scene, card) {
  const pile = notationOf(scene.places.get(card)?.pile ?? HOME);
  const above = pile === HOME ? 0 : scene.runFrom(card).length - 1;
  const cover = above ? `, under ${counted(above, "card")}` : "";
  return `${capital(cardName(card))}, ${pileName(pile)}${cover}`;
}

/** @param {string[]} cards */
function runName([head, ...rest]) {
  return rest.length ? `${cardName(head)} and ${rest.length} more` : cardName(head);
}

/**
 * @param {string[]} cards
 * @param {string[] | undefined} targets
 */
export function pickedUp(cards, targets) {
  const where = targets?.length ? `It can go to ${targets.map(pileName).join(", ")}.` : "";
  return `Picked up ${runName(cards)}. ${targets && !where ? "It has nowhere to go." : where}`;
}

/**
 * @param {View} view
 * @param {string} name in the move notation
 */
export function readPile(view, name) {
  if (name === HOME) {
    const tops = view.foundations.flatMap((cards) => cards.slice(-1));
    return `Home: ${list(tops) || "nothing yet"}. Wanted next: ${list(view.wanted) || "nothing"}.`;
  }
  if (view.cells.includes(name)) {
    const cells = view.cells.map(
      (cell) => `${pileName(cell)}: ${list(view.piles[cell]) || "empty"}`,
    );
    return `${capital(cells.join("; "))}.`;
  }
  const cards = view.piles[name];
  if (!cards) return `This game has no ${pileName(name)}.`;
  const contents = cards.length > 1 ? `, buried card first: ${list(cards)}` : `: ${list(cards)}`;
  return `${pileLabel(name, cards)}${cards.length ? contents : ""}.`;
}

/**
 * @param {Scene} scene
 * @param {string} card
 */
export function whereIs(scene, card) {
  const pile = notationOf(scene.places.get(card)?.pile ?? HOME);
  if (pile === HOME) return `The ${cardName(card)} is home.`;
  const above = scene.runFrom(card).slice(1);
  const cover = above.length ? `under ${list(above)}` : "with nothing on it";
  return `The ${cardName(card)} is in ${pileName(pile)}, ${cover}.`;
}

/** @param {View} view */
function turnInWords({ steps: [move, ...automatic] }) {
  const home = automatic.flatMap((step) => step.cards);
  const named = home.length > MOST_NAMED ? counted(home.length, "card") : list(home);
  const played = `${runName(move.cards)} from ${pileName(move.from)} to ${pileName(move.to)}.`;
  return home.length ? `${played} Went home: ${named}.` : played;
}

/**
 * What has just changed. Empty if the change speaks for itself.
 * @param {View} view
 */
export function changeInWords(view) {
  if (view.cause === "restart") return "Restarted.";
  const lead = { move: "", undo: "Undid ", redo: "Redid " }[/** @type {"move"} */ (view.cause)];
  if (lead === undefined) return "";
  return view.steps.length ? capital(lead + turnInWords(view)) : `${lead}the restart.`;
}
