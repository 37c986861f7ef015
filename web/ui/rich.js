/** Sentences with cards in them: as small coloured chips, which a screen reader hears in full. */

import { chipFace } from "../board/faces.js";
import { CHIP, t } from "../messages/messages.js";
import { element } from "../shared/dom.js";

const CARD = new RegExp(`${CHIP}(..)`, "g");

/** @param {string} card */
const nameOf = ([rank, suit]) => t("card", { rank, suit });

/** @param {string} text */
export const plain = (text) => text.replace(CARD, (_, card) => nameOf(card));

/**
 * @param {string} text
 * @returns {(Node | string)[]}
 */
export const rich = (text) =>
  text.split(CARD).map((part, at) => {
    if (at % 2 === 0) return part;
    const attributes = { class: "in-text", role: "img", "aria-label": nameOf(part) };
    return element("span", attributes, chipFace(part));
  });
