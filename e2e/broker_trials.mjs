/** What a broker must do and must not do, tried with plain MQTT.js. Usage: node broker_trials.mjs TRIAL URL [ARGUMENT…] */

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";

const mqtt = createRequire(new URL("../web/package.json", import.meta.url))("mqtt");
const [trial, url, ...given] = process.argv.slice(2);
const newTable = () => randomBytes(16).toString("hex");
const RETAIN = { retain: true };
// MQTT does not say when the last retained message has come.
const RETAINED_MS = 300;

async function until(holds) {
  for (const end = Date.now() + 20_000; !(await holds()); await sleep(10)) assert(Date.now() < end, `never: ${holds}`);
}

async function connected(options, address = url) {
  const client = await mqtt.connectAsync(address, { reconnectPeriod: 0, resubscribe: false, ...options });
  client.heard = [];
  client.on("error", () => {});
  return client.on("message", (topic, payload, { retain }) => client.heard.push({ topic, text: `${payload}`, retain }));
}

async function at(table, options, address) {
  const client = await connected(options, address);
  await client.subscribeAsync(`knobel/${table}/+/+`);
  return client;
}

const hears = (client, text) => until(() => client.heard.some((packet) => packet.text === text));

async function waitingAt(table) {
  const client = await at(table);
  await sleep(RETAINED_MS);
  client.end();
  return client.heard.filter(({ retain }) => retain).map(({ text }) => text);
}

/** It returns with the echo. */
async function leave(table, device, text) {
  const client = await at(table);
  client.publish(`knobel/${table}/${device}/message`, text, RETAIN);
  await hears(client, text);
  return client;
}

/** A refusal may also be a hang-up. */
const trySubscribing = (client, filter) =>
  new Promise((done) => client.on("close", done).subscribe(filter, done)).then(() => sleep(RETAINED_MS));

const TRIALS = {
  leave,

  async leave_and_kill(table, device, text, pid) {
    const client = await at(table);
    client.on("message", () => process.kill(Number(pid), "SIGKILL"));
    client.publish(`knobel/${table}/${device}/message`, text, RETAIN);
    await hears(client, text);
  },

  async pass_on(table, device, text) {
    const [sender, other] = [await connected(), await at(table)];
    sender.publish(`knobel/${table}/${device}/message`, text, RETAIN);
    await hears(other, text);
  },

  /** Two relays write one file at once, and each write is echoed, so each has succeeded. */
  async race(otherUrl, table) {
    const phones = [await at(table), await at(table, {}, otherUrl)];
    for (let count = 0; count < 100; count++) {
      for (const phone of phones) phone.publish(`knobel/${table}/anna/message`, "x".repeat(100 * count + 1), RETAIN);
    }
    await until(() => phones.every((phone) => phone.heard.filter(({ retain }) => !retain).length === 100));
    await leave(table, "anna", "last");
  },

  async waiting(table) {
    console.log(JSON.stringify((await waitingAt(table)).sort()));
  },

  async sixteen_tables() {
    const [phone, other, tables] = [await connected(), await connected(), Array.from({ length: 16 }, newTable)];
    const filters = tables.map((table) => `knobel/${table}/+/+`);
    const texts = (retain) => phone.heard.filter((packet) => packet.retain === retain).map(({ text }) => text);
    await Promise.all(filters.map((filter) => phone.subscribeAsync(filter)));
    for (const table of tables) phone.publish(`knobel/${table}/anna/message`, table, RETAIN);
    await until(() => texts(false).length === 16);
    await sleep(RETAINED_MS);
    for (const round of [1, 2, 3]) {
      await Promise.all(filters.map((filter) => phone.subscribeAsync(filter)));
      await until(() => texts(true).length === 16 * round);
    }
    assert.deepEqual(texts(true).sort(), [...tables, ...tables, ...tables].sort());

    const next = newTable();
    await phone.unsubscribeAsync(filters[0]);
    await phone.subscribeAsync(`knobel/${next}/+/+`);
    phone.heard = [];
    other.publish(`knobel/${tables[0]}/ben/signal`, "unheard");
    other.publish(`knobel/${tables[1]}/anna/message`, "", RETAIN);
    other.publish(`knobel/${next}/ben/signal`, "heard");
    await hears(phone, "heard");
    assert.deepEqual(texts(false), ["", "heard"]);
    await until(async () => !(await waitingAt(tables[1])).length);
  },

  async released_phone() {
    const table = newTable();
    const [presence, ben] = [`knobel/${table}/anna/presence`, await at(table)];
    const anna = await at(table, { will: { topic: presence, payload: "gone", retain: true } });
    anna.publish(presence, "here", RETAIN);
    await hears(ben, "here");
    anna.stream.destroy();
    await hears(ben, "gone");
    await until(async () => (await waitingAt(table)).join() === "gone");
  },

  async oversized() {
    const table = newTable();
    const [offender, ben] = [await connected(), await at(table)];
    offender.publish(`knobel/${table}/anna/message`, "x".repeat(60_000), RETAIN);
    await sleep(RETAINED_MS);
    await leave(table, "cleo", "small");
    await hears(ben, "small");
    assert.deepEqual([ben.heard.length, await waitingAt(table)], [1, ["small"]]);
  },

  /** Someone who knows no table's name looks for one, and tries to wipe without it. */
  async stranger() {
    const table = newTable();
    const anna = await leave(table, randomBytes(6).toString("hex"), "waiting");
    const plain = ["+", "message", "presence", "signal", "#", "+/#", "message/#"].map((end) => `knobel/+/+/${end}`);
    const wide = ["#", "+/#", "+/+/+/+", "+/+/+/message", "knobel/#", "knobel/+/#", "knobel/*/+/+", "knobel/>"];
    const filters = [...plain, ...wide, "$share/all/knobel/+/+/+", "$SYS/#", "$CONTROL/#"];
    const strangers = await Promise.all(filters.map(() => connected()));
    await Promise.all(strangers.map((client, number) => trySubscribing(client, filters[number])));
    for (const kind of ["message", "presence", "signal"]) anna.publish(`knobel/${table}/anna/${kind}`, "live");
    for (const topic of ["knobel/*/*/message", "knobel/*/*/*", "knobel/*/*/>"]) {
      (await connected()).publish(topic, "", RETAIN);
    }
    await sleep(RETAINED_MS);
    const telling = filters.filter((_, number) => strangers[number].heard.some(({ topic }) => topic.includes(table)));
    assert.deepEqual([telling, await waitingAt(table)], [[], ["waiting"]]);
  },

  async crowd() {
    const phones = await Promise.all(Array.from({ length: 10 }, () => at("crowd")));
    for (const [number, phone] of phones.entries()) phone.publish(`knobel/crowd/phone${number}/signal`, "hello");
    await until(() => phones.every((phone) => phone.heard.length === 10));
  },

  async flooded_table() {
    const table = newTable();
    const [anna, ben] = [await leave(table, "anna", "first"), await at(table)];
    for (let count = 1; count < 200; count++) anna.publish(`knobel/${table}/d${count}/message`, "kept", RETAIN);
    anna.publish(`knobel/${table}/late/message`, "not kept", RETAIN);
    anna.publish(`knobel/${table}/anna/message`, "second", RETAIN);
    await Promise.all([hears(anna, "second"), hears(ben, "not kept")]);
    assert(!anna.heard.some(({ text }) => text === "not kept"));
    await until(async () => (await waitingAt(table)).sort().join() === [...Array(199).fill("kept"), "second"].join());
  },

  async offenders() {
    for (const offend of [
      (client) => client.publish("elsewhere", "x"),
      (client) => client.publish("knobel/../../message", "x", RETAIN),
      (client) => client.subscribe(Array.from({ length: 17 }, () => `knobel/${newTable()}/+/+`)),
      // The start of a packet of 256 MB.
      (client) => client.stream.write(Buffer.from([0x30, 0xff, 0xff, 0xff, 0x7f, 0])),
    ]) {
      const offender = await connected();
      offend(offender);
      await until(() => !offender.connected);
    }
  },
};

await TRIALS[trial](...given);
process.exit();
