/** The live light in the bar. */

import { t } from "../../messages/messages.js";
import { byId, setAttributes } from "../../shared/dom.js";

const ICONS = {
  thinking: "#icon-circle-dashed",
  winnable: "#icon-circle-check",
  lost: "#icon-circle-x",
  unknown: "#icon-circle-help",
};

/** @param {keyof typeof ICONS | undefined} state nothing hides the light */
export function showLight(state) {
  setAttributes(byId("light"), { hidden: !state, "data-verdict": state });
  if (!state) return;
  byId("light-words").textContent = t("light", { state });
  byId("light").querySelector("use")?.setAttribute("href", ICONS[state]);
}
