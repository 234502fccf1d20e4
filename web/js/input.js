/** Turns taps, keys and typing into actions. */

/** @import {Tap} from "./protocol.js" */
import { moveByArrow } from "./arrows.js";
import { play } from "./effects.js";
import { copyText, offers, readFile, shareText } from "./files.js";
import { go } from "./history.js";
import { toggle } from "./paint.js";
import { controlAt, noteTap } from "./shield.js";

const COMPOSING = 229;
const SOUND_ON = "set sound on";
const NAME_FIELD = 'input[name^="name-"]';
const root = document.documentElement;

function formValues() {
  /** @type {NodeListOf<HTMLInputElement>} */
  const fields = document.querySelectorAll("#app [name]");
  const filled = [...fields].filter((field) => field.type !== "radio" || field.checked);
  return Object.fromEntries(filled.map((field) => [field.name, field.value]));
}

/** @param {HTMLInputElement} field The next player's name comes after it, or else nothing. */
function leaveNameField(field) {
  const fields = /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(NAME_FIELD)]);
  const next = fields[fields.indexOf(field) + 1];
  field.blur();
  next?.focus();
}

/** @param {(tap: Tap) => void} send */
export function listen(send) {
  /**
   * @param {string} action
   * @param {Partial<Tap>} [more]
   */
  const act = (action, more) => {
    send({ action, revision: root.dataset.revision, form: formValues(), ...more });
  };
  /**
   * @param {string} action
   * @param {"shared" | "copied" | "cancelled" | "refused"} how
   */
  const passedOn = (action, how) => {
    if (how === "refused") act("not_copied");
    else if (how !== "cancelled") act(action, { form: { ...formValues(), "passed-on": how } });
  };
  const close = () => document.getElementById("close")?.click();

  document.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const control = controlAt(target);
    if (!control || event.ctrlKey || event.metaKey) return;
    if (event.detail > 0) noteTap(control, event);
    if (control.id === "veil") return close();
    const { action, history, shareLink } = control.dataset;
    if (control instanceof HTMLAnchorElement) {
      event.preventDefault();
      go(control.hash, history ?? "push");
      return act("open");
    }
    // These must happen during the tap, so they cannot wait for Python, which only hears how they went.
    if ("print" in control.dataset) return print();
    if ("copyLink" in control.dataset) return copyText(location.href).then((how) => passedOn(action ?? "", how));
    if (shareLink) return shareText(shareLink).then((how) => passedOn(action ?? "", how));
    if (action === SOUND_ON) play("turn");
    const toggles = "toggles" in control.dataset;
    if (toggles) toggle(control);
    act(action ?? "", { isShownAlready: toggles });
  });
  document.addEventListener("input", async ({ target }) => {
    if (target instanceof HTMLInputElement && target.dataset.file) {
      const [file] = target.files ?? [];
      if (file?.size > Number(target.dataset.limit)) act(`too_large ${target.dataset.limit}`);
      else if (file) act(`${target.dataset.file} ${file.name}`, { upload: await readFile(file) });
      target.value = "";
    } else act("edit", { isShownAlready: true });
  });
  document.addEventListener("keydown", (event) => {
    // The key belongs to an input method. Safari ends the composition first, and only the key code tells.
    if (event.isComposing || event.keyCode === COMPOSING) return;
    if (event.key === "Escape") close();
    moveByArrow(event);
    if (event.key !== "Enter") return;
    if (event.repeat && !(event.target instanceof HTMLTextAreaElement)) return event.preventDefault();
    if (!(event.target instanceof HTMLInputElement && event.target.type === "text")) return;
    if (event.target.dataset.onEnter) act(event.target.dataset.onEnter);
    else if (event.target.matches(NAME_FIELD)) leaveNameField(event.target);
    else document.querySelector("button#main")?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  });
  offers.addEventListener("left", (event) => act(/** @type {CustomEvent<string>} */ (event).detail));
  addEventListener("hashchange", () => act("open"));
}
