/** The parts of the help that are drawn: pictures from the real cards, and the census. */

import { face } from "../board/faces.js";
import { byId, element } from "../shared/dom.js";
import { counted, grouped } from "../shared/words.js";

/** @typedef {import("../types.js").Census} Census */

export function drawPictures() {
  for (const pile of document.querySelectorAll("[data-picture]:empty")) {
    const cards = pile.getAttribute("data-picture")?.split(" ") ?? [];
    pile.append(...cards.map((card) => element("span", { class: "pictured" }, face(card))));
  }
}

/**
 * @param {Census} census
 * @param {(low: number, high: number) => boolean} isCounted
 */
const count = ({ tally }, isCounted) =>
  tally.reduce((sum, [low, high, deals]) => sum + (isCounted(low, high) ? deals : 0), 0);

/** @param {Census} census */
function verdicts(census) {
  const won = count(census, (_, high) => high <= census.cells);
  const lost = count(census, (low) => low > census.cells);
  return { won, lost, open: census.deals - won - lost };
}

/** @param {Census} census */
function showFewestCells(census) {
  const settled = census.tally.filter(([low, high]) => low === high);
  const open = count(census, (low, high) => low < high);
  /** @type {[string, number][]} */
  const bars = settled.map(([cells, , deals]) => [counted(cells, "cell"), deals]);
  bars.push(["Still open", open]);
  const most = Math.max(...bars.map(([, deals]) => deals));
  const rows = bars.map(([name, deals]) => {
    const bar = element("span", { class: "bar" });
    bar.style.setProperty("--share", String(deals / most));
    return element(
      "tr",
      {},
      element("th", { scope: "row" }, name),
      element("td", {}, bar, grouped(deals)),
    );
  });
  byId("census-bars").replaceChildren(...rows);
  const { won, lost } = verdicts(census);
  byId("census-summary").textContent =
    `With four cells the solver won ${grouped(won)} of the ${grouped(census.deals)} deals and proved ${grouped(lost)} lost. ` +
    `The fewest cells are settled for ${grouped(census.deals - open)}, and still open for ${grouped(open)}.`;
}

/** @param {Census[]} censuses FreeCell's first */
export function showCensus([freecell, ...others]) {
  showFewestCells(freecell);
  for (const census of others) {
    for (const [verdict, deals] of Object.entries(verdicts(census))) {
      const cell = document.querySelector(`[data-census="${census.variant}"] .${verdict}`);
      cell?.replaceChildren(`${((100 * deals) / census.deals).toFixed(1)}%`);
    }
  }
}
