/** The data that crosses between the build, Python, the page and storage. */

/**
 * @typedef {object} Runtime Where the worker finds Python.
 * @property {string} folder
 * @property {string} loader
 * @property {string} library
 * @property {string} lock
 * @property {string} wheel
 * @property {string} package
 * @property {number} bytes
 *
 * @typedef {{worker: string, courts: string}} Build
 */

/**
 * @typedef {{variant: string, cells: number, limit: string}} Rules
 * @typedef {Rules & {title: string, usualCells: number}} NamedRules
 * @typedef {NamedRules & {cellChoices: number[]}} VariantChoice
 * @typedef {"winnable" | "lost" | "unknown"} Verdict
 * @typedef {{cards: string[], from: string, to: string}} Step
 * @typedef {Step & {words: string}} NamedMove
 *
 * @typedef {Rules & {version: number, deal?: number, board?: string, turns: string[],
 *   cursor: number}} GameRecord
 * @typedef {{record: GameRecord, address: string}} Opening
 */

/**
 * @typedef {object} Legal Every legal move, by the card that heads it.
 * @property {Record<string, number>} runs by pile: how many cards can be lifted
 * @property {Record<string, string[]>} targets
 * @property {Record<string, string>} away where a double click sends a card
 * @property {Record<string, string>} tap where one tap sends a card
 */

/**
 * @typedef {object} View The table, as py/freecell/bridge/view.py describes it.
 * @property {NamedRules} rules
 * @property {number | null} deal
 * @property {{low: number, high: number, level: string | null} | null} difficulty
 * @property {string} address
 * @property {string[]} columns
 * @property {string[]} cells
 * @property {Record<string, string[]>} piles buried card first
 * @property {string[][]} foundations
 * @property {string[]} wanted
 * @property {Legal} legal
 * @property {number} room
 * @property {number | null} roomIntoEmpty
 * @property {"playing" | "stuck" | "won"} status
 * @property {number} moveCount
 * @property {boolean} canRestart
 * @property {GameRecord} record
 * @property {"load" | "move" | "undo" | "redo" | "seek" | "restart" | "limit" | "line"} cause
 * @property {Step[]} steps
 */

/**
 * @typedef {{verdict: Verdict, dealVerdict: Verdict, canThinkLonger: boolean}} Standing
 * @typedef {Standing & {aim?: string, move?: NamedMove, length?: number}} Hint
 * @typedef {{cursor: number, needed: number | null, verdict: Verdict | null}} ReviewPoint
 * @typedef {{index: number, cost: number | null, played: NamedMove, better: NamedMove}} CostlyTurn
 * @typedef {{moves: number, par: number | null, points: ReviewPoint[], turns: CostlyTurn[]}} Review
 * @typedef {{deal: string, position: string, game: string, board: string, moves: string}} Shared
 * @typedef {NamedRules & {deals: number, tally: [number, number, number][]}} Census
 */

/**
 * @typedef {object} SavedGame See docs/formats.md.
 * @property {number} version
 * @property {string} id
 * @property {string} resultId
 * @property {string} address
 * @property {GameRecord} record
 * @property {GameRecord | null} ending
 * @property {"fresh" | "playing" | "left" | "ended" | "won"} status
 * @property {number} moves
 * @property {number} elapsed
 * @property {boolean} assisted
 * @property {string | null} daily
 * @property {Verdict} verdict
 * @property {number} updatedAt
 */

/**
 * @typedef {object} Result See docs/formats.md.
 * @property {number} version
 * @property {string} id
 * @property {string} gameId
 * @property {string} variant
 * @property {number} cells
 * @property {number | null} deal
 * @property {"won" | "lost"} outcome
 * @property {number} moves
 * @property {number | null} par
 * @property {number} elapsed
 * @property {boolean} assisted
 * @property {string | null} daily
 * @property {number} endedAt
 */

/**
 * @typedef {object} Preferences
 * @property {boolean} autoplay
 * @property {string} limit
 * @property {boolean} oneTap
 * @property {string} deck
 * @property {string} theme
 * @property {string} appearance
 * @property {string} hand
 * @property {boolean} sound
 * @property {boolean} showClock
 * @property {boolean} showDifficulty
 * @property {boolean} showWanted
 * @property {boolean} showKeys
 * @property {boolean} singleKeys
 * @property {boolean} liveLight
 * @property {string} difficulty
 * @property {boolean} tipSeen
 */

/**
 * @typedef {object} Summary The statistics of one game and number of cells.
 * @property {number} played
 * @property {number} won without assistance, as are the streaks, the best time and par
 * @property {number} assisted
 * @property {number} streak
 * @property {number} bestStreak
 * @property {number | null} bestTime
 * @property {number | null} overPar
 */

export {};
