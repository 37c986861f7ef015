/** Preferences. Only those that the player has chosen are stored, so defaults can improve. */

import { Signal } from "../shared/signal.js";
import { faultIn, VERSION } from "./formats.js";
import { localKey, readLocal, writeLocal } from "./local.js";

/** @typedef {import("../types.js").Preferences} Preferences */

const NAME = "settings";

/** @type {{[Name in keyof Preferences]: Preferences[Name][]}} the default first */
const CHOICES = {
  autoplay: [true, false],
  limit: ["full", "simple"],
  oneTap: [false, true],
  deck: ["two-colour", "four-colour"],
  theme: ["green", "blue", "wine", "slate", "contrast"],
  appearance: ["system", "light", "dark"],
  hand: ["right", "left"],
  sound: [false, true],
  showClock: [true, false],
  showDifficulty: [true, false],
  showWanted: [false, true],
  showKeys: [false, true],
  singleKeys: [true, false],
  liveLight: [false, true],
  difficulty: ["any", "easy", "medium", "hard", "expert"],
  tipSeen: [false, true],
};

export class Settings {
  /** @type {Signal<Preferences>} */
  changed = new Signal();
  /** @type {Record<string, unknown>} with any that only a later version knows */
  chosen = {};

  #database;
  /** Unreadable settings stay where they are until a copy is safely aside. */
  #mayWrite = true;

  /** @param {import("./database.js").Database} database */
  constructor(database) {
    this.#database = database;
    this.#read();
    addEventListener("storage", (event) => {
      if (event.key !== localKey(NAME)) return;
      this.#read();
      this.changed.emit(this.values);
    });
  }

  get values() {
    const entries = Object.entries(CHOICES).map(([name, choices]) => [
      name,
      /** @type {unknown[]} */ (choices).includes(this.chosen[name])
        ? this.chosen[name]
        : choices[0],
    ]);
    return /** @type {Preferences} */ (Object.fromEntries(entries));
  }

  /** @param {Record<string, unknown>} changes */
  choose(changes) {
    this.chosen = { ...this.chosen, ...changes };
    if (this.#mayWrite) writeLocal(NAME, { version: VERSION, values: this.chosen });
    this.changed.emit(this.values);
  }

  async #read() {
    const value = /** @type {{values: Record<string, unknown>} | undefined} */ (readLocal(NAME));
    if (value === undefined) return;
    const reason = faultIn("settings", value);
    if (!reason) {
      this.chosen = value.values;
      return;
    }
    this.#mayWrite = false;
    const isAside = await this.#database.run(async (stores) => {
      await this.#database.keepAside(stores, { kind: "settings", value, reason });
      return true;
    });
    if (!isAside) return;
    this.#mayWrite = true;
    this.choose({});
  }
}
