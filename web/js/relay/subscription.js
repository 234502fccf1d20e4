/**
 * One table at the relay, under knobel/TOPIC/DEVICE/. The relay keeps each device's `message`, and only passes on its
 * `presence` and `signal`. Python decides what is to be sent; this repeats it for as long as Python asks.
 */

/** @import {SharedTable, TableView} from "../protocol.js" */
/** @import {Line} from "./line.js" */
import { BEAT_SECONDS, Presence, presenceBody } from "./presence.js";
import { seal, unseal } from "./seal.js";

// MQTT does not say when the last retained message has come.
const RETAINED_MS = 300;
const REPEAT_SECONDS = 2;
// Subscribing again brings all that the relay holds, and so makes up for a message that was lost on its way here.
const LOOK_AGAIN_SECONDS = { attended: 6, other: 60 };
const MOST_HELD = 32;
const MOST_SIGNAL_BYTES = 256;

/**
 * @typedef {object} Listener
 * @property {() => string} connection A name for the present connection.
 * @property {() => void} onChange Its `view` may have changed.
 * @property {(device: string, text: string) => void} onSignal
 */

export class Subscription {
  isRefused = false;
  /** @type {Map<string, string>} By device, in base64. */
  #held = new Map();
  /** @type {Map<string, number>} By device, the stamp of its last signal. */
  #signalled = new Map();
  #presence = new Presence();
  #isSettled = false;
  #isLate = false;
  #stamp = 0;
  /** Seconds since each was last done. */
  #since = { sent: 0, beat: 0, looked: 0 };
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #settleTimer;

  /**
   * @param {Line} line
   * @param {SharedTable} table
   * @param {Listener} listener
   */
  constructor(line, table, listener) {
    this.line = line;
    this.table = table;
    this.listener = listener;
  }

  /** @returns {TableView | null} Null while it is not known. */
  get view() {
    if (!(this.#isSettled && this.line.isAlive)) return null;
    return { held: Object.fromEntries(this.#held), present: this.#presence.devices, isLate: this.#isLate };
  }

  get hasBigScreen() {
    return this.#presence.hasBigScreen;
  }

  get will() {
    return { topic: this.#address("presence"), payload: this.#presenceLetter(false) };
  }

  /** On each new connection: the relay may have forgotten everything. */
  open() {
    clearTimeout(this.#settleTimer);
    [this.#settleTimer, this.#isSettled] = [undefined, false];
    this.#presence.forgetDevices();
    this.#held.clear();
    this.#look();
  }

  close() {
    clearTimeout(this.#settleTimer);
    this.leave();
    this.line.unsubscribe(this.#filter);
  }

  leave() {
    if (this.table.isAttended) this.#beat(false);
  }

  /** @param {SharedTable} table */
  update(table) {
    const before = this.table;
    this.table = table;
    this.#isLate &&= table.message !== null;
    if (table.isAttended !== before.isAttended || table.isBigScreen !== before.isBigScreen)
      this.#beat(table.isAttended);
    if (`${table.message} ${table.clear}` !== `${before.message} ${before.clear}`) this.#send();
  }

  /** To be called each second. */
  tick() {
    const [since, { isAttended, message }] = [this.#since, this.table];
    this.#presence.tick();
    if (++since.sent >= REPEAT_SECONDS) {
      this.#isLate = message !== null;
      this.#send();
    }
    if (isAttended && ++since.beat >= BEAT_SECONDS) this.#beat(true);
    if (++since.looked >= LOOK_AGAIN_SECONDS[isAttended || !this.#isSettled ? "attended" : "other"]) this.#look();
  }

  /** @param {string} text */
  signal(text) {
    this.line.publish(this.#address("signal"), this.#seal("signal", new TextEncoder().encode(text)), { retain: false });
  }

  /**
   * @param {string} topic
   * @param {Uint8Array} payload
   * @param {boolean} wasRetained
   */
  receive(topic, payload, wasRetained) {
    const [, , device, kind] = topic.split("/");
    const letter = unseal(this.table.cipherKey, topic, payload);
    if (kind === "message") this.#hold(device, letter?.body);
    else if (!letter || wasRetained || device === this.table.device) return;
    else if (kind === "presence" && this.#presence.hear(device, letter.body) && this.table.isAttended) this.#beat(true);
    else if (kind === "signal" && letter.stamp > (this.#signalled.get(device) ?? 0)) {
      this.#signalled.set(device, letter.stamp);
      if (letter.body.length <= MOST_SIGNAL_BYTES)
        this.listener.onSignal(device, new TextDecoder().decode(letter.body));
    }
    this.listener.onChange();
  }

  /**
   * @param {string} device
   * @param {Uint8Array} [body] None if the message was cleared away, or overwritten by someone without the key.
   */
  #hold(device, body) {
    if (!body) this.#held.delete(device);
    else this.#held.set(device, btoa(String.fromCharCode(...body)));
    for (const oldest of [...this.#held.keys()].slice(0, -MOST_HELD)) this.#held.delete(oldest);
  }

  #look() {
    this.#since.looked = 0;
    this.line.subscribe(this.#filter, (isGranted) => {
      this.isRefused = !isGranted;
      if (!isGranted) return this.listener.onChange();
      if (this.#settleTimer) return;
      if (this.table.isAttended) this.#beat(true);
      this.#settleTimer = setTimeout(() => {
        this.#isSettled = true;
        this.listener.onChange();
      }, RETAINED_MS);
    });
  }

  #send() {
    const { message, clear } = this.table;
    this.#since.sent = 0;
    if (message) {
      const body = Uint8Array.from(atob(message), (character) => character.charCodeAt(0));
      this.line.publish(this.#address("message"), this.#seal("message", body), { retain: true });
    }
    for (const device of clear) this.line.publish(this.#address("message", device), "", { retain: true });
  }

  /** @param {boolean} isHere */
  #beat(isHere) {
    this.#since.beat = 0;
    this.line.publish(this.#address("presence"), this.#presenceLetter(isHere), { retain: false });
  }

  /** @param {boolean} isHere */
  #presenceLetter(isHere) {
    return this.#seal("presence", presenceBody(isHere, this.table.isBigScreen, this.listener.connection()));
  }

  /**
   * @param {string} kind
   * @param {Uint8Array} body
   */
  #seal(kind, body) {
    this.#stamp = Math.max(this.#stamp + 1, Date.now());
    return seal(this.table.cipherKey, this.#address(kind), this.#stamp, body);
  }

  get #filter() {
    return `knobel/${this.table.topic}/+/+`;
  }

  /** @param {string} kind */
  #address(kind, device = this.table.device) {
    return `knobel/${this.table.topic}/${device}/${kind}`;
  }
}
