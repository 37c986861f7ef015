/** The keyboard's place on the table. It is one tab stop, and outlives the card it was on. */

import { HOMES } from "./layout.js";

/**
 * @typedef {import("./scene.js").Spot} Spot
 * @typedef {import("./scene.js").Scene} Scene
 */

export class Cursor {
  /** @type {Spot} */
  spot = { pile: "" };

  #table;
  #hadFocus = false;
  /** @type {HTMLElement | undefined} */
  #stop;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.#table = table;
    table.drawing.listen(() => {
      this.#hadFocus = table.root.contains(document.activeElement);
      // A cursor on a pile's top card stays on top as cards arrive.
      if (table.scene?.cardsIn(this.spot.pile).at(-1) === this.spot.card)
        this.spot.card = undefined;
    });
    table.drawn.listen(() => this.#settle(this.#hadFocus));
    table.root.addEventListener("focusin", (event) => {
      if (event.target === this.#stop) return;
      this.spot = table.elements.spotOf(event.target) ?? this.spot;
      this.#settle(true);
    });
  }

  /** @param {Spot} [spot] */
  focus(spot = this.spot) {
    this.spot = spot;
    this.#settle(true);
  }

  /**
   * @param {string} key an arrow, Home or End
   * @param {string} [heldPile] other piles are then only targets, with no cards to walk through
   */
  step(key, heldPile) {
    const { scene } = this.#table;
    if (!scene) return;
    const { pile, card = "" } = this.spot;
    const { columns } = scene.view;
    const upper = [...scene.piles.keys()].filter((each) => !columns.includes(each));
    const isColumn = columns.includes(pile);
    const row = isColumn ? columns : upper;
    const sideways = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (key === "Home" || key === "End") {
      this.focus({ pile: row[key === "Home" ? 0 : row.length - 1] });
    } else if (sideways) {
      const across = isColumn ? row : leftToRight(scene, upper);
      this.focus({ pile: across[(across.indexOf(pile) + sideways + row.length) % row.length] });
    } else {
      const isWalkable = isColumn && (heldPile ?? pile) === pile;
      const cards = isWalkable ? scene.cardsIn(pile) : [];
      const next = cards[cards.indexOf(card) + (key === "ArrowUp" ? -1 : 1)];
      this.focus(
        next ? { pile, card: next } : { pile: nearest(scene, pile, isColumn ? upper : columns) },
      );
    }
  }

  /** @param {boolean} takeFocus */
  #settle(takeFocus) {
    const { scene, elements } = this.#table;
    if (!scene) return;
    const pile = scene.piles.has(this.spot.pile) ? this.spot.pile : scene.view.columns[0];
    const cards = scene.cardsIn(pile).slice(HOMES.includes(pile) ? -1 : 0);
    this.spot = { pile, card: cards.find((card) => card === this.spot.card) ?? cards.at(-1) };
    if (this.#stop) this.#stop.tabIndex = -1;
    this.#stop = elements.elementAt(this.spot);
    if (this.#stop) this.#stop.tabIndex = 0;
    if (takeFocus) this.#stop?.focus({ preventScroll: true });
  }
}

/**
 * @param {Scene} scene
 * @param {string} pile
 */
const leftOf = (scene, pile) => scene.piles.get(pile)?.box.x ?? 0;

/**
 * Cells then foundations, or the other way round for the left hand.
 * @param {Scene} scene
 * @param {string[]} upper
 */
function leftToRight(scene, upper) {
  const isMirrored = leftOf(scene, HOMES[0]) < leftOf(scene, upper[0]);
  return isMirrored ? [...HOMES, ...scene.view.cells] : upper;
}

/**
 * @param {Scene} scene
 * @param {string} pile
 * @param {string[]} others
 */
function nearest(scene, pile, others) {
  /** @param {string} other */
  const distance = (other) => Math.abs(leftOf(scene, other) - leftOf(scene, pile));
  return others.reduce((best, other) => (distance(other) < distance(best) ? other : best));
}
