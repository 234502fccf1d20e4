/** The page's relay client against a real broker. Usage: node relay_scenarios.mjs SCENARIO URL; see test_relay_client.py. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { RelayClient } from "../web/js/relay/client.js";
import { seal } from "../web/js/relay/seal.js";

const mqtt = createRequire(new URL("../web/package.json", import.meta.url))("mqtt");
const [scenario, url] = process.argv.slice(2);
const topic = `t${process.pid}`;
const KEY = "ab".repeat(32);
const address = (device, kind) => `knobel/${topic}/${device}/${kind}`;

async function until(holds) {
  for (const end = Date.now() + 30_000; !holds(); await sleep(10)) assert(Date.now() < end, `never: ${holds}`);
}

/** As Python does, it asks for its message to be sent for as long as the relay is not seen to hold it. */
class Phone {
  signals = [];
  views = [null];
  trouble = "";
  text = null;
  clear = [];
  hasLeft = false;
  isBigScreen = false;
  bigScreens = [];

  constructor(device, urls = [url]) {
    this.device = device;
    this.client = new RelayClient(urls, (action) => setImmediate(() => this.#hear(action)));
    this.follow();
  }

  static async at(device) {
    const phone = new Phone(device);
    await until(() => phone.view);
    return phone;
  }

  #hear(action) {
    if (action !== "refresh") this.signals.push(action.slice(`signal ${topic} `.length));
    const { trouble, tables, bigScreens } = this.client.takeNews();
    [this.trouble, this.bigScreens] = [trouble, bigScreens];
    if (topic in tables) this.views.push(tables[topic]);
    if (!this.hasLeft) this.follow();
  }

  follow(signals) {
    const { device, text, view, clear, isBigScreen } = this;
    const message = text && view && !this.held.includes(text) ? btoa(text) : null;
    this.client.follow([{ topic, cipherKey: KEY, device, isAttended: true, isBigScreen, message, clear }], signals);
  }

  async send(text) {
    this.text = text;
    this.follow();
    await until(() => this.held.includes(text));
  }

  leave() {
    this.hasLeft = true;
    this.client.follow([]);
  }

  get view() {
    return this.views.at(-1);
  }

  get held() {
    return Object.values(this.view?.held ?? {}).map(atob);
  }

  get everHeld() {
    return [...new Set(this.views.flatMap((view) => Object.values(view?.held ?? {}).map(atob)))];
  }
}

/** Knows the topic but not the key, as the relay does. */
async function stranger() {
  const client = await mqtt.connectAsync(url, { reconnectPeriod: 0 });
  const seen = [];
  client.on("error", () => {}).on("message", (name, payload) => seen.push({ name, payload }));
  await client.subscribeAsync(`knobel/${topic}/+/+`);
  return { client, seen };
}

const SCENARIOS = {
  async retained() {
    const anna = await Phone.at("anna");
    await anna.send("first");
    await anna.send("x".repeat(32_000));
    anna.leave();
    await sleep(300);
    const ben = await Phone.at("ben");
    await until(() => ben.held.length);
    assert.deepEqual([ben.everHeld, ben.view.present], [["x".repeat(32_000)], []]);
    ben.clear = ["anna"];
    ben.follow();
    await until(() => !ben.held.length);
    assert.deepEqual((await Phone.at("cleo")).held, []);
  },

  async signals() {
    const [{ client, seen }, anna, ben] = await Promise.all([stranger(), Phone.at("anna"), Phone.at("ben")]);
    anna.follow(["cheer 🎲", "groan"].map((text) => ({ topic, text })));
    const signals = () => seen.filter(({ name }) => name === address("anna", "signal"));
    await until(() => signals().length === 2);
    for (const { name, payload } of signals()) client.publish(name, payload, { retain: true });
    await until(() => signals().length === 4);
    const late = await Phone.at("cleo");
    assert.deepEqual([ben.signals, anna.signals, late.signals], [["anna cheer 🎲", "anna groan"], [], []]);
  },

  async second_tab() {
    const [ben, first, second] = await Promise.all([Phone.at("ben"), Phone.at("anna"), Phone.at("anna")]);
    await until(() => ben.view.present.length);
    const since = ben.views.length;
    await second.send("from the second");
    second.leave();
    first.client.check();
    await until(() => first.held.length);
    await sleep(500);
    assert(ben.views.slice(since).every((view) => !view || view.present.join() === "anna"));
    first.leave();
    await until(() => ben.view?.present.length === 0);
  },

  async big_screen() {
    const [ben, screen] = await Promise.all([Phone.at("ben"), Phone.at("screen")]);
    await until(() => ben.view.present.length);
    assert.deepEqual(ben.bigScreens, []);
    screen.isBigScreen = true;
    screen.follow();
    await until(() => ben.bigScreens.length);
    screen.leave(); // as for a reload
    await until(() => ben.view?.present.length === 0);
    assert.deepEqual([ben.bigScreens, screen.bigScreens], [[topic], []]);
  },

  async restart() {
    const [anna, ben] = await Promise.all([Phone.at("anna"), Phone.at("ben")]);
    await anna.send("before");
    console.log("restart");
    await once(process.stdin, "data");
    await until(() => anna.views.includes(null, 1) && ben.held.includes("before") && ben.view.present.length);
  },

  async forgery() {
    const [{ client, seen }, anna, ben] = await Promise.all([stranger(), Phone.at("anna"), Phone.at("ben")]);
    const messages = () => seen.filter(({ name }) => name === address("anna", "message")).map((it) => it.payload);
    await anna.send("old words");
    await anna.send("real words");
    await until(() => messages().length >= 2);
    const [old] = messages();
    assert(!old.includes("words"));
    const sealed = (key, name, size) => seal(key, name, Date.now() + 1e6, new Uint8Array(size));
    const forgeries = [
      old.map((byte, at) => (at === 40 ? byte ^ 1 : byte)),
      sealed("cd".repeat(32), address("anna", "message"), 5),
      sealed(KEY, "knobel/other/anna/message", 5),
      sealed(KEY, address("anna", "message"), 33 * 1024),
      old,
      "",
    ];
    client.publish(address("cleo", "message"), old);
    for (const forged of forgeries) {
      const before = messages().length;
      client.publish(address("anna", "message"), Buffer.from(forged), { retain: true });
      await until(() => messages().length >= before + 2 && ben.held.join() === "real words");
    }
    assert.deepEqual(
      [ben.everHeld.sort(), (await Phone.at("dora")).held],
      [["old words", "real words"], ["real words"]],
    );
  },

  async next_node() {
    const anna = new Phone("anna", [url.replace(/:\d+/, ":0"), url]);
    await until(() => anna.view);
    const nowhere = new Phone("ben", [url.replace(/:\d+/, ":0")]);
    await until(() => nowhere.trouble === "unreachable");
    assert.equal(anna.trouble, "");
  },
};

await SCENARIOS[scenario]();
process.exit();
