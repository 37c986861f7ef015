/** Ways for something to leave the page: the clipboard, the share sheet, a file. */

import { Refusal } from "../shared/refusal.js";

/** @param {string} query */
export const linkTo = (query) => new URL(query, location.href).href;

/**
 * @param {string} text
 * @param {HTMLInputElement | HTMLTextAreaElement} [field] that shows it, for copying by hand
 */
export async function copy(text, field) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    field?.select();
    const selected = field ? "It is selected: copy it yourself." : `Copy it yourself: ${text}`;
    throw new Refusal(`This browser would not allow copying. ${selected}`);
  }
}

/**
 * @param {string} text
 * @returns {Promise<string>} what to tell the player
 */
export async function share(text) {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      await navigator.share({ text });
      return "Shared.";
    } catch (error) {
      if (error instanceof Error && error.name === "AbortError") return "Not shared.";
    }
  }
  await copy(text);
  return "Copied, ready to paste.";
}

/**
 * @param {Blob} contents
 * @param {string} name
 */
export function download(contents, name) {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(contents),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
