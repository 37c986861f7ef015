/** Picks up where the last page left off, and leaves this one ready for the next. */

import { keepSnapshot } from "../storage/snapshot.js";

/** @typedef {Exclude<keyof import("../engine/protocol.js").Changes, "load">} Op */

/** @type {Op[]} */
const REPEATABLE = ["move", "tap", "sendHome", "undo", "redo", "seek", "restart", "setLimit"];

/**
 * @param {object} needs
 * @param {import("../game/session.js").Session} needs.session
 * @param {import("../game/seat.js").Seat} needs.seat
 * @param {import("../storage/games.js").Games} needs.games
 * @param {import("./address.js").Address} needs.address
 */
export async function pickUp({ session, seat, games, address }) {
  const filed = await games.fileStashes();
  const stashed = filed.get(history.state?.id);
  if (stashed) history.replaceState({ id: stashed.id }, "");
  let last = await games.last();
  const unplayed = new Map(Array.from(filed.values(), ({ id, pending }) => [id, pending]));
  session.opened.listen(({ line }) => {
    if (!session.game) return;
    const { id } = session.game;
    if (last && last.id !== id) seat.putAway(last.id, { isOffered: true });
    last = undefined;
    const pending = line ? [] : (unplayed.get(id) ?? []);
    unplayed.delete(id);
    setTimeout(() => {
      for (const { op, details } of pending) {
        const known = REPEATABLE.find((each) => each === op);
        if (known) session.request(known, /** @type {never} */ (details));
      }
    });
  });
  await address.follow();
}

/**
 * @param {object} needs
 * @param {import("../engine/client.js").Engine} needs.engine
 * @param {import("../game/session.js").Session} needs.session
 * @param {import("../game/seat.js").Seat} needs.seat
 */
export function prepareToClose({ engine, session, seat }) {
  function followVisibility() {
    engine.setHidden(document.hidden);
    seat.setPaused("hidden", document.hidden);
    if (document.hidden) session.saveUrgently();
  }
  followVisibility();
  document.addEventListener("visibilitychange", followVisibility);
  addEventListener("pagehide", () => session.saveUrgently());
  session.idle.listen(() => session.view && !session.line && keepSnapshot(session.view));
}
