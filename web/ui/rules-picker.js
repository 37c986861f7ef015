/** A pair of lists for choosing a game and its number of cells. */

import { byId } from "../shared/dom.js";

export class RulesPicker {
  #variant;
  #cells;
  /** @type {import("../types.js").VariantChoice[]} */
  #choices = [];

  /** @param {string} form whose lists are `#form-variant` and `#form-cells` */
  constructor(form) {
    this.#variant = byId(`${form}-variant`, HTMLSelectElement);
    this.#cells = byId(`${form}-cells`, HTMLSelectElement);
    this.#variant.addEventListener("change", () => this.#offerCells());
  }

  get value() {
    return { variant: this.#variant.value, cells: Number(this.#cells.value) };
  }

  /**
   * @param {import("../types.js").VariantChoice[]} choices
   * @param {{variant: string, cells: number}} chosen
   */
  offer(choices, { variant, cells }) {
    this.#choices = choices;
    this.#variant.replaceChildren(...choices.map((each) => new Option(each.title, each.variant)));
    this.#variant.value = variant;
    this.#offerCells(cells);
  }

  /** @param {number} [chosen] */
  #offerCells(chosen) {
    const choice = this.#choices.find((each) => each.variant === this.#variant.value);
    const counts = choice?.cellChoices ?? [];
    this.#cells.replaceChildren(...counts.map((count) => new Option(String(count))));
    this.#cells.value = String(chosen ?? choice?.cells);
    this.#cells.disabled = counts.length < 2;
  }
}
