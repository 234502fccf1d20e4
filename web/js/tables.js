/** The shared tables, as the page sees them. The relay's client is loaded when the first one is opened. */

/** @import {RelayNews, SharedTable, Signal} from "./protocol.js" */

const named = document.querySelector('meta[name="relay"]')?.getAttribute("content") ?? "";
// `knobel serve` names a path of the site itself.
const urls = (named.match(/\S+/g) ?? []).map((url) => new URL(url, location.href).href.replace(/^http/, "ws"));

export class Tables {
  /** @type {import("./relay/client.js").RelayClient | null} */
  #client = null;
  #isLoading = false;
  /** @type {SharedTable[]} */
  #wanted = [];

  /** @param {(action: string) => void} tell */
  constructor(tell) {
    this.tell = tell;
    // A phone that wakes can take a minute to notice that its socket is dead.
    document.addEventListener("visibilitychange", () => document.hidden || this.#client?.check());
    addEventListener("online", () => (this.#client ? this.#client.check() : this.#load()));
    addEventListener("pagehide", () => this.#client?.leave());
  }

  /** @returns {RelayNews | null} Null on a site without a relay. */
  takeNews() {
    return urls.length ? (this.#client?.takeNews() ?? { trouble: "", tables: {}, bigScreens: [] }) : null;
  }

  /**
   * @param {SharedTable[]} tables
   * @param {Signal[]} signals
   */
  follow(tables, signals) {
    this.#wanted = tables;
    if (this.#client) this.#client.follow(tables, signals);
    else this.#load();
  }

  async #load() {
    if (this.#isLoading || !urls.length || !this.#wanted.length) return;
    this.#isLoading = true;
    try {
      /** @type {typeof import("./relay/client.js")} */
      const { RelayClient } = await import(new URL(CHUNKS.relay, import.meta.url).href);
      this.#client = new RelayClient(urls, this.tell);
      this.#client.follow(this.#wanted);
    } catch (error) {
      console.warn(error);
    }
    this.#isLoading = false;
  }
}
