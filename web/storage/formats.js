/** The shapes of what is stored; see docs/formats.md. Python alone judges a game's turns. */

export const VERSION = 1;
export const NEWER = "comes from a newer version of FreeCell";
export const DAMAGED = "could not be read";

const LATEST_TIME = 8.64e15; // the last that a Date can hold

/** @typedef {(value: any) => boolean} Check */

/** @type {Check} */
export const isObject = (value) => typeof value === "object" && value && !Array.isArray(value);
/** @type {Check} */
const isText = (value) => typeof value === "string";
/** @type {Check} */
const isFlag = (value) => typeof value === "boolean";
/** @type {Check} */
const isCount = (value) => Number.isInteger(value) && value >= 0 && value <= LATEST_TIME;
/** @type {Check} */
const isDay = (value) => isText(value) && /^\d{4}-\d\d-\d\d$/.test(value);
/** @type {(check: Check) => Check} */
const orNull = (check) => (value) => value === null || check(value);
/** @type {(...choices: unknown[]) => Check} */
const oneOf =
  (...choices) =>
  (value) =>
    choices.includes(value);
/** @type {(fields: Record<string, Check>) => Check} */
const having = (fields) => (value) =>
  isObject(value) && Object.entries(fields).every(([name, check]) => check(value[name]));

const isRecord = having({
  version: isCount,
  variant: isText,
  cells: isCount,
  limit: isText,
  deal: (deal) => deal === undefined || isCount(deal),
  turns: (turns) => Array.isArray(turns) && turns.every(isText),
  cursor: isCount,
});

const COMMON = {
  version: oneOf(VERSION),
  id: isText,
  moves: isCount,
  elapsed: isCount,
  assisted: isFlag,
  daily: orNull(isDay),
};

const SHAPES = {
  games: having({
    ...COMMON,
    resultId: isText,
    address: (address) => isText(address) && address.startsWith("?"),
    record: isRecord,
    ending: orNull(isRecord),
    status: oneOf("fresh", "playing", "left", "ended", "won"),
    verdict: oneOf("winnable", "lost", "unknown"),
    updatedAt: isCount,
  }),
  results: having({
    ...COMMON,
    gameId: isText,
    variant: isText,
    cells: isCount,
    deal: orNull(isCount),
    outcome: oneOf("won", "lost"),
    par: orNull(isCount),
    endedAt: isCount,
  }),
  settings: having({ version: oneOf(VERSION), values: isObject }),
};

/** @typedef {keyof typeof SHAPES} Kind */

/**
 * @param {Kind} kind
 * @param {any} value
 * @returns {string | undefined} why it cannot be used
 */
export function faultIn(kind, value) {
  if (value?.version > VERSION) return NEWER;
  return SHAPES[kind](value) ? undefined : DAMAGED;
}
