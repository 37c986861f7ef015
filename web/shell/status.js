/** The figures above the table, and the state of the main buttons. */

import { LIMITS, VARIANTS } from "../engine/protocol.js";
import { dealFacts, dotted } from "../messages/facts.js";
import { t } from "../messages/messages.js";
import { byId, setAttributes } from "../shared/dom.js";
import { clockTime } from "../shared/time.js";

/** @typedef {import("../engine/protocol.js").View} View */

/** @param {View["difficulty"]} difficulty */
function difficultyInWords(difficulty) {
  if (!difficulty) return { short: "", long: "" };
  const { low, high, level } = difficulty;
  const bounds = t(low === high ? "difficulty-needs" : "difficulty-open", { low, high });
  return {
    short: level ? t("difficulty-level", { level }) : bounds,
    long: t(low === high ? "difficulty-settled-note" : "difficulty-open-note", { low, high }),
  };
}

/** @param {View["rules"]} rules */
function rulesInWords({ variant, cells, limit }) {
  const usual = VARIANTS.find((each) => each.variant === variant);
  return dotted(
    t("variant", { variant }),
    cells !== usual?.cells && t("cell-count", { cells }).replace(" ", "\u00a0"),
    limit !== LIMITS[0] && t("limit-name", { limit }),
  );
}

/**
 * @param {View} view
 * @param {import("../game/session.js").Line["title"]} title of a lesson or puzzle
 */
export function showStatus(view, title) {
  const difficulty = difficultyInWords(view.difficulty);
  byId("rules-name").textContent = title?.over ?? rulesInWords(view.rules);
  byId("deal").dataset.command = title ? "learn" : "choose";
  byId("deal-name").textContent = title?.name ?? t("deal-name", dealFacts(view.deal));
  setAttributes(byId("difficulty"), { title: difficulty.long }).textContent = difficulty.short;
  byId("moves").textContent = String(view.moveCount);
  const isWon = view.status === "won";
  byId("room").textContent = isWon ? "–" : String(view.room.most);
  const count = view.room.intoEmpty ?? view.room.most;
  byId("room-into-empty").textContent =
    !isWon && count < view.room.most ? t("room-into-empty", { count }) : "";
  document.title = dotted(byId("deal-name").textContent, t("variant", view.rules));

  const { cursor, turns } = view.record;
  const able = {
    undo: cursor > 0,
    redo: cursor < turns.length,
    restart: view.canRestart,
    hint: !isWon,
    coach: !title,
  };
  for (const [command, isAble] of Object.entries(able)) {
    // Not `disabled`, which would drop the focus.
    setAttributes(byId(`${command}-button`), { "aria-disabled": !isAble && "true" });
  }
}

/** @param {number} elapsed */
export function showTime(elapsed) {
  const time = byId("time");
  if (time.textContent !== clockTime(elapsed)) time.textContent = clockTime(elapsed);
}

/**
 * @param {View} view
 * @param {number | undefined} elapsed
 */
export const statusInWords = (view, elapsed) =>
  t("status", {
    ...dealFacts(view.deal),
    rules: rulesInWords(view.rules),
    moves: view.moveCount,
    hasTime: elapsed !== undefined,
    time: clockTime(elapsed ?? 0),
    ...roomFacts(view.room),
  });

/** @param {View["room"]} room */
const roomFacts = ({ most, intoEmpty, ...from }) => ({
  ...from,
  count: most,
  hasEmpty: intoEmpty !== null,
  intoEmpty: intoEmpty ?? 0,
});

/** @param {View} view */
export const roomInWords = ({ room }) => t("room-explained", roomFacts(room));
