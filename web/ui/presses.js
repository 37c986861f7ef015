/** Keeps what has just appeared from taking a press that was meant for what was there. */

import { isSecondTap } from "../board/gestures.js";

const ARMING_MS = 400;
const CONTROLS = "button, select, label, summary, a, dialog, #table";

/** @param {Event} event */
const controlOf = ({ target }) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** The second half of a double click or tap reaches only the control that the first did. */
export function guardSecondPresses() {
  /** @type {{control: Element | null, time: number, at: {x: number, y: number}} | undefined} */
  let first;
  let isStray = false;

  /** @param {PointerEvent} event */
  function onDown(event) {
    const press = {
      control: controlOf(event),
      time: event.timeStamp,
      at: { x: event.x, y: event.y },
    };
    const isElsewhere = first !== undefined && press.control !== first.control;
    const isMouse = event.pointerType === "mouse";
    // A mouse's count comes later, with its click.
    isStray = isElsewhere && (isMouse || (first !== undefined && isSecondTap(first, press)));
    first = isStray && !isMouse ? undefined : press;
    if (isStray && !isMouse) event.stopPropagation();
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    const isSwallowed = isStray && event.detail > (first ? 1 : 0);
    isStray = false;
    if (!isSwallowed) return;
    event.stopPropagation();
    event.preventDefault();
  }

  addEventListener("pointerdown", onDown, true);
  addEventListener(
    "pointerup",
    ({ timeStamp }) => first && Object.assign(first, { time: timeStamp }),
    true,
  );
  addEventListener("click", onClick, true);
}

/**
 * For what appears by itself, perhaps under a finger on its way to a card: its buttons let presses
 * go by for a moment.
 * @param {HTMLElement} panel
 */
export function arm(panel) {
  panel.classList.add("is-arming");
  setTimeout(() => panel.classList.remove("is-arming"), ARMING_MS);
}
