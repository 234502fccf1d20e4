/** Sound, vibration, and keeping the screen on. Each is skipped where the browser lacks it. */

import { schedule } from "./sounds.js";

// Audio takes a moment to start. A cue that has waited longer would sound for something that is over.
const LATEST_CUE_MS = 300;

/** @type {AudioContext | undefined} */
let audio;

/** @param {string} cues With spaces between them. */
export async function play(cues) {
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  const askedAt = performance.now();
  if (audio.state !== "running") await audio.resume();
  if (audio.state === "running" && performance.now() - askedAt < LATEST_CUE_MS) schedule(audio, cues.split(" "));
}

/** WebKit lets sound begin only during a tap, and a big screen may get just the one that it asks for. */
function allowSound() {
  if (document.getElementById("needs-a-tap")) audio ??= new AudioContext();
  audio?.resume();
  document.documentElement.dataset.tapped = "";
}

document.addEventListener("click", allowSound);
document.addEventListener("keydown", allowSound);

/** @param {number} milliseconds */
export function vibrate(milliseconds) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(milliseconds);
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;
let wantsWakeLock = false;

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  wantsWakeLock = wanted;
  renewWakeLock();
}

function renewWakeLock() {
  const needed = wantsWakeLock && !document.hidden;
  if (needed) wakeLock ??= requestWakeLock();
  else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

/** A lock that is refused or taken away is forgotten, so that it is asked for again. */
function requestWakeLock() {
  const request = navigator.wakeLock?.request("screen").catch(() => undefined);
  const forget = () => {
    if (wakeLock === request) wakeLock = undefined;
  };
  request?.then((lock) => (lock ? lock.addEventListener("release", forget) : forget()));
  return request;
}

// WebKit grants the lock only just after a tap.
document.addEventListener("click", renewWakeLock);
document.addEventListener("visibilitychange", renewWakeLock);
