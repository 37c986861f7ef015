/** Thinks while the player does, so that hints and par are ready; and keeps the live light. */

import { PRIORITY } from "../../engine/client.js";
import { t } from "../../messages/messages.js";
import { showLight } from "./light.js";

// Longer searches wait for a pause, so a player who is moving briskly spends no battery on them.
const PAUSE_MS = 1500;

/**
 * @param {object} needs
 * @param {import("../../engine/client.js").Engine} needs.engine
 * @param {import("../../game/session.js").Session} needs.session
 * @param {import("../../storage/settings.js").Settings} needs.settings
 * @param {import("../../ui/notices.js").Notices} needs.notices
 */
export function thinkAhead({ engine, session, settings, notices }) {
  let position = new AbortController();
  let deal = new AbortController();
  /** @type {string | undefined} */
  let lastLight;
  const isLit = () => settings.values.liveLight && !session.isExercise && !session.isStrict;

  function forget() {
    position.abort();
    position = new AbortController();
    showLight(isLit() ? "thinking" : undefined);
  }

  async function light() {
    const { view, legal } = session;
    if (!isLit() || !view || !legal) return showLight(undefined);
    const { signal } = position;
    showLight("thinking");
    const options = { priority: PRIORITY.light, signal };
    const standing = await engine.ask("verdict", { record: view.record }, options);
    if (!standing || signal.aborted || !isLit()) return;
    session.tell({ type: "helped" });
    showLight(standing.verdict);
    if (standing.verdict === "lost" && lastLight !== "lost") notices.say(t("light-lost"), true);
    lastLight = standing.verdict;
  }

  session.guessed.listen(forget);
  session.shown.listen(({ cause, record }) => {
    forget();
    if (cause !== "load") return;
    deal.abort();
    deal = new AbortController();
    const options = { priority: PRIORITY.spare, signal: deal.signal };
    setTimeout(() => engine.ask("par", { record }, options), PAUSE_MS);
  });
  session.idle.listen(() => {
    forget();
    light();
    const [record, { signal }] = [session.view?.record, position];
    if (!record || session.mode !== "game" || session.isStrict) return;
    engine.ask("ponder", { record, effort: "short" }, { priority: PRIORITY.ahead, signal });
    const options = { priority: PRIORITY.idle, signal };
    setTimeout(() => engine.ask("ponder", { record, effort: "best" }, options), PAUSE_MS);
  });
  settings.changed.listen(light);
}
