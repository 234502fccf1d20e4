/** Our keys in localStorage. What cannot be stored is held in memory, so that play goes on. */

/** @import {Changes} from "./protocol.js" */

const PREFIX = "knobel:";
// Keys that can be made again. Python never sees them, and they alone give way when the storage is full.
const CACHE_PREFIX = "knobel-cache:";

function openStorage() {
  try {
    return localStorage ?? null;
  } catch {
    return null;
  }
}

export class Store {
  #storage = openStorage();
  /** @type {Map<string, string>} What the storage held when we last looked. */
  #seen = new Map();
  /** @type {Map<string, string | null>} */
  #unsaved = new Map();
  /** @type {Changes} What Python has yet to hear. */
  #changes = {};
  #trouble = this.#storage ? "" : "blocked";
  #askedToPersist = false;

  /** @param {() => void} onChange Called when Python should hear of something. */
  constructor(onChange) {
    this.onChange = onChange;
    addEventListener("storage", ({ key }) => {
      if (key === null) this.#lookAtAll();
      else if (key.startsWith(PREFIX)) this.#lookAt(key.slice(PREFIX.length));
      else return;
      onChange();
    });
    // A page that comes back from the back-forward cache has missed those events.
    addEventListener("pageshow", ({ persisted }) => {
      if (!persisted) return;
      this.#lookAtAll();
      onChange();
    });
  }

  /** @param {string} key */
  read(key) {
    return this.#get(PREFIX + key);
  }

  /** For a Python that has just started. */
  resendAll() {
    this.#lookAtAll();
    this.#changes = Object.fromEntries([...this.#seen, ...this.#unsaved]);
  }

  /** @param {string} openGame Looked at before every request: clearing the site's data sends no event. */
  takeChanges(openGame) {
    if (openGame && this.#lookAt(openGame)) this.#lookAtAll();
    const changes = this.#changes;
    this.#changes = {};
    return changes;
  }

  takeTrouble() {
    const trouble = this.#trouble;
    this.#trouble = "";
    return trouble;
  }

  /**
   * @param {Changes} writes
   * @returns {boolean} False, with nothing written, if someone else has changed one of these keys.
   */
  write(writes) {
    const keys = Object.keys(writes);
    if (!keys.length) return true;
    if (keys.filter((key) => this.#lookAt(key) || key in this.#changes).length) {
      for (const key of keys) this.#changes[key] = this.#unsaved.get(key) ?? this.#seen.get(key) ?? null;
      this.onChange();
      return false;
    }
    const wasSaved = !this.#unsaved.size;
    for (const key of keys) this.#unsaved.set(key, writes[key]);
    if (this.#flush()) {
      this.#askToPersist();
      return true;
    }
    this.#dropCache();
    const trouble = this.#flush() ? "" : this.#troubleWithWriting();
    if (trouble && wasSaved) {
      this.#trouble = trouble;
      this.onChange();
    }
    return true;
  }

  /** @param {string} key */
  cached(key) {
    return this.#get(CACHE_PREFIX + key);
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  cache(key, text) {
    if (!this.#unsaved.size && !this.#set(CACHE_PREFIX + key, text)) this.#set(CACHE_PREFIX + key, null);
  }

  #flush() {
    for (const [key, text] of this.#unsaved) {
      if (!this.#set(PREFIX + key, text)) continue;
      this.#unsaved.delete(key);
      this.#remember(key, text);
    }
    return !this.#unsaved.size;
  }

  #troubleWithWriting() {
    return this.#keys("").length ? "full" : "blocked";
  }

  #dropCache() {
    for (const key of this.#keys(CACHE_PREFIX)) this.#set(CACHE_PREFIX + key, null);
  }

  #askToPersist() {
    if (!this.#askedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#askedToPersist = true;
  }

  /**
   * @param {string} key
   * @returns {boolean} Whether it has changed.
   */
  #lookAt(key) {
    const text = this.read(key);
    if (text === (this.#seen.get(key) ?? null)) return false;
    this.#remember(key, text);
    this.#unsaved.delete(key);
    this.#changes[key] = text;
    return true;
  }

  #lookAtAll() {
    const stored = this.#keys(PREFIX);
    if (!stored.length && Object.values(this.#changes).concat([...this.#seen.keys()]).length) this.#trouble = "cleared";
    for (const key of new Set([...stored, ...this.#seen.keys()])) this.#lookAt(key);
  }

  /**
   * @param {string} key
   * @param {string | null} text
   */
  #remember(key, text) {
    if (text === null) this.#seen.delete(key);
    else this.#seen.set(key, text);
  }

  /** @param {string} prefix */
  #keys(prefix) {
    const keys = Object.keys(this.#storage ?? {});
    return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }

  /** @param {string} fullKey */
  #get(fullKey) {
    try {
      return this.#storage?.getItem(fullKey) ?? null;
    } catch {
      return null;
    }
  }

  /**
   * @param {string} fullKey
   * @param {string | null} text
   */
  #set(fullKey, text) {
    try {
      if (text === null) this.#storage?.removeItem(fullKey);
      else this.#storage?.setItem(fullKey, text);
      return this.#storage !== null;
    } catch {
      return false;
    }
  }
}
