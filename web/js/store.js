/** Our keys in localStorage. A move that cannot be stored waits in memory, so that play goes on. */

/** @import {Changes, StorageSpace, Writes} from "./protocol.js" */
import { writeAll, writeOne } from "./writes.js";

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

/**
 * WebKit's count, which is the highest: one byte for each character, or two for each if any needs two.
 * @param {string} text
 */
function size(text) {
  return /[\u0100-\uffff]/.test(text) ? 2 * text.length : text.length;
}

/**
 * @param {string} key
 * @param {string | null} text
 */
function roomTaken(key, text) {
  return text === null ? 0 : size(PREFIX + key) + size(text);
}

export class Store {
  #storage = openStorage();
  /** @type {Map<string, string>} What the storage held when we last looked. */
  #seen = new Map();
  /** @type {Map<string, string>} */
  #unsaved = new Map();
  /** @type {Changes} What Python has yet to hear. */
  #changes = {};
  #trouble = "";
  #used = 0;
  #persisted = false;
  #askedToPersist = false;

  /** @param {() => void} onChange Called when Python should hear of something. */
  constructor(onChange) {
    this.onChange = onChange;
    addEventListener("storage", ({ key }) => {
      if (key === null) this.#lookAtAll();
      else if (key.startsWith(PREFIX)) this.#lookAt(key.slice(PREFIX.length));
      else if (key.startsWith(CACHE_PREFIX)) return;
      else this.#measure();
      onChange();
    });
    // A page that comes back from the back-forward cache has missed those events.
    addEventListener("pageshow", ({ persisted }) => {
      if (!persisted) return;
      this.#lookAtAll();
      onChange();
    });
    this.#notePersistence(navigator.storage?.persisted?.());
  }

  /** @param {string} key */
  read(key) {
    return this.#storage?.getItem(PREFIX + key) ?? null;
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

  /** @returns {StorageSpace} */
  get space() {
    const blocked = !this.#storage || (this.#unsaved.size > 0 && this.#storage.length === 0);
    return { used: this.#used, unsaved: this.#unsaved.size, blocked, persisted: this.#persisted };
  }

  /**
   * @param {Writes} writes
   * @returns {boolean} False if nothing was written or kept. Python then hears what these keys really hold.
   */
  write({ changes, mayWait }) {
    const keys = Object.keys(changes);
    const overtaken = keys.filter((key) => this.#lookAt(key) || key in this.#changes).length > 0;
    if (overtaken || !(mayWait || this.#commit(changes))) {
      for (const key of keys) {
        this.#lookAt(key);
        this.#changes[key] = this.#unsaved.get(key) ?? this.#seen.get(key) ?? null;
      }
      this.#measure();
      this.#trouble = overtaken ? "overtaken" : "refused";
      this.onChange();
      return false;
    }
    const waited = this.#unsaved.size;
    if (mayWait) for (const key of keys) this.#unsaved.set(key, changes[key] ?? "");
    for (const [key, text] of this.#unsaved) this.#commit({ [key]: text });
    if (waited || this.#unsaved.size) this.#measure();
    if (this.#unsaved.size !== waited) this.onChange();
    return true;
  }

  /** @param {string} key */
  cached(key) {
    return this.#storage?.getItem(CACHE_PREFIX + key) ?? null;
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  cache(key, text) {
    const stored = !this.#unsaved.size && writeOne(this.#storage, CACHE_PREFIX + key, text);
    if (!stored) writeOne(this.#storage, CACHE_PREFIX + key, null);
  }

  /**
   * @param {Changes} changes
   * @returns {boolean} Whether they are all stored.
   */
  #commit(changes) {
    const attempt = () => writeAll(this.#storage, PREFIX, changes);
    if (!attempt() && !(this.#dropCache() && attempt())) return false;
    for (const [key, text] of Object.entries(changes)) {
      this.#unsaved.delete(key);
      this.#remember(key, text);
    }
    if (!this.#askedToPersist) this.#notePersistence(navigator.storage?.persist?.());
    this.#askedToPersist = true;
    return true;
  }

  /** @returns {boolean} Whether that made any room. */
  #dropCache() {
    return this.#keys(CACHE_PREFIX).filter((key) => writeOne(this.#storage, CACHE_PREFIX + key, null)).length > 0;
  }

  /** @param {Promise<boolean> | undefined} answer */
  #notePersistence(answer) {
    answer?.then((persisted) => (this.#persisted ||= persisted)).catch(() => {});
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
    this.#measure();
  }

  /** Other apps on this origin may have taken or freed room without our hearing of it. */
  #measure() {
    const items = Object.entries(this.#storage ?? {}).filter(([key]) => !key.startsWith(CACHE_PREFIX));
    this.#used = items.reduce((sum, [key, text]) => sum + size(key) + size(text), 0);
  }

  /**
   * @param {string} key
   * @param {string | null} text
   */
  #remember(key, text) {
    this.#used += roomTaken(key, text) - roomTaken(key, this.#seen.get(key) ?? null);
    if (text === null) this.#seen.delete(key);
    else this.#seen.set(key, text);
  }

  /** @param {string} prefix */
  #keys(prefix) {
    const keys = Object.keys(this.#storage ?? {});
    return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }
}
