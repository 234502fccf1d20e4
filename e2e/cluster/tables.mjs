/**
 * Plays recorded games through the page's relay client: a phone sends its message only once it has the one before.
 * Usage: node tables.mjs RECORDINGS TABLES URL…; it prints each stage as a line of JSON. See __main__.py.
 */

import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { RelayClient } from "../../web/js/relay/client.js";

const THINKING_MS = 2000;
const ARRIVING_AT_ONCE = 25;
const PATIENCE_MS = 60_000;
const [file, tableCount, ...urls] = process.argv.slice(2);
/** @type {[seat: number, message: string][][]} */
const recordings = JSON.parse(readFileSync(file, "utf8"));

class Phone {
  /** How many of the game's messages it is up to. */
  known = 0;
  /** @type {string[] | null} What the relay holds, while there is a connection. */
  #held = null;
  #hasLeft = false;
  #isThinking = false;

  constructor(table, seat) {
    this.table = table;
    this.seat = seat;
    this.client = new RelayClient(urls, () => setImmediate(() => this.#hear()));
    this.#follow();
  }

  get isConnected() {
    return this.#held !== null;
  }

  get hasTheEnd() {
    return this.known === this.table.messages.length;
  }

  async playOn() {
    if (this.#isThinking) return;
    this.#isThinking = true;
    while (this.table.messages[this.known]?.[0] === this.seat) {
      await sleep(THINKING_MS * (0.5 + Math.random()));
      this.known++;
      this.#follow();
    }
    this.#isThinking = false;
  }

  leave() {
    this.#hasLeft = true;
    this.client.follow([]);
  }

  #hear() {
    const view = this.client.takeNews().tables[this.table.topic];
    if (view === undefined || this.#hasLeft) return;
    this.#held = view && Object.values(view.held);
    this.known = Math.max(this.known, this.table.messages.findLastIndex(([, text]) => this.#held?.includes(text)) + 1);
    this.#follow();
    this.playOn();
  }

  #follow() {
    const { topic, cipherKey, messages } = this.table;
    const latest = messages[this.known - 1]?.[1];
    const message = latest && this.#held && !this.#held.includes(latest) ? latest : null;
    this.client.follow([{ topic, cipherKey, device: `phone${this.seat}`, isAttended: true, message, clear: [] }]);
  }
}

const sum = (items, worth) => items.reduce((total, item) => total + Number(worth(item)), 0);
const report = (stage, facts) => console.log(JSON.stringify({ stage, ...facts }));

/** Until the measure reaches its goal, or has long stood still. */
async function reach(goal, measure, patience = PATIENCE_MS) {
  for (let best = 0, since = Date.now(); best < goal && Date.now() - since < patience; await sleep(50)) {
    const now = measure();
    if (now > best) [best, since] = [now, Date.now()];
  }
}

async function arrive(seats) {
  const phones = [];
  for (const [table, seat] of seats) {
    phones.push(new Phone(table, seat));
    if (phones.length % ARRIVING_AT_ONCE === 0) {
      await reach(phones.length - ARRIVING_AT_ONCE, () => sum(phones, (phone) => phone.isConnected));
    }
  }
  await reach(phones.length, () => sum(phones, (phone) => phone.isConnected));
  return phones;
}

const tables = Array.from({ length: Number(tableCount) }, (_, number) => ({
  topic: randomBytes(16).toString("hex"),
  cipherKey: randomBytes(32).toString("hex"),
  messages: recordings[number % recordings.length],
}));
const seatsAt = (table) => [...new Set(table.messages.map(([seat]) => seat))].map((seat) => [table, seat]);
const phones = await arrive(tables.flatMap(seatsAt));
const unfinished = () => new Set(phones.filter((phone) => !phone.hasTheEnd).map((phone) => phone.table)).size;
const progress = () => sum(phones, (phone) => phone.known);
const goal = sum(phones, (phone) => phone.table.messages.length);
report("seated", { phones: sum(phones, (it) => it.isConnected), messages: sum(tables, (it) => it.messages.length) });

for (const phone of phones) phone.playOn();
await reach(goal / 2, progress);
report("midway", { playing: unfinished() });
await reach(goal, progress);
report("over", { lost: unfinished() });

// Whoever comes after all have left depends on the relay alone.
for (const phone of phones) phone.leave();
const latecomers = await arrive(tables.map((table) => [table, "late"]));
const served = () => sum(latecomers, (phone) => phone.hasTheEnd);
await reach(tables.length, served, PATIENCE_MS / 6);
report("revisited", { lost: tables.length - served() });
process.exit();
