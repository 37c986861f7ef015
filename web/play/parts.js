/**
 * What `app.js` makes once and hands to the controllers in this folder.
 *
 * @typedef {object} Parts
 * @property {import("../engine/client.js").Engine} engine
 * @property {import("./session.js").Session} session
 * @property {import("./navigation.js").Navigation} navigation
 * @property {import("./keeper.js").Keeper} keeper
 * @property {import("../storage/database.js").Database} database
 * @property {import("../storage/games.js").Games} games
 * @property {import("../storage/results.js").Results} results
 * @property {import("../storage/settings.js").Settings} settings
 * @property {import("../board/table.js").Table} table
 * @property {import("../ui/notices.js").Notices} notices
 *
 * @typedef {Record<string, () => unknown>} Commands what buttons and keys run, by name
 */

export {};
