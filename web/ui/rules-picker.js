/** A pair of lists for choosing a game and its number of cells. */

import { VARIANTS } from "../engine/protocol.js";
import { t } from "../messages/messages.js";
import { byId } from "../shared/dom.js";

export class RulesPicker {
  #variant;
  #cells;

  /** @param {string} form whose lists are `#form-variant` and `#form-cells` */
  constructor(form) {
    this.#variant = byId(`${form}-variant`, HTMLSelectElement);
    this.#cells = byId(`${form}-cells`, HTMLSelectElement);
    for (const { variant } of VARIANTS)
      this.#variant.add(new Option(t("variant", { variant }), variant));
    this.#variant.addEventListener("change", () => this.#offerCells());
  }

  get value() {
    return { variant: this.#variant.value, cells: Number(this.#cells.value) };
  }

  /** @param {{variant: string, cells: number}} chosen */
  show({ variant, cells }) {
    this.#variant.value = variant;
    this.#offerCells(cells);
  }

  /** @param {number} [chosen] */
  #offerCells(chosen) {
    const choice = VARIANTS.find((each) => each.variant === this.#variant.value);
    const counts = choice?.cellChoices ?? [];
    this.#cells.replaceChildren(...counts.map((count) => new Option(String(count))));
    this.#cells.value = String(chosen ?? choice?.cells);
    this.#cells.disabled = counts.length < 2;
  }
}
