/** Who has a table open. Each connection says so every few seconds, and is gone when it says so or falls silent. */

export const BEAT_SECONDS = 4;
const GONE_AFTER_SECONDS = 15;
const [GONE, HERE] = [0, 1];

/**
 * @param {boolean} isHere
 * @param {string} connection A late goodbye of an earlier connection, or of another tab, must not count for this one.
 */
export const presenceBody = (isHere, connection) =>
  Uint8Array.of(isHere ? HERE : GONE, ...new TextEncoder().encode(connection));

export class Presence {
  /** @type {Map<string, {device: string, silentFor: number}>} By connection. */
  #heard = new Map();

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
    if (body[0] === HERE) this.#heard.set(connection, { device, silentFor: 0 });
    return isNew && body[0] === HERE;
  }

  /** To be called each second. */
  tick() {
    for (const [connection, peer] of this.#heard) {
      if (++peer.silentFor >= GONE_AFTER_SECONDS) this.#heard.delete(connection);
    }
  }
}
