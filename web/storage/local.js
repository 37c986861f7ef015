/** The few things that must be read or written at once, which IndexedDB cannot do. */

/** Holds the folder, so that other sites and other copies of the game on one origin keep apart. */
export const STORAGE_NAME = `freecell:${new URL(".", location.href).pathname}`;

/** @param {string} name */
export const localKey = (name) => `${STORAGE_NAME}:${name}`;

/**
 * @param {string} name
 * @returns {unknown} text that is not JSON comes back as it is
 */
export function readLocal(name) {
  let text;
  try {
    text = localStorage.getItem(localKey(name));
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return text ?? undefined;
  }
}

/**
 * @param {string} name
 * @param {unknown} value `undefined` removes it
 * @returns {boolean} false if storage is blocked or full
 */
export function writeLocal(name, value) {
  try {
    if (value === undefined) localStorage.removeItem(localKey(name));
    else localStorage.setItem(localKey(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} start */
export function localNames(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(localKey(start)));
    return keys.map((key) => key.slice(localKey("").length));
  } catch {
    return [];
  }
}
