/** Pictures made of the real cards. */

import { face } from "../board/faces.js";
import { element } from "../shared/dom.js";

/** @param {Element} within which `data-picture` names each pile's cards */
export function drawPictures(within) {
  for (const pile of within.querySelectorAll("[data-picture]:empty")) {
    const cards = pile.getAttribute("data-picture")?.split(" ") ?? [];
    pile.append(...cards.map((card) => element("span", { class: "pictured" }, face(card))));
  }
}
