/** Why a position is lost, in words. Every fact in it is Python's. */

import { sentences } from "../messages/facts.js";
import { t } from "../messages/messages.js";

/** @param {Pick<import("../engine/protocol.js").Standing, "loss" | "needsCells">} standing */
export function lossInWords({ loss, needsCells }) {
  if (needsCells !== undefined) {
    return t("coach-lost-deal", { isPossible: needsCells !== null, cells: needsCells ?? 0 });
  }
  if (!loss) return t("coach-lost");
  return sentences(
    loss.moves ? t("coach-lost-home", { count: loss.mostHome }) : t("coach-lost-stuck"),
    loss.buried.length > 0 && t("coach-lost-buried", { cards: loss.buried }),
  );
}
