/** Who has a table open. Each connection says so every few seconds, and is gone when it says so or falls silent. */

export const BEAT_SECONDS = 4;
const GONE_AFTER_SECONDS = 15;
// Long enough for a slow television to reload the page. That is why its goodbye does not count.
const SCREEN_GONE_AFTER_SECONDS = 20;
const [GONE, HERE, HERE_AS_SCREEN] = [0, 1, 2];

/**
 * @param {boolean} isHere
 * @param {boolean} isBigScreen
 * @param {string} connection A late goodbye of an earlier connection, or of another tab, must not count for this one.
 */
export const presenceBody = (isHere, isBigScreen, connection) =>
  Uint8Array.of(isHere ? (isBigScreen ? HERE_AS_SCREEN : HERE) : GONE, ...new TextEncoder().encode(connection));

export class Presence {
  /** @type {Map<string, {device: string, silentFor: number}>} By connection. */
  #heard = new Map();
  #screenSilentFor = Infinity;

  get hasBigScreen() {
    return this.#screenSilentFor < SCREEN_GONE_AFTER_SECONDS;
  }

  get devices() {
    return [...new Set([...this.#heard.values()].map(({ device }) => device))].sort();
  }

  /**
   * @param {string} device
   * @param {Uint8Array} body
   * @returns {boolean} It has just arrived.
   */
  hear(device, body) {
    const connection = `${device} ${body.subarray(1)}`;
    const isNew = !this.#heard.delete(connection);
    if (body[0] === GONE) return false;
    if (body[0] === HERE_AS_SCREEN) this.#screenSilentFor = 0;
    this.#heard.set(connection, { device, silentFor: 0 });
    return isNew;
  }

  /** For a new connection of our own. The big screen is taken to be there still. */
  forgetDevices() {
    this.#heard.clear();
  }

  /** To be called each second. */
  tick() {
    this.#screenSilentFor++;
    for (const [connection, peer] of this.#heard) {
      if (++peer.silentFor >= GONE_AFTER_SECONDS) this.#heard.delete(connection);
    }
  }
}
