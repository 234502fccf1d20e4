/**
 * The retained messages, as a folder for each table and a file for each topic. Nothing is held in memory, and a file is
 * replaced in one step, so several relays can share the folder and any of them can be killed at any moment.
 */

import { createHash, randomUUID } from "node:crypto";
import fs from "node:fs";
import { join } from "node:path";

const KEPT_MS = 60 * 24 * 3600_000;
const MOST_MESSAGES = 10_000;
const MOST_OF_A_TABLE = 200;
const HASHED = /^[0-9a-f]{32}$/;

/** Some file systems do not tell capitals apart, and some reserve names. */
const hashed = (text) => createHash("sha256").update(text).digest("hex").slice(0, 32);
const namesIn = (folder) => (fs.existsSync(folder) ? fs.readdirSync(folder) : []);

export class RetainedFiles {
  #folder;
  #count = 0;

  constructor(folder) {
    this.#folder = folder;
    this.forgetOld();
  }

  /** Returns once the message is on the disk, and throws if it is not. An empty one deletes the one before. */
  keep(topic, payload) {
    const table = this.#tableFolder(topic);
    const file = join(table, hashed(topic));
    const wasThere = fs.existsSync(file);
    if (payload.length) {
      // Nothing gives way to a newcomer, or a flood would wipe the moves that wait.
      const isFull = !wasThere && (this.#count >= MOST_MESSAGES || namesIn(table).length >= MOST_OF_A_TABLE);
      if (isFull) throw new Error("the relay is full");
      fs.mkdirSync(table, { recursive: true });
      replaceFile(file, JSON.stringify({ topic, payload: payload.toString("base64") }));
    } else {
      fs.rmSync(file, { force: true });
    }
    this.#count += Number(payload.length > 0) - Number(wasThere);
  }

  /** The messages of the one table that the filter names. */
  matching(filter) {
    const table = this.#tableFolder(filter);
    const messages = [];
    unlessDamaged(() => {
      for (const name of namesIn(table)) {
        unlessDamaged(() => {
          const { topic, payload } = JSON.parse(fs.readFileSync(join(table, name), "utf8"));
          if (hashed(topic) === name) messages.push({ topic, payload: Buffer.from(payload, "base64"), qos: 0 });
        });
      }
    });
    return messages;
  }

  /** It also counts afresh, since another relay may have written here. */
  forgetOld() {
    this.#count = 0;
    for (const tableName of namesIn(this.#folder).filter((name) => HASHED.test(name))) {
      const table = join(this.#folder, tableName);
      unlessDamaged(() => {
        for (const file of namesIn(table).map((name) => join(table, name))) {
          if (Date.now() - fs.statSync(file).mtimeMs > KEPT_MS) fs.rmSync(file);
          else this.#count++;
        }
        if (!namesIn(table).length) fs.rmdirSync(table);
      });
    }
  }

  #tableFolder(topic) {
    return join(this.#folder, hashed(topic.split("/")[1]));
  }
}

function replaceFile(file, text) {
  const unfinished = `${file}.${randomUUID()}`;
  try {
    fs.writeFileSync(unfinished, text, { flush: true });
    fs.renameSync(unfinished, file);
  } finally {
    fs.rmSync(unfinished, { force: true });
  }
}

/** A file that is damaged, or that another relay has just removed, is passed over. Its phone sends it again. */
function unlessDamaged(read) {
  try {
    read();
  } catch {}
}
