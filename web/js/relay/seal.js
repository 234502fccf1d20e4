/** What the relay carries: a nonce, then a stamp and a body that only the table can read, and only under this topic. */

import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { concatBytes, hexToBytes, managedNonce, utf8ToBytes } from "@noble/ciphers/utils.js";

const STAMP_BYTES = 8;
const MOST_SEALED_BYTES = 33 * 1024;

/**
 * @typedef {object} Letter
 * @property {number} stamp Rises with each letter of a device, so that a signal cannot be played twice.
 * @property {Uint8Array} body
 */

/**
 * @param {string} key In hex.
 * @param {string} topic
 */
const cipher = (key, topic) => managedNonce(xchacha20poly1305)(hexToBytes(key), utf8ToBytes(topic));

/**
 * @param {string} key
 * @param {string} topic
 * @param {number} stamp
 * @param {Uint8Array} body
 */
export function seal(key, topic, stamp, body) {
  const head = new Uint8Array(STAMP_BYTES);
  new DataView(head.buffer).setFloat64(0, stamp);
  return cipher(key, topic).encrypt(concatBytes(head, body));
}

/**
 * @param {string} key
 * @param {string} topic
 * @param {Uint8Array} sealed
 * @returns {Letter | null} Null unless it was sealed with this key for this topic.
 */
export function unseal(key, topic, sealed) {
  if (sealed.length > MOST_SEALED_BYTES) return null;
  try {
    const plain = cipher(key, topic).decrypt(sealed);
    const stamp = new DataView(plain.buffer, plain.byteOffset).getFloat64(0);
    return Number.isFinite(stamp) ? { stamp, body: plain.subarray(STAMP_BYTES) } : null;
  } catch {
    return null;
  }
}
