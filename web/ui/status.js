/** The figures above the table, and the state of the main buttons. */

import { byId, setAttributes } from "../shared/dom.js";
import { capital, clockTime, counted, dealName } from "../shared/words.js";

/** @typedef {import("../types.js").View} View */

const LIGHTS = {
  thinking: ["Thinking", "#icon-circle-dashed"],
  winnable: ["Winnable", "#icon-circle-check"],
  lost: ["Lost", "#icon-circle-x"],
  unknown: ["Not sure", "#icon-circle-help"],
};

/** @param {View["difficulty"]} difficulty */
function difficultyInWords(difficulty) {
  if (!difficulty) return { short: "", long: "" };
  const { low, high, level } = difficulty;
  if (low === high) {
    const long = `The fewest cells that win this deal: ${low}`;
    return { short: level ? capital(level) : `Needs ${low}`, long };
  }
  const long = `The fewest cells that win this deal are still open: from ${low} to ${high}`;
  return { short: level ? capital(level) : `Open: ${low}–${high}`, long };
}

/** @param {import("../types.js").NamedRules} rules */
function rulesInWords({ title, cells, usualCells, limit }) {
  const parts = [
    title,
    cells !== usualCells && counted(cells, "cell").replace(" ", "\u00a0"),
    limit !== "full" && `${limit} limit`,
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {View} view */
export function showStatus(view) {
  const difficulty = difficultyInWords(view.difficulty);
  byId("rules-name").textContent = rulesInWords(view.rules);
  byId("deal-name").textContent = dealName(view.deal);
  setAttributes(byId("difficulty"), { title: difficulty.long }).textContent = difficulty.short;
  byId("moves").textContent = String(view.moveCount);
  const isWon = view.status === "won";
  byId("room").textContent = isWon ? "–" : String(view.room);
  const isSmaller = !isWon && view.roomIntoEmpty !== null && view.roomIntoEmpty < view.room;
  byId("room-into-empty").textContent = isSmaller ? `${view.roomIntoEmpty} to empty` : "";
  document.title = `${dealName(view.deal)} · ${view.rules.title}`;

  const { cursor, turns } = view.record;
  const able = {
    undo: cursor > 0,
    redo: cursor < turns.length,
    restart: view.canRestart,
    hint: !isWon,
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

/** @param {keyof typeof LIGHTS | undefined} state nothing hides the light */
export function showLight(state) {
  setAttributes(byId("light"), { hidden: !state, "data-verdict": state });
  if (!state) return;
  const [words, href] = LIGHTS[state];
  byId("light-words").textContent = words;
  byId("light").querySelector("use")?.setAttribute("href", href);
}

/**
 * @param {View} view
 * @param {number | undefined} elapsed
 */
export function statusInWords(view, elapsed) {
  const time = elapsed === undefined ? "" : `, ${clockTime(elapsed)}`;
  const intoEmpty =
    view.roomIntoEmpty === null ? "" : `, or ${view.roomIntoEmpty} into an empty column`;
  return `${rulesInWords(view.rules)}. ${dealName(view.deal)}. ${counted(view.moveCount, "move")}${time}. You can move ${counted(view.room, "card")} at once${intoEmpty}.`;
}
