/** Reads a backup file, however it was saved, or says what is wrong with it. */

import { Refusal } from "../shared/refusal.js";
import { isObject, VERSION } from "./formats.js";

export const FORMAT = "freecell-backup";
const MOST_BYTES = 100e6;

/**
 * @typedef {object} Backup
 * @property {string} format
 * @property {number} version
 * @property {Record<string, unknown>} settings
 * @property {any[]} games
 * @property {any[]} results
 * @property {any[]} aside
 */

/** @param {Uint8Array} bytes */
function encodingOf([first, second]) {
  if (first === 0xff || second === 0) return "utf-16le";
  return first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
}

/**
 * @param {Blob} file
 * @returns {Promise<Backup>}
 */
export async function readBackup(file) {
  if (file.size > MOST_BYTES)
    throw new Refusal("That file is over 100 MB, the most a backup may be.");
  let backup;
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    // Trimmed of what editors leave at the ends: a second byte order mark, a DOS end of file.
    const text = new TextDecoder(encodingOf(bytes)).decode(bytes).replaceAll("\x1a", "").trim();
    backup = JSON.parse(text);
  } catch {
    throw new Refusal("That file is not a whole JSON file. Choose one made by Export.");
  }
  if (backup?.format !== FORMAT) throw new Refusal("That file is not a FreeCell backup.");
  if (backup.version > VERSION) {
    throw new Refusal("That backup comes from a newer version of FreeCell. Update, and try again.");
  }
  const lacking = [
    backup.version !== VERSION && "version",
    !isObject(backup.settings) && "settings",
    ...["games", "results", "aside"].filter((part) => !Array.isArray(backup[part])),
  ].find(Boolean);
  if (lacking) throw new Refusal(`That backup is damaged: its "${lacking}" cannot be read.`);
  return backup;
}
