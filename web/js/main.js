/** Starts the page, and carries each tap to Python and each reply to the storage and the screen. */

/** @import {Reply, Tap} from "./protocol.js" */
import { Driver } from "./driver.js";
import { keepAwake, play, vibrate } from "./effects.js";
import { Engine, Failure } from "./engine.js";
import { offer } from "./files.js";
import { address, go } from "./history.js";
import { listen } from "./input.js";
import { goOffline } from "./offline.js";
import { announce, paint } from "./paint.js";
import { ProceedTimer } from "./proceed.js";
import "./qr-code.js";
import { guard } from "./shield.js";
import { paintSnapshot, saveSnapshots } from "./snapshots.js";
import { hideProgress, showFailure, showProgress } from "./status.js";
import { Store } from "./store.js";
import { Tables } from "./tables.js";

const MOST_RESTARTS_A_MINUTE = 2;
const MOST_WAITING_FOR_A_SIGNAL = 20;
// Stands for a game that is not stored, which no other tab can show.
const PAGE_ID = String(Math.random());
const root = document.documentElement;
const refresh = () => send({ action: "refresh", isQuiet: true });
const store = new Store(() => send({ action: "refresh" }));
const driver = new Driver(refresh);
const tables = new Tables(hear);
const proceedTimer = new ProceedTimer(send);

/** @type {Tap[]} */
const queue = [];
/** @type {Engine | null} */
let engine = null;
let working = false;
let recentRestarts = 0;
let restarted = false;
let gameKey = "";

/** @param {Tap} tap */
function send(tap) {
  const repeats = ["edit", "refresh"].includes(tap.action) && queue.at(-1)?.action === tap.action;
  if (repeats) queue.pop();
  queue.push(tap);
  if (!tap.isQuiet) root.dataset.busy = "";
  work();
}

/** @param {string} action From the relay. */
function hear(action) {
  // Every request takes the relay's news along, so one that is waiting will do.
  const isNeedless = queue.length > (action === "refresh" ? 0 : MOST_WAITING_FOR_A_SIGNAL);
  if (!isNeedless) send({ action, isQuiet: true, isFromTable: true });
}

async function work() {
  if (working) return;
  working = true;
  while (engine && queue.length) {
    const asked = engine;
    try {
      await exchange(asked, /** @type {Tap} */ (queue.shift()));
    } catch (error) {
      recover(asked, error);
    }
    if (engine && queue.every((tap) => tap.isQuiet)) delete root.dataset.busy;
  }
  working = false;
}

/**
 * @param {Engine} asked
 * @param {Tap} tap
 */
async function exchange(asked, tap) {
  if (!tap.isFromTable) proceedTimer.clear();
  const from = await address();
  const { oddsReady } = asked;
  const reply = await asked.handle({
    ...tap,
    address: from,
    changes: store.takeChanges(gameKey),
    trouble: store.takeTrouble() || (restarted ? "restarted" : ""),
    space: store.space,
    drives: driver.drives,
    canShare: "canShare" in navigator,
    site: location.origin + location.pathname,
    relay: tables.takeNews(),
    time: Math.floor(Date.now() / 1000),
    languages: navigator.languages,
    now: new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 19),
  });
  restarted = false;
  // What was refused, for want of room or because another tab was quicker, is never shown.
  if (!store.write(reply.writes)) return;
  tables.follow(reply.tables ?? [], reply.signals ?? []);
  if (reply.file) offer(reply.file);
  if (from !== (await address())) return refresh();
  if (reply.go) go(reply.go.address, reply.go.history);
  show(reply, Boolean(tap.isQuiet));
  // What the other phones say must not put off what this one is about to show.
  if (!(tap.isFromTable && proceedTimer.isSetFor(reply))) planNext(reply);
  if (oddsReady) root.dataset.odds = "ready";
  // Measuring makes the browser lay the page out now, while it waits for the next frame, and not in that frame.
  if (!tap.isQuiet || tap.isFromTable) root.getBoundingClientRect();
}

/**
 * @param {Reply} reply
 * @param {boolean} byItself No tap has led to it.
 */
function show(reply, byItself) {
  const { view } = reply;
  // Painting now would take back what was typed or toggled since.
  if (!queue.some((waiting) => waiting.isShownAlready)) paint(view);
  guard(view, byItself);
  root.dataset.engine = "ready";
  announce(reply.announce);
  if (reply.sound) play(reply.sound);
  if (reply.vibrate) vibrate(reply.vibrate);
  gameKey = view.game?.key ?? "";
  const isPlayed = view.game?.over === false;
  driver.watch(isPlayed ? gameKey || PAGE_ID : "");
  keepAwake(isPlayed || Boolean(view.staysAwake));
  saveSnapshots(store, reply);
}

/** @param {Reply} reply */
function planNext(reply) {
  proceedTimer.set(reply);
  // A timer would wait for the frame. This way Python works while the frame is drawn.
  if (reply.next === 0 && engine?.oddsReady && !queue.length) proceedTimer.fire(reply);
}

async function start() {
  const starting = new Engine(showProgress, (error) => recover(starting, error));
  try {
    await starting.python;
    store.resendAll();
    engine = starting;
    queue.unshift({ action: "refresh", isQuiet: true });
    await work();
    await starting.loadOdds();
  } catch (error) {
    return recover(starting, error);
  }
  hideProgress();
  refresh();
  goOffline();
}

/**
 * @param {Engine} failed
 * @param {unknown} error
 */
function recover(failed, error) {
  if (!failed.stop()) return;
  console.warn(error);
  engine = null;
  delete root.dataset.engine;
  delete root.dataset.odds;
  if (error instanceof Failure) return showFailure(error.message);
  if (++recentRestarts > MOST_RESTARTS_A_MINUTE) return showFailure("crashed");
  setTimeout(() => recentRestarts--, 60_000);
  restarted = true;
  // The new Python has to hear everything again.
  tables.follow([], []);
  tables.takeNews();
  start();
}

paintSnapshot(store);
listen((tap) => {
  driver.claim();
  send(tap);
});
start();
