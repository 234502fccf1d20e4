/**
 * `knobel relay --check`: tries all that a page asks of a relay, at a table that it makes up.
 * Usage: node check.mjs URL. It prints what passed, and the cause of the first failure, as JSON.
 */

import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { connectOrExplain } from "./connection.mjs";

const PATIENCE_MS = 5000;
// MQTT does not say when the last retained message has come.
const RETAINED_MS = 400;
const FULL_SIZE = 34 * 1024;
const MOST_TABLES = 10;

const url = process.argv[2];
const newTable = () => `knobel/${randomBytes(16).toString("hex")}`;
const table = newTable();
const [FILTER, MESSAGE, PRESENCE, SIGNAL] = ["+/+", "check/message", "check/presence", "check/signal"].map(
  (end) => `${table}/${end}`,
);

async function eventually(holds, cause) {
  for (const end = Date.now() + PATIENCE_MS; !(await holds()); await sleep(20)) {
    if (Date.now() > end) throw new Error(cause);
  }
}

class Phone {
  #heard = [];

  static async atTheTable(will) {
    const phone = new Phone();
    phone.client = await connectOrExplain(url, will);
    phone.client.on("message", (_topic, payload, { retain }) => phone.#heard.push({ payload, retain }));
    await phone.subscribe(FILTER, "The broker does not allow subscribing to knobel/TABLE/+/+.");
    return phone;
  }

  async subscribe(filter, cause) {
    let isGranted = false;
    this.client.subscribe({ [filter]: { qos: 0 }, resubscribe: true }, (error) => {
      isGranted = !error;
    });
    await eventually(() => isGranted, cause);
  }

  hears(payload, cause) {
    return eventually(() => this.#heard.some((packet) => packet.payload.equals(payload)), cause);
  }

  /** A page asks what waits by subscribing again. */
  async finds(isExpected, cause) {
    await eventually(async () => {
      this.#heard = [];
      await this.subscribe(FILTER, "The broker does not allow subscribing to a table again.");
      await sleep(RETAINED_MS);
      return isExpected(this.#heard.filter(({ retain }) => retain).map(({ payload }) => payload));
    }, cause);
  }
}

const will = { topic: PRESENCE, payload: randomBytes(48), qos: 0, retain: false };
let sender;
let reader;
let hasLeftMessage = false;

async function leaveMessage(size, cause) {
  const payload = randomBytes(size);
  hasLeftMessage = true;
  sender.client.publish(MESSAGE, payload, { retain: true });
  await sender.hears(payload, cause);
  await reader.finds((waiting) => waiting.some((it) => it.equals(payload)), cause);
}

/** The reader does it, since a broker may have hung up on the sender. */
function deleteMessage() {
  reader.client.publish(MESSAGE, "", { retain: true });
  hasLeftMessage = false;
}

const TRIALS = {
  async connecting() {
    sender = await Phone.atTheTable(will);
    reader = await Phone.atTheTable();
  },
  async "a live message"() {
    const payload = randomBytes(48);
    sender.client.publish(SIGNAL, payload);
    await reader.hears(payload, "A live message did not arrive. The broker must allow publishing under knobel/.");
  },
  "a waiting message": () => leaveMessage(48, "The broker does not keep retained messages, so no move could wait."),
  "a message of full size": () => leaveMessage(FULL_SIZE, "The broker does not take a message of 34 kB."),
  async "clearing up"() {
    deleteMessage();
    await reader.finds((waiting) => !waiting.length, "The broker does not delete a retained message when asked to.");
  },
  async "a last will"() {
    sender.client.stream.destroy();
    await reader.hears(will.payload, "The broker sent no last will, so nobody would see that a phone has gone.");
  },
  async "ten tables at once"() {
    for (let count = 1; count < MOST_TABLES; count++) {
      await reader.subscribe(`${newTable()}/+/+`, `The broker allows ${count} subscriptions, and a page needs 10.`);
    }
  },
};

const result = { passed: [], cause: null };
try {
  for (const [name, trial] of Object.entries(TRIALS)) {
    await trial();
    result.passed.push(name);
  }
} catch ({ message }) {
  result.cause = message;
}
if (hasLeftMessage) deleteMessage();
await Promise.race([reader?.client.endAsync(), sleep(PATIENCE_MS)]);
process.stdout.write(JSON.stringify(result), () => process.exit());
