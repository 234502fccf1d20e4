/** The time at which Python wants the action "proceed". If the page has an element `time-left`, that counts down to it. */

/** @import {Reply, Tap} from "./protocol.js" */

export class ProceedTimer {
  #timer = 0;
  #setFor = "";
  /** @type {Animation | undefined} */
  #countdown;

  /** @param {(tap: Tap) => void} send */
  constructor(send) {
    this.send = send;
  }

  /** @param {Reply} reply */
  isSetFor(reply) {
    return this.#setFor === wish(reply);
  }

  /** @param {Reply} reply */
  set(reply) {
    this.clear();
    this.#setFor = wish(reply);
    if (reply.next === null) return;
    this.#timer = window.setTimeout(() => this.fire(reply), reply.next);
    this.#countdown = document.getElementById("time-left")?.animate({ scale: ["1 1", "0 1"] }, reply.next);
  }

  /** @param {Reply} reply */
  fire(reply) {
    clearTimeout(this.#timer);
    this.send({ action: "proceed", revision: reply.view.game?.revision, isQuiet: true });
  }

  clear() {
    clearTimeout(this.#timer);
    this.#countdown?.cancel();
    this.#setFor = "";
  }
}

/** @param {Reply} reply */
const wish = (reply) => `${reply.next} ${reply.view.game?.revision}`;
