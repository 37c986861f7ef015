/** IndexedDB, which may be blocked, full or newer than this page. No failure here stops play. */

import { openDB } from "idb";
import { Signal } from "../shared/signal.js";
import { faultIn } from "./formats.js";
import { STORAGE_NAME } from "./local.js";

const STORES = ["games", "results", "aside", "meta"];
const PATIENCE_MS = 4000;

/**
 * @typedef {import("./formats.js").Kind} Kind
 * @typedef {import("idb").IDBPTransaction<unknown, string[], "readwrite">} Stores
 * @typedef {{kind: string, value: unknown, reason: string}} Aside
 */

/** @param {unknown} error */
function inWords(error) {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return "this device's storage is full";
  if (name === "VersionError") return "your games were saved by a newer version of FreeCell";
  return "this browser is blocking storage";
}

export class Database {
  /** @type {Signal<string | undefined>} why nothing is being saved; or nothing, once it is again */
  trouble = new Signal();
  /** @type {Signal<Aside>} */
  setAside = new Signal();

  /** @type {Promise<import("idb").IDBPDatabase> | undefined} */
  #connection;

  /**
   * Runs `work` as one transaction: all of it is kept, or none.
   * @template Value
   * @param {(stores: Stores) => Promise<Value>} work
   * @returns {Promise<Value | undefined>} `undefined` if storage failed
   */
  async run(work) {
    /** @type {Stores | undefined} */
    let stores;
    try {
      this.#connection ??= this.#connect();
      stores = (await this.#connection).transaction(STORES, "readwrite");
      const [value] = await Promise.all([work(stores), stores.done]);
      return value;
    } catch (error) {
      if (!stores) this.#connection = undefined;
      const cause = stores?.error ?? error;
      abandon(stores);
      this.trouble.emit(inWords(cause));
      return undefined;
    }
  }

  /**
   * A stored value, if it is readable. If not, it is set aside.
   * @param {Stores} stores
   * @param {Kind} kind
   * @param {IDBValidKey} key
   * @param {any} [known] the value, if it has been fetched already
   */
  async read(stores, kind, key, known) {
    const value = known ?? (await stores.objectStore(kind).get(key));
    const reason = value === undefined ? undefined : faultIn(kind, value);
    if (!reason) return value;
    await this.keepAside(stores, { kind, value, reason });
    await stores.objectStore(kind).delete(key);
    return undefined;
  }

  /**
   * Every readable value of a kind.
   * @param {Stores} stores
   * @param {Kind} kind
   * @returns {Promise<any[]>}
   */
  async readAll(stores, kind) {
    const values = await stores.objectStore(kind).getAll();
    const readable = values.filter((value) => !faultIn(kind, value));
    if (readable.length < values.length) {
      const keys = await stores.objectStore(kind).getAllKeys();
      await Promise.all(keys.map((key, at) => this.read(stores, kind, key, values[at])));
    }
    return readable;
  }

  /**
   * @param {Stores} stores
   * @param {Aside} item
   */
  async keepAside(stores, item) {
    await stores.objectStore("aside").add(item);
    stores.done.then(
      () => this.setAside.emit(item),
      () => {},
    );
  }

  async #connect() {
    const opening = openDB(STORAGE_NAME, 1, {
      upgrade(database) {
        const games = database.createObjectStore("games", { keyPath: "id" });
        games.createIndex("status", "status");
        database.createObjectStore("results", { keyPath: "id" });
        database.createObjectStore("aside", { autoIncrement: true });
        database.createObjectStore("meta");
      },
      // A newer build in another tab wants to upgrade.
      blocking: () => opening.then((database) => database.close()),
    });
    /** @type {Promise<never>} */
    const tooLong = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
    return Promise.race([opening, tooLong]);
  }
}

/** @param {Stores | undefined} stores */
function abandon(stores) {
  try {
    stores?.abort();
  } catch {
    // It had ended already.
  }
}
