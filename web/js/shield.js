/**
 * What has just changed under a finger takes no tap: the tap was meant for what was there before.
 *
 * `data-shield` on the root is there while anything waits, and names what. The style sheet does the rest.
 * - "buttons": those that have changed their meaning.
 * - "spot": the place of the last tap, if something else lies there now.
 * - "throws": the buttons that keep dice and throw, until the dice of the last such tap can be read.
 * - "moves": all moves, when they have become another person's.
 * - "board": all of it, when its layout has changed.
 */

/** @import {View} from "./protocol.js" */

const AFTER_A_TAP_MS = 350;
// Someone who aims at a button needs longer to notice a change that they did not cause.
const AFTER_A_SURPRISE_MS = 500;
const SLOWEST_DOUBLE_TAP_MS = 850;
const READING_THE_DICE_MS = 900;
const CHANGE_OF_HANDS_MS = 1000;
// Keys, and the entries of a score pad. Like moves, they may come as fast as a finger can tap.
const QUICK_VERBS = ["key", "die", "note"];
const root = document.documentElement;

/** @typedef {"buttons" | "spot" | "throws" | "moves" | "board"} Shielded */

/** @type {Map<Shielded, number>} */
const timers = new Map();
/**
 * The last tap, for as long as another could be its second half. `quickVerb` is that of a move or a key, unless
 * it was on a sheet, which it may have closed.
 * @type {{x: number, y: number, until: number, name: string, quickVerb: string, meaning: string, isAnswered: boolean} | null}
 */
let lastTap = null;
let screen = "";
let meaning = "";
/** @type {View["layout"]} */
let layout;
/** @type {number | null} The last person who was asked on this screen. */
let lastMover = null;

// An element rather than a dropped event, so that a program which drives the page can see that it must wait.
const cover = Object.assign(document.createElement("div"), { id: "tapped-spot" });
cover.addEventListener("mousedown", (event) => event.preventDefault()); // the focus stays where it is
document.body.append(cover);

/** @param {Shielded} what */
function lower(what) {
  const left = root.dataset.shield?.split(" ").filter((each) => each !== what) ?? [];
  if (left.length) root.dataset.shield = left.join(" ");
  else delete root.dataset.shield;
}

/**
 * @param {Shielded} what
 * @param {number} milliseconds
 */
function raise(what, milliseconds) {
  root.dataset.shield = [...new Set(root.dataset.shield?.split(" ")).add(what)].join(" ");
  clearTimeout(timers.get(what));
  timers.set(what, window.setTimeout(lower, milliseconds, what));
}

/**
 * @param {Element | null} target
 * @returns {HTMLElement | null} What a tap on it works. The backdrop of a sheet is a control too.
 */
export function controlAt(target) {
  return target?.closest(target.id === "veil" ? "#veil" : "[data-action], [data-print], a[href^='#']") ?? null;
}

/** @param {HTMLElement} control */
const nameOf = (control) => control.id || control.dataset.action || control.getAttribute("href") || "";
/** @param {HTMLElement} control */
const verbOf = (control) => control.dataset.action?.split(" ")[0] ?? "";

/**
 * Until Python answers, a second tap would do the same again. Only dice and keys are meant to.
 * @param {HTMLElement} control
 * @param {MouseEvent} tap
 */
export function noteTap(control, { clientX: x, clientY: y }) {
  const isMove = "move" in control.dataset;
  const isQuick = isMove || QUICK_VERBS.includes(verbOf(control));
  const quickVerb = isQuick && !control.closest("#sheet") ? verbOf(control) : "";
  const until = performance.now() + SLOWEST_DOUBLE_TAP_MS;
  lastTap = { x, y, until, name: nameOf(control), quickVerb, meaning, isAnswered: false };
  cover.style.translate = `${x}px ${y}px`;
  lower("spot");
  if (isMove || control.matches(".main, #undo, .rows button, #empty-bin")) raise("buttons", AFTER_A_TAP_MS);
  if (control.matches("[data-action*=' and-throw ']")) raise("throws", READING_THE_DICE_MS);
  if (!isQuick && control.matches("a, #veil, .button, .round, .row")) raise("spot", SLOWEST_DOUBLE_TAP_MS);
}

/** @param {NonNullable<typeof lastTap>} tap Says whether a second tap there is as likely to be meant as the first. */
function mayBeRepeated({ x, y, name, quickVerb, meaning: meaningThen }) {
  const control = controlAt(document.elementFromPoint(x, y));
  if (!control) return quickVerb !== "";
  const isNextMove = quickVerb !== "" && (verbOf(control) === quickVerb || "toggles" in control.dataset);
  return isNextMove || (nameOf(control) === name && meaning === meaningThen);
}

/** @param {boolean} byItself */
function guardTheSpot(byItself) {
  if (!lastTap || (byItself && !lastTap.isAnswered)) return;
  const left = Math.max(lastTap.until - performance.now(), lastTap.isAnswered ? 0 : AFTER_A_TAP_MS);
  lastTap.isAnswered = true;
  if (left <= 0) return;
  lower("spot");
  // The shield would hide from `elementFromPoint` what it is looking for.
  const { shield } = root.dataset;
  delete root.dataset.shield;
  const isSafe = mayBeRepeated(lastTap);
  if (shield) root.dataset.shield = shield;
  if (isSafe) return;
  raise("spot", left);
  lastTap = null;
}

/**
 * @param {View} view It has just been painted.
 * @param {boolean} byItself No tap has led to this.
 */
export function guard(view, byItself) {
  const [screenWas, meaningWas] = [screen, meaning];
  screen = `${view.screen} ${view.game?.key}`;
  meaning = `${screen} ${view.meaning}`;
  if (screen !== screenWas) lastMover = null;
  if (meaning !== meaningWas || !byItself) guardTheSpot(byItself);
  if (meaningWas && meaning !== meaningWas) raise("buttons", byItself ? AFTER_A_SURPRISE_MS : AFTER_A_TAP_MS);
  // Beside a big screen, the next game comes unasked.
  const hasMoved = screen === screenWas ? view.layout !== layout : byItself && Boolean(view.layout);
  if (hasMoved) raise("board", byItself ? AFTER_A_SURPRISE_MS : AFTER_A_TAP_MS);
  layout = view.layout;
  const mover = view.mover ?? lastMover;
  if (lastMover !== null && mover !== lastMover) raise("moves", CHANGE_OF_HANDS_MS);
  lastMover = mover;
}
