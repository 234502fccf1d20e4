/** Times the page from outside, by its clicks, by Python's replies and by what it shows. */
const times = { odds: 0, taps: [], lifts: [], picks: [], moves: [], hints: [], bots: [] };
globalThis.times = times;

let tappedAt = 0;
/** The die that was tapped, and how it lay before. */
let die;
let isAPick = false;
let repliedAt = 0;
let hintAskedAt = 0;
let steppedAt = 0;
let step;
let onTimed = () => {};

/** Settles once the tap is timed, so that the script that plays takes no processor from it meanwhile. */
globalThis.timedClick = (selector) =>
  new Promise((resolve) => {
    onTimed = resolve;
    document.querySelector(selector).click();
  });

// Python begins on the hints as soon as its board has reached the page, so their clock must not wait for the paint.
const { parse } = JSON;
JSON.parse = (...given) => {
  const now = performance.now();
  const parsed = parse(...given);
  if (parsed?.view) repliedAt = now;
  return parsed;
};

addEventListener(
  "click",
  ({ timeStamp, target }) => {
    tappedAt = timeStamp;
    isAPick = target.matches(".tray button");
    die = isAPick && { id: target.id, pressed: target.ariaPressed };
  },
  true,
);

/** A task that is queued from an animation frame runs once that frame is drawn. */
function oncePainted(from, note) {
  requestAnimationFrame(() => scheduler.postTask(() => note(performance.now() - from)));
}

new MutationObserver(() => {
  const now = performance.now();
  const root = document.documentElement;
  if (root.dataset.odds) times.odds ||= now;

  if (root.dataset.step !== step) {
    if (steppedAt && !tappedAt && times.odds) times.bots.push(now - steppedAt);
    step = root.dataset.step;
    steppedAt = times.odds && now;
  }
  if (document.querySelector(".talk.pending")) hintAskedAt ||= repliedAt;
  else if (hintAskedAt) {
    times.hints.push(now - hintAskedAt);
    hintAskedAt = 0;
  }
  if (die && document.getElementById(die.id)?.ariaPressed !== die.pressed) {
    die = undefined;
    oncePainted(tappedAt, (took) => times.lifts.push(took));
  }
  if (tappedAt && !("busy" in root.dataset)) {
    const kind = isAPick ? times.picks : times.moves;
    oncePainted(tappedAt, (took) => {
      for (const list of [kind, times.taps]) list.push(took);
      onTimed();
    });
    tappedAt = 0;
  }
}).observe(document, { attributes: true, childList: true, characterData: true, subtree: true });
