/** The messages that cannot wait for Python. Their texts are in the page, in every language. */

const OFFLINE_NOTE_MS = 4000;
const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const status = byId("status");

/** @param {string} message Its key, or "" for none. The style sheet shows the buttons that go with it. */
function show(message) {
  status.hidden = !message;
  status.dataset.showing = message;
  for (const text of status.querySelectorAll("p")) text.hidden = text.dataset.message !== message;
}

/** @param {number} share Of the download. The start after it has no measure, and a busy bar would slow it down. */
export function showProgress(share) {
  const message = share < 1 ? "loading" : "starting";
  if (status.dataset.showing !== message) show(message);
  byId("progress").setAttribute("value", share.toFixed(2));
}

export function hideProgress() {
  show("");
}

/** @param {string} message */
export function showFailure(message) {
  show(message);
  byId("retry").onclick = () => location.reload();
  byId("leave").onclick = () => {
    history.replaceState(null, "", location.pathname);
    location.reload();
  };
  byId("retry").focus();
}

export function showOfflineNote() {
  if (!status.hidden) return;
  show("offline");
  setTimeout(() => status.dataset.showing === "offline" && show(""), OFFLINE_NOTE_MS);
}

/** @param {() => void} accept */
export function showUpdate(accept) {
  show("update");
  byId("update").onclick = accept;
  byId("later").onclick = () => show("");
}
