/** What all the native dialogs share. */

import { asRefusal } from "../messages/refusal.js";
import { byId } from "../shared/dom.js";
import { Signal } from "../shared/signal.js";

/** @type {Signal<string>} by its id */
export const dialogOpened = new Signal();

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {string} id */
export function openDialog(id) {
  closeDialogs();
  const dialog = byId(id, HTMLDialogElement);
  for (const outcome of dialog.querySelectorAll(".outcome, .flashed")) outcome.replaceChildren();
  dialog.showModal();
  // Not `autofocus`, which browsers complain of in an embedded page.
  const first = dialog.querySelector("[data-first]");
  if (first instanceof HTMLElement) first.focus();
  dialogOpened.emit(id);
}

/**
 * Does something that may be refused, and says how it went beside the control that asked.
 * @param {string} outcomeId
 * @param {() => Promise<string | undefined>} action resolves to what to say, if anything
 */
export async function attempt(outcomeId, action) {
  const outcome = byId(outcomeId);
  outcome.replaceChildren();
  try {
    const said = await action();
    outcome.dataset.tone = "good";
    outcome.textContent = said ?? "";
  } catch (error) {
    outcome.dataset.tone = "bad";
    outcome.textContent = asRefusal(error).message;
    outcome.scrollIntoView({ block: "nearest" });
  }
}

/**
 * @param {string} formId
 * @param {(event: SubmitEvent) => unknown} handle
 */
export function onSubmit(formId, handle) {
  byId(formId).addEventListener("submit", (event) => {
    event.preventDefault();
    handle(event);
  });
}

export function wireDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    // A selection dragged out of a field ends on the backdrop too, and must not close it.
    let beganOutside = false;
    dialog.addEventListener("pointerdown", (event) => {
      beganOutside = event.target === dialog;
    });
    dialog.addEventListener("click", ({ target }) => {
      const isClose = target instanceof Element && target.closest(".close");
      if (isClose || (beganOutside && target === dialog)) dialog.close();
    });
  }
}
