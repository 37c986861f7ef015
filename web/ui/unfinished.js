/** The list of games to come back to. */

import { dateInWords } from "../shared/days.js";
import { button, byId, element, icon } from "../shared/dom.js";
import { clockTime, counted, dealName } from "../shared/words.js";

/** @typedef {import("../types.js").SavedGame} SavedGame */

/**
 * @param {SavedGame[]} games
 * @param {import("../types.js").VariantChoice[]} variants
 * @param {{resume: (game: SavedGame) => unknown, drop: (game: SavedGame) => unknown}} actions
 */
export function showUnfinished(games, variants, { resume, drop }) {
  const items = games.map((game) => {
    const { variant, cells, deal } = game.record;
    const name = dealName(deal);
    const facts = [
      variants.find((each) => each.variant === variant)?.title ?? variant,
      counted(cells, "cell"),
      counted(game.moves, "move"),
      clockTime(game.elapsed),
      dateInWords(game.updatedAt),
    ];
    const dropLabel = `Give up ${name}`;
    return element(
      "li",
      {},
      element("div", {}, element("strong", {}, name), element("small", {}, facts.join(" · "))),
      button({ class: "primary", "aria-label": `Resume ${name}` }, () => resume(game), "Resume"),
      button(
        { class: "plain", "aria-label": dropLabel, title: dropLabel },
        () => drop(game),
        icon("#icon-x"),
      ),
    );
  });
  byId("unfinished-list").replaceChildren(...items);
  byId("unfinished-empty").hidden = games.length > 0;
}
