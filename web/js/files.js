/** Files and texts in and out. */

/** @import {OfferedFile} from "./protocol.js" */
import { pngOf } from "./picture.js";

// The player closed the sheet, or it is still open from the tap before.
const NOT_SHARED = ["AbortError", "InvalidStateError"];

/** Its event "left" has the action that Python wants to hear once a file has left the page. */
export const offers = new EventTarget();

/** @param {OfferedFile} offered */
export async function offer({ name, text, share, thenSend }) {
  const png = name.endsWith(".png") ? await pngOf(text) : null;
  // Chromium shares no .json file, and Knobel imports a file by its content, whatever it is called.
  const file = png
    ? new File([png], name, { type: png.type })
    : new File([text], name.endsWith(".txt") ? name : `${name}.txt`, { type: "text/plain" });
  const outcome = share ? await throughTheSheet({ files: [file] }) : "impossible";
  if (outcome === "impossible") {
    const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  if (thenSend && outcome !== "cancelled") offers.dispatchEvent(new CustomEvent("left", { detail: thenSend }));
}

/**
 * Through the share sheet, or else the clipboard. Both work only during a tap.
 * @param {string} text
 */
export async function shareText(text) {
  const outcome = await throughTheSheet({ text });
  return outcome === "impossible" ? copyText(text) : outcome;
}

/** @param {ShareData} content */
async function throughTheSheet(content) {
  if (!navigator.canShare?.(content)) return "impossible";
  try {
    await navigator.share(content);
    return "shared";
  } catch (error) {
    return error instanceof DOMException && NOT_SHARED.includes(error.name) ? "cancelled" : "impossible";
  }
}

/** @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return copyAsSelection(text) ? "copied" : "refused";
  }
}

/**
 * A page without HTTPS has no `navigator.clipboard`.
 * @param {string} text
 */
function copyAsSelection(text) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  document.body.append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const isCopied = document.execCommand("copy");
  field.remove();
  focused?.focus({ preventScroll: true });
  return isCopied;
}

/**
 * @param {File} file
 * @returns {Promise<string>} In base64.
 */
export function readFile(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? "").split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });
}
