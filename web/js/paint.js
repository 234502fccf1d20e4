/** Patches a view into the page, and keeps the focus somewhere useful. */

/** @import {Parts, View} from "./protocol.js" */
import { Idiomorph } from "idiomorph";
import { changedParts, elementOf, htmlOf, WHOLE } from "./parts.js";

const ANNOUNCEMENTS_KEPT = 5;
const root = document.documentElement;
const template = document.createElement("template");
const byId = (/** @type {string} */ id) => document.getElementById(id);

/** @type {Element[]} The buttons that were toggled since the last view. */
const toggled = [];
/** @type {Parts} */
let painted = {};
let screen = "";
let sheetOpener = "";
/** @type {View["mover"]} */
let mover = null;
let theme = "auto";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
darkSystem.addEventListener("change", applyTheme);

function applyTheme() {
  const system = darkSystem.matches ? "dark" : "light";
  root.dataset.theme = theme === "auto" ? system : theme;
}

/** @param {string} html Of one element. Idiomorph would make a whole new document to parse it. */
function parsed(html) {
  template.innerHTML = html;
  return /** @type {Element} */ (template.content.firstElementChild);
}

/**
 * @param {HTMLElement} app
 * @param {Parts} parts
 */
function patch(app, parts) {
  // Equal markup need not be gone through, unless it has fields: what is typed in them is not in the markup.
  const hasFields = app.querySelector("[name]") !== null;
  const options = {
    ignoreActiveValue: document.activeElement?.matches("input, textarea"),
    callbacks: {
      // Whether a <details> is open is the player's business.
      beforeAttributeUpdated: (/** @type {string} */ name) => name !== "open",
      beforeNodeMorphed: (/** @type {Node} */ old, /** @type {Node} */ fresh) => hasFields || !old.isEqualNode(fresh),
    },
  };
  const changed = changedParts(painted, parts);
  for (const { key, tag } of hasFields && changed.length ? [{ key: WHOLE }] : changed) {
    if (key === WHOLE) Idiomorph.morph(app, htmlOf(parts, key), { ...options, morphStyle: "innerHTML" });
    else if (tag) copyAttributes(parsed(tag), elementOf(app, key));
    else Idiomorph.morph(elementOf(app, key), parsed(htmlOf(parts, key)), options);
  }
}

/**
 * @param {Element} from
 * @param {Element} to
 */
function copyAttributes(from, to) {
  for (const name of to.getAttributeNames()) if (!from.hasAttribute(name)) to.removeAttribute(name);
  for (const { name, value } of from.attributes) if (to.getAttribute(name) !== value) to.setAttribute(name, value);
}

/** @param {Element} button It shows its other state at once. The next view has the last word. */
export function toggle(button) {
  flip(button);
  toggled.push(button);
}

/** @param {Element} button */
function flip(button) {
  button.setAttribute("aria-pressed", String(button.getAttribute("aria-pressed") !== "true"));
}

/** @param {View} view */
export function paint(view) {
  const app = /** @type {HTMLElement} */ (byId("app"));
  const focused = document.activeElement;
  const wasOnAMove = isAMove(focused);
  const sheetWas = byId("sheet-title")?.textContent;
  const inViewWas = app.querySelector("[data-in-view]");
  const moved = screen !== "" && screen !== view.screen + (view.game?.key ?? "");
  toggled.splice(0).forEach(flip);
  if (moved) app.innerHTML = htmlOf(view.parts, WHOLE);
  else patch(app, view.parts);
  painted = view.parts;
  screen = view.screen + (view.game?.key ?? "");
  if (document.title !== view.title) document.title = view.title;
  // Setting the language styles the whole page afresh, even if it is the same.
  if (root.lang !== view.language) root.lang = view.language;
  theme = view.theme;
  applyTheme();
  // The big screen sets the root's font size. With :has(), the root would be checked again at every move.
  root.toggleAttribute("data-big-screen", byId("screen")?.matches(".big-screen") ?? false);
  root.toggleAttribute("data-over", Boolean(view.game?.over));
  if (view.game) Object.assign(root.dataset, { step: view.game.step, revision: view.game.revision });
  else for (const name of ["step", "revision"]) delete root.dataset[name];

  const sheetIs = byId("sheet-title")?.textContent;
  if (sheetIs && !byId("sheet")?.contains(document.activeElement)) {
    if (!sheetWas) sheetOpener = focused?.id ?? "";
    focusOn("sheet");
  } else if (moved) focusOn("heading");
  else if (sheetWas && !sheetIs) focusOn(sheetOpener, "main", "heading");
  else if (focused !== document.body && document.activeElement === document.body) {
    focusOn(focused?.id ?? "", focused?.getAttribute("data-next-field") ?? "", "main", "talk", "heading");
  }
  const inView = app.querySelector("[data-in-view]");
  if (inView && inView !== inViewWas) {
    inView.scrollIntoView({ block: "center" });
    focusOn(inView.id);
  }
  // A key that was meant for the control that was here must not make a move, least of all another person's.
  if (isAMove(document.activeElement) && !(wasOnAMove && view.mover === mover)) focusOn("talk", "heading");
  mover = view.mover;
}

/** @param {Element | null} element */
const isAMove = (element) => Boolean(element?.matches(".board [data-move]"));

/** @param {string[]} ids The first of these that is on the page. */
function focusOn(...ids) {
  ids.map(byId).find(Boolean)?.focus({ preventScroll: true });
}

/** @param {string} text For a screen reader. */
export function announce(text) {
  const announcer = byId("announcer");
  if (!text || !announcer) return;
  announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (announcer.children.length > ANNOUNCEMENTS_KEPT) announcer.firstElementChild?.remove();
}
