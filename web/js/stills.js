/** The start screen and the last board, kept as HTML, to be painted before Python is up. */

/** @import {Reply, View} from "./protocol.js" */
/** @import {Store} from "./store.js" */
import { paint } from "./paint.js";

const SAVE_AFTER_MS = 200;
let saveTimer = 0;
let saveBoard = () => {};

// Saving the board waits for a lull, or for the player to leave.
document.addEventListener("visibilitychange", () => saveBoard());

/**
 * @param {Store} store
 * @param {Reply} reply
 */
export function saveStills(store, { view, start }) {
  if (start) store.cache("start", JSON.stringify({ version: BUILD.version, view: start }));
  if (!view.gameKey) return;
  const still = { version: BUILD.version, view, address: location.hash, size: store.read(view.gameKey)?.length };
  saveBoard = () => {
    saveBoard = () => {};
    store.cache("board", JSON.stringify(still));
  };
  clearTimeout(saveTimer);
  saveTimer = window.setTimeout(() => saveBoard(), SAVE_AFTER_MS);
}

/** @param {Store} store */
export function paintStill(store) {
  const atStart = location.hash === "";
  const still = readStill(store, atStart ? "start" : "board");
  if (
    still &&
    (atStart || (still.address === location.hash && still.size === store.read(still.view.gameKey)?.length))
  ) {
    return paint(still.view);
  }
  const templates = navigator.languages.map((tag) => document.getElementById(`start-${tag.slice(0, 2)}`));
  const template = templates.find(Boolean) ?? document.getElementById("start-en");
  const language = template?.id.slice(-2) ?? "en";
  const html = (atStart && template?.innerHTML) || "";
  paint({
    html,
    language,
    title: document.title,
    theme: "auto",
    screen: "Start",
    gameKey: "",
    step: null,
    over: false,
  });
}

/**
 * @param {Store} store
 * @param {string} name
 * @returns {{view: View, address?: string, size?: number} | null}
 */
function readStill(store, name) {
  try {
    const still = JSON.parse(store.cached(name) ?? "");
    return still.version === BUILD.version && typeof still.view.html === "string" ? still : null;
  } catch {
    return null;
  }
}
