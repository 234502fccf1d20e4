/** The start screen and the last board, kept as HTML, to be painted before Python is up. */

/** @import {Reply, View} from "./protocol.js" */
/** @import {Store} from "./store.js" */
import { paint } from "./paint.js";
import { htmlOf, WHOLE } from "./parts.js";

const SAVE_AFTER_MS = 200;
let saveTimer = 0;
let saveBoard = () => {};

// Saving the board waits for a lull, or for the player to leave.
document.addEventListener("visibilitychange", () => saveBoard());

/**
 * @param {Store} store
 * @param {Reply} reply
 */
export function saveSnapshots(store, { view, start }) {
  if (start) store.cache("start", JSON.stringify({ version: BUILD.version, view: start }));
  if (!view.game?.key) return;
  const snapshot = { version: BUILD.version, view, address: location.hash, size: store.read(view.game.key)?.length };
  saveBoard = () => {
    saveBoard = () => {};
    store.cache("board", JSON.stringify(snapshot));
  };
  clearTimeout(saveTimer);
  saveTimer = window.setTimeout(() => saveBoard(), SAVE_AFTER_MS);
}

/** @param {Store} store */
export function paintSnapshot(store) {
  const atStart = location.hash === "";
  const snapshot = readSnapshot(store, atStart ? "start" : "board");
  if (
    snapshot &&
    (atStart ||
      (snapshot.address === location.hash && snapshot.size === store.read(snapshot.view.game?.key ?? "")?.length))
  ) {
    return paint(snapshot.view);
  }
  const templates = navigator.languages.map((tag) => document.getElementById(`start-${tag.slice(0, 2)}`));
  const template = templates.find(Boolean) ?? document.getElementById("start-en");
  const language = template?.id.slice(-2) ?? "en";
  const html = (atStart && template?.innerHTML) || "";
  paint({
    parts: { [WHOLE]: html },
    language,
    title: document.title,
    theme: "auto",
    screen: "StartPage",
    meaning: "",
    game: null,
  });
}

/**
 * @param {Store} store
 * @param {string} name
 * @returns {{view: View, address?: string, size?: number} | null}
 */
function readSnapshot(store, name) {
  try {
    const snapshot = JSON.parse(store.cached(name) ?? "");
    return snapshot.version === BUILD.version && typeof htmlOf(snapshot.view.parts, WHOLE) === "string"
      ? snapshot
      : null;
  } catch {
    return null;
  }
}
