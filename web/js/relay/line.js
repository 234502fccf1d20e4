/** The page's one MQTT connection. It notices when it is dead, and comes back by itself, trying each address in turn. */

/** @import {RelayTrouble} from "../protocol.js" */
import mqtt from "mqtt";

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 2000;
const REFUSED_RETRY_MS = 20_000;
const KEEPALIVE_SECONDS = 20;
// Seconds of silence. They are counted in ticks, so a page that was frozen does not take its sleep for a dead line.
const ASK_AFTER = { urgent: 2, idle: 15 };
const ANSWER_WITHIN = 2;
const GIVE_UP_AFTER = 6;
// The return codes of CONNACK for a bad login, and for one that is not allowed.
const LOGIN_REFUSED = [4, 5];

/**
 * @typedef {object} Listener
 * @property {() => {topic: string, payload: Uint8Array}} will Asked before each try.
 * @property {() => void} onConnected
 * @property {() => void} onChange Of `isAlive` or `trouble`.
 * @property {(topic: string, payload: Uint8Array, wasRetained: boolean) => void} onPacket
 */

export class Line {
  /** Whether the relay has answered lately. */
  isAlive = false;
  /** @type {RelayTrouble} */
  trouble = "";
  /** @type {import("mqtt").MqttClient | null} */
  #client = null;
  #turn = 0;
  #failures = 0;
  #silentFor = 0;
  /** @type {number | null} How long ago the relay was asked for a sign of life. */
  #askedAgo = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retryTimer;

  /**
   * @param {string[]} urls
   * @param {Listener} listener
   */
  constructor(urls, listener) {
    this.urls = urls;
    this.listener = listener;
    // Any may be the first, so that the phones spread over a cluster's nodes.
    this.#turn = Math.floor(Math.random() * urls.length);
  }

  /** Each try is a new client, because each needs a new last will. */
  connect() {
    this.#release()?.end(true);
    const url = new URL(this.urls[this.#turn % this.urls.length]);
    // The browser would throw, past MQTT.js.
    if (url.protocol === "ws:" && globalThis.location?.protocol === "https:") return this.#fail("insecure");
    const [username, password] = [url.username, url.password].map((part) => decodeURIComponent(part) || undefined);
    const { topic, payload } = this.listener.will();
    const client = mqtt.connect(url.origin + url.pathname, {
      protocolVersion: 4,
      username,
      password,
      keepalive: KEEPALIVE_SECONDS,
      reconnectPeriod: 0,
      resubscribe: false,
      clientId: `knobel${Math.random().toString(36).slice(2)}`,
      will: { topic, payload: /** @type {Buffer} */ (payload), retain: false, qos: 0 },
    });
    this.#client = client;
    this.#expectAnswer();
    /** @type {<A extends unknown[]>(handler: (...args: A) => void) => (...args: A) => void} */
    const ifCurrent =
      (handler) =>
      (...args) =>
        void (client === this.#client && handler(...args));
    const isRefusal = (/** @type {Error} */ error) => "code" in error && LOGIN_REFUSED.includes(Number(error.code));
    // On a slow network, each stage of a connection gets its own time.
    client.stream.on(
      "connect",
      ifCurrent(() => this.#expectAnswer()),
    );
    client.on(
      "error",
      ifCurrent((error) => this.#fail(isRefusal(error) ? "login" : "unreachable")),
    );
    client.on(
      "close",
      ifCurrent(() => this.#fail("unreachable")),
    );
    client.on(
      "packetreceive",
      ifCurrent(() => client.connected && this.#noteLife()),
    );
    client.on(
      "message",
      ifCurrent((name, bytes, { retain }) => this.listener.onPacket(name, bytes, retain)),
    );
    client.on(
      "connect",
      ifCurrent(() => {
        this.listener.onConnected();
        this.#noteLife();
      }),
    );
  }

  /**
   * To be called each second.
   * @param {boolean} isUrgent Someone is waiting for what goes over this line.
   */
  tick(isUrgent) {
    if (!this.#client) return;
    if (this.#askedAgo === null) {
      if (++this.#silentFor >= ASK_AFTER[isUrgent ? "urgent" : "idle"]) this.#ask();
    } else if (++this.#askedAgo >= GIVE_UP_AFTER) this.#fail("unreachable");
    else if (this.#askedAgo >= ANSWER_WITHIN) this.#set(false, this.trouble);
  }

  /** For when the page wakes or the network changes. A healthy connection stays as it is. */
  check() {
    if (!this.#client?.connected) this.connect();
    else if (this.#askedAgo === null) this.#ask();
  }

  /**
   * @param {string} filter
   * @param {(isGranted: boolean) => void} onAnswer
   */
  subscribe(filter, onAnswer) {
    const client = this.#client;
    if (client?.connected) client.subscribe(filter, (error) => client === this.#client && onAnswer(!error));
  }

  /** @param {string} filter */
  unsubscribe(filter) {
    if (this.#client?.connected) this.#client.unsubscribe(filter);
  }

  /**
   * Nothing is queued: whatever matters is sent until it is seen to have arrived.
   * @param {string} topic
   * @param {Uint8Array | string} payload
   * @param {{retain: boolean}} options
   */
  publish(topic, payload, options) {
    if (this.#client?.connected) this.#client.publish(topic, /** @type {Buffer} */ (payload), options);
  }

  /** Lets what was published go out first. The last will is not sent. */
  close() {
    const client = this.#release();
    client?.end(!client.connected);
  }

  #ask() {
    this.#expectAnswer();
    this.#client?.sendPing();
  }

  #expectAnswer() {
    this.#askedAgo = 0;
  }

  #noteLife() {
    [this.#silentFor, this.#askedAgo, this.#failures] = [0, null, 0];
    this.#set(true, "");
  }

  /** @param {RelayTrouble} cause */
  #fail(cause) {
    this.#release()?.end(true);
    this.#turn++;
    const rounds = Math.floor(this.#failures++ / this.urls.length);
    // A connection that breaks, or one node of a cluster that is down, is no trouble yet.
    this.#set(false, rounds > 0 || cause !== "unreachable" ? cause : this.trouble);
    const wait = cause === "unreachable" ? Math.min(FIRST_RETRY_MS * 2 ** rounds, LAST_RETRY_MS) : REFUSED_RETRY_MS;
    // Spread out, so that a relay that comes back does not get every phone at once.
    this.#retryTimer = setTimeout(() => this.connect(), wait * (0.5 + Math.random() / 2));
  }

  #release() {
    const client = this.#client;
    this.#client = null;
    clearTimeout(this.#retryTimer);
    return client;
  }

  /**
   * @param {boolean} isAlive
   * @param {RelayTrouble} trouble
   */
  #set(isAlive, trouble) {
    if (isAlive === this.isAlive && trouble === this.trouble) return;
    [this.isAlive, this.trouble] = [isAlive, trouble];
    this.listener.onChange();
  }
}
