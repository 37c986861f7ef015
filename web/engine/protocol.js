/** Written by `python -m tools.protocol` from py/freecell/bridge. Do not edit. */

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
export const HOME = "h";
export const AWAY = "away";
export const LIMITS = ["full", "simple"];
export const DIFFICULTIES = {"easy": [0, 1], "medium": [2], "hard": [3], "expert": [4]};
export const PARAMETERS = ["deal", "game", "board", "moves", "variant", "cells", "limit"];
export const LONGEST_TEXT = 1000000;
export const RECORD_VERSION = 1;
export const VARIANTS = [{"variant": "freecell", "cells": 4, "cellChoices": [0, 1, 2, 3, 4, 5, 6, 7, 8]}, {"variant": "bakers", "cells": 4, "cellChoices": [0, 1, 2, 3, 4, 5, 6, 7, 8]}, {"variant": "eight-off", "cells": 8, "cellChoices": [8]}, {"variant": "seahaven", "cells": 4, "cellChoices": [4]}];

/** @typedef {{code: string, facts: {[key: string]: string | number | Reason}}} Reason A message of the page's catalogue, and what goes into it. */

/** @typedef {{variant: string, cells: number, limit: string}} Rules */

/** @typedef {{variant: string, cells: number, limit: string, version: number, deal?: number, board?: string, turns: Array<string>, cursor: number}} GameRecord See docs/formats.md. */

/** @typedef {{record: GameRecord, address: string, dealAddress: string}} Opening A game at its start, with any line that came with it still to redo. */

/** @typedef {{cards: Array<string>, from: string, to: string, onto: string | null}} Step */

/** @typedef {{runs: {[key: string]: number}, targets: {[key: string]: Array<string>}, away: {[key: string]: string}, tap: {[key: string]: string}}} Legal Every legal move, by the card that heads it. `runs` is how many cards a pile can lift. */

/** @typedef {{low: number, high: number, level: string | null}} Difficulty */

/** @typedef {{rules: Rules, deal: number | null, difficulty: Difficulty | null, address: string, columns: Array<string>, cells: Array<string>, piles: {[key: string]: Array<string>}, foundations: Array<Array<string>>, wanted: Array<string>, legal: Legal, room: number, roomIntoEmpty: number | null, status: "playing" | "stuck" | "won", moveCount: number, canRestart: boolean, record: GameRecord, cause: "load" | "move" | "undo" | "redo" | "seek" | "restart" | "limit", steps: Array<Step>}} View The whole table. Piles list the buried card first. */

/** @typedef {{deal: string, position: string, game: string, board: string, moves: string}} Shared */

/** @typedef {{variant: string, cells: number, deals: number, tally: Array<[number, number, number]>}} Census `tally` has the lowest and highest fewest cells, and how many deals have those bounds. */

/** @typedef {{aim: "free" | "home" | "empty", subject: string, move: Step, length: number, line: GameRecord}} Advice `line` is the game with the win laid out as turns to redo. */

/** @typedef {{verdict: "winnable" | "lost" | "unknown", dealVerdict: "winnable" | "lost" | "unknown", canThinkLonger: boolean, advice?: Advice}} Standing */

/** @typedef {{cursor: number | null, losingMove: Step | null, dealVerdict: "winnable" | "lost" | "unknown"}} WayBack */

/** @typedef {{verdict: "winnable" | "lost" | "unknown", winsWithCells: number | null}} DealVerdict */

/** @typedef {{cursor: number, needed: number | null, verdict: "winnable" | "lost" | "unknown" | null}} ReviewPoint */

/** @typedef {{index: number, cost: number | null, played: Step, better: Step}} CostlyTurn */

/** @typedef {{moves: number, par: number | null, points: Array<ReviewPoint>, turns: Array<CostlyTurn>}} Review */

/** @typedef {{number: number, progress?: unknown, answer?: unknown, refusal?: Reason}} News Of one question: how far it is, or its answer, or why it has none. */

/** @typedef {{news: Array<News>, isBusy: boolean}} Work */

/**
 * @typedef {object} Changes
 * @property {{details: {record: GameRecord}, answer: View}} load
 * @property {{details: {target: string, autoplay: boolean, card?: string | null, source?: string}, answer: View}} move
 * @property {{details: {card: string, autoplay: boolean}, answer: View}} tap
 * @property {{details: Record<string, never>, answer: View}} undo
 * @property {{details: Record<string, never>, answer: View}} redo
 * @property {{details: {cursor: number}, answer: View}} seek
 * @property {{details: Record<string, never>, answer: View}} restart
 * @property {{details: {limit: string}, answer: View}} setLimit
 * @property {{details: Record<string, never>, answer: View}} dropRedo
 */

/**
 * @typedef {object} Requests
 * @property {{details: {query: string}, answer: Opening | Rules}} readAddress
 * @property {{details: {variant: string, cells: number, limit: string, number?: string | null, board?: string}, answer: Opening}} readChoice
 * @property {{details: {record: GameRecord, text: string}, answer: Opening}} readSolution
 * @property {{details: {record: GameRecord}, answer: null}} check
 * @property {{details: {record: GameRecord, end: number}, answer: Shared}} share
 * @property {{details: {day: string}, answer: number}} daily
 * @property {{details: Record<string, never>, answer: Array<Census>}} census
 */

/**
 * @typedef {object} Questions
 * @property {{details: {record: GameRecord, longer?: boolean}, progress: number, answer: Standing}} verdict
 * @property {{details: {record: GameRecord, longer?: boolean}, progress: number, answer: Standing}} hint
 * @property {{details: {record: GameRecord}, progress: number, answer: WayBack}} wayBack
 * @property {{details: {record: GameRecord}, progress: number, answer: DealVerdict}} dealVerdict
 * @property {{details: {record: GameRecord}, progress: number, answer: "winnable" | "lost" | "unknown"}} savedVerdict
 * @property {{details: {record: GameRecord}, progress: number, answer: number | null}} rematch
 * @property {{details: {record: GameRecord}, progress: number, answer: number | null}} par
 * @property {{details: {record: GameRecord}, progress: Review | null, answer: Review}} review
 * @property {{details: {variant: string, cells: number, limit: string, seed: number, difficulty?: string | null}, progress: number, answer: number | null}} newDeal
 */
