/** Runs the steps of test_store_model.py through the real store. They come on the standard input. */

import { readFileSync } from "node:fs";
import { Store } from "../../web/js/store.js";

const PREFIX = "knobel:";

function run({ tabs: count, steps }) {
  const items = {};
  let quota = Number.POSITIVE_INFINITY;
  let isFull = false;
  let writer;
  const tell = (key) => {
    for (const tab of tabs) if (tab !== writer) tab.events.push({ key });
  };
  globalThis.localStorage = Object.setPrototypeOf(items, {
    get length() {
      return Object.keys(items).length;
    },
    getItem: (key) => items[key] ?? null,
    setItem(key, text) {
      const growth = text.length - (items[key] ?? "").length;
      if (growth > 0 && (isFull || Object.values(items).join("").length + growth > quota)) throw new Error("No room");
      items[key] = text;
      tell(key);
    },
    removeItem(key) {
      delete items[key];
      tell(key);
    },
  });
  globalThis.navigator ??= {};
  const tabs = Array.from({ length: count }, () => {
    const tab = { events: [], listeners: {}, wasCalled: false };
    globalThis.addEventListener = (name, listener) => (tab.listeners[name] = listener);
    tab.store = new Store(() => (tab.wasCalled = true));
    tab.store.resendAll();
    return tab;
  });
  const perform = {
    room: (_tab, room) => {
      [quota, isFull] = room;
      return null;
    },
    request: (tab) => {
      for (const event of tab.events.splice(0)) tab.listeners.storage(event);
      tab.wasCalled = false;
      return { changes: tab.store.takeChanges(""), trouble: tab.store.takeTrouble(), space: tab.store.space };
    },
    write: (tab, writes) => {
      writer = tab;
      return tab.store.write(writes);
    },
  };
  return steps.map(([verb, tab, argument]) => ({
    result: perform[verb](tabs[tab], argument),
    stored: Object.fromEntries(Object.entries(items).map(([key, text]) => [key.slice(PREFIX.length), text])),
    callsForRefresh: tabs[tab].wasCalled,
  }));
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(run)));
