/** The page's side of the relay: a script of its own, which knows nothing of the page and also runs under Node. */

/** @import {RelayNews, SharedTable, Signal} from "../protocol.js" */
import { Line } from "./line.js";
import { Subscription } from "./subscription.js";

const TICK_MS = 1000;

export class RelayClient {
  /** @type {Map<string, Subscription>} By topic. */
  #subscriptions = new Map();
  /** @type {Map<string, string>} What Python was last told of each, as JSON. */
  #told = new Map();
  #toldTrouble = "";
  #toldBigScreens = "";
  #connection = "";
  /** @type {ReturnType<typeof setInterval> | undefined} Set while there is a table to follow. */
  #ticker;
  #line;

  /**
   * @param {string[]} urls
   * @param {(action: string) => void} tell It gets `refresh` when there is news to take, and each signal.
   */
  constructor(urls, tell) {
    this.tell = tell;
    this.#line = new Line(urls, {
      will: () => this.#newWill(),
      onConnected: () => this.#each((subscription) => subscription.open()),
      onChange: () => this.#tellOfNews(),
      onPacket: (topic, ...rest) => this.#subscriptions.get(topic.split("/")[1])?.receive(topic, ...rest),
    });
  }

  /**
   * @param {SharedTable[]} tables All that are to be followed from now on.
   * @param {Signal[]} signals
   */
  follow(tables, signals = []) {
    for (const [topic, subscription] of this.#subscriptions) {
      if (tables.some((table) => table.topic === topic)) continue;
      subscription.close();
      this.#subscriptions.delete(topic);
    }
    for (const table of tables) (this.#subscriptions.get(table.topic) ?? this.#subscribe(table)).update(table);
    for (const { topic, text } of signals) this.#subscriptions.get(topic)?.signal(text);
    if (tables.length && !this.#ticker) {
      this.#ticker = setInterval(() => this.#tick(), TICK_MS);
      this.#line.connect();
    } else if (!tables.length && this.#ticker) {
      clearInterval(this.#ticker);
      this.#ticker = undefined;
      this.#line.close();
    }
  }

  /** @returns {RelayNews} What has changed since the last call. */
  takeNews() {
    const tables = this.#changedViews();
    for (const [topic, view] of tables) view ? this.#told.set(topic, JSON.stringify(view)) : this.#told.delete(topic);
    this.#toldTrouble = this.#trouble;
    this.#toldBigScreens = this.#bigScreens.join();
    return { trouble: this.#trouble, tables: Object.fromEntries(tables), bigScreens: this.#bigScreens };
  }

  /** For when the page wakes or the network changes. */
  check() {
    if (this.#ticker) this.#line.check();
  }

  /** For when the page closes: the last will speaks for one table only. */
  leave() {
    this.#each((subscription) => subscription.leave());
  }

  /** @param {SharedTable} table */
  #subscribe(table) {
    const subscription = new Subscription(this.#line, table, {
      connection: () => this.#connection,
      onChange: () => this.#tellOfNews(),
      onSignal: (device, text) => this.tell(`signal ${table.topic} ${device} ${text}`),
    });
    this.#subscriptions.set(table.topic, subscription);
    subscription.open();
    return subscription;
  }

  #newWill() {
    this.#connection = Math.random().toString(36).slice(2);
    const all = [...this.#subscriptions.values()];
    return (all.find(({ table }) => table.isAttended) ?? all[0]).will;
  }

  #tick() {
    const all = [...this.#subscriptions.values()];
    this.#line.tick(all.some(({ table }) => table.isAttended || table.message));
    this.#each((subscription) => subscription.tick());
    this.#tellOfNews();
  }

  get #trouble() {
    const [first] = this.#subscriptions.values();
    return this.#line.trouble || (first?.isRefused ? "forbidden" : "");
  }

  get #bigScreens() {
    return [...this.#subscriptions].filter(([, each]) => each.hasBigScreen).map(([topic]) => topic);
  }

  #changedViews() {
    const topics = new Set([...this.#subscriptions.keys(), ...this.#told.keys()]);
    const views = [...topics].map(
      (topic) => /** @type {const} */ ([topic, this.#subscriptions.get(topic)?.view ?? null]),
    );
    return views.filter(([topic, view]) => JSON.stringify(view) !== (this.#told.get(topic) ?? "null"));
  }

  #tellOfNews() {
    const isTold = this.#trouble === this.#toldTrouble && this.#bigScreens.join() === this.#toldBigScreens;
    if (!isTold || this.#changedViews().length) this.tell("refresh");
  }

  /** @param {(subscription: Subscription) => void} act */
  #each(act) {
    for (const subscription of this.#subscriptions.values()) act(subscription);
  }
}
