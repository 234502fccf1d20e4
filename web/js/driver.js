/** Of the tabs that show one game, only one lets its bots move: the one that was used last. */

export class Driver {
  #key = "";
  #holds = false;
  /** Gives up the lock, or the wait for it. */
  #letGo = () => {};

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    document.addEventListener("visibilitychange", () => {
      this.#request({ steal: true });
      onChange();
    });
  }

  get drives() {
    return this.#holds && !document.hidden;
  }

  /** @param {string} key Of the open game, or "". */
  watch(key) {
    if (key === this.#key) return;
    this.#key = key;
    this.#request({ steal: true });
  }

  claim() {
    if (!this.#holds) this.#request({ steal: true });
  }

  /** @param {{steal: boolean}} how */
  async #request({ steal }) {
    this.#letGo();
    this.#holds = false;
    if (!this.#key || document.hidden) return;
    const giveUp = new AbortController();
    const givenUp = new Promise((resolve) => giveUp.signal.addEventListener("abort", resolve));
    this.#letGo = () => giveUp.abort();
    const hold = () => {
      if (!giveUp.signal.aborted) {
        this.#holds = true;
        this.onChange();
      }
      return givenUp;
    };
    try {
      await navigator.locks.request(`knobel:${this.#key}`, steal ? { steal } : { signal: giveUp.signal }, hold);
    } catch (error) {
      if (giveUp.signal.aborted) return;
      const stolen = error instanceof DOMException && error.name === "AbortError";
      // Without locks every tab drives, and the store still refuses the second of two moves.
      if (stolen) this.#request({ steal: false });
      else hold();
    }
  }
}
