/** The statistics dialog: totals, recent wins against par, and the history. */

import { dateInWords } from "../shared/days.js";
import { button, byId, element, shape } from "../shared/dom.js";
import { againstPar, clockTime, counted, dealName, grouped } from "../shared/words.js";
import { chart, roundedUp, SIDE } from "./chart.js";

/**
 * @typedef {import("../types.js").Result} Result
 * @typedef {(result: Result, how: "replay" | "review") => unknown} OnChoose
 */

const CHARTED = 30;
const PAGE = 20;

/** @param {import("../types.js").Summary} summary */
function showTotals({ played, won, assisted, streak, bestStreak, bestTime, overPar }) {
  const totals = {
    Played: grouped(played),
    "Won unaided": grouped(won),
    "Assisted wins": grouped(assisted),
    "Won in all": played ? `${Math.floor((100 * (won + assisted)) / played)}%` : "–",
    Streak: grouped(streak),
    "Best streak": grouped(bestStreak),
    "Best time": bestTime === null ? "–" : clockTime(bestTime),
    "Against par":
      overPar === null ? "–" : `${overPar < 0 ? "−" : "+"}${Math.abs(overPar).toFixed(1)}`,
  };
  byId("totals").replaceChildren(
    ...Object.entries(totals).map(([name, value]) =>
      element("div", {}, element("dt", {}, name), element("dd", {}, value)),
    ),
  );
}

/** @param {Result[]} wins */
function showChart(wins) {
  byId("wins-figure").hidden = !wins.length;
  const top = roundedUp(Math.max(...wins.flatMap((win) => [win.moves, win.par ?? 0])));
  const pitch = SIDE / Math.max(wins.length, CHARTED / 2);
  const marks = wins.flatMap(({ moves, par, assisted }, at) => {
    const [x, width, height] = [(at + 0.15) * pitch, 0.7 * pitch, (moves / top) * SIDE];
    const bar = { class: assisted ? "bar assisted" : "bar", x, y: SIDE - height, width, height };
    const d = par === null ? "" : `M${x} ${SIDE - (par / top) * SIDE}h${width}`;
    return [shape("rect", bar), shape("path", { class: "par", d })];
  });
  const label = `Moves in your last ${counted(wins.length, "win")}: ${wins.map((win) => win.moves).join(", ")}`;
  byId("wins-chart").replaceChildren(...chart(label, top, marks));
}

/**
 * @param {Result} result
 * @param {OnChoose} onChoose
 */
function historyItem(result, onChoose) {
  const { deal, outcome, moves, par, elapsed, assisted, endedAt } = result;
  const isWon = outcome === "won";
  const title = `${dealName(deal)} · ${isWon ? "won" : "lost"}${isWon && assisted ? ", assisted" : ""}`;
  const facts = [
    counted(moves, "move"),
    isWon && par !== null && againstPar(moves, par),
    clockTime(elapsed),
    dateInWords(endedAt),
  ];
  return element(
    "li",
    {},
    element(
      "div",
      {},
      element("strong", {}, title),
      element("small", {}, facts.filter(Boolean).join(" · ")),
    ),
    button(
      { "aria-label": `Replay ${dealName(deal)}` },
      () => onChoose(result, "replay"),
      "Replay",
    ),
    button(
      { "aria-label": `Review ${dealName(deal)}` },
      () => onChoose(result, "review"),
      "Review",
    ),
  );
}

/**
 * @param {Result[]} results oldest first
 * @param {import("../types.js").Summary} summary
 * @param {OnChoose} onChoose
 */
export function showStatistics(results, summary, onChoose) {
  showTotals(summary);
  showChart(results.filter((result) => result.outcome === "won").slice(-CHARTED));
  const list = byId("history");
  const more = byId("history-more");
  const waiting = [...results];
  function showMore() {
    const items = waiting
      .splice(-PAGE)
      .reverse()
      .map((result) => historyItem(result, onChoose));
    list.append(...items);
    more.hidden = !waiting.length;
    return items[0];
  }
  list.replaceChildren();
  showMore();
  more.onclick = () => showMore()?.querySelector("button")?.focus();
  byId("history-empty").hidden = results.length > 0;
}
