/** A row of figures, each over its name. */

import { element } from "../shared/dom.js";

/** @param {string[][]} totals each a name and a figure */
export const totalsOf = (totals) =>
  totals.map(([name, value]) =>
    element("div", {}, element("dt", {}, name), element("dd", {}, value)),
  );
