/** The arrow keys move the focus among the controls of an element that is marked `data-arrows`. */

/** @param {Element} element */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * @param {HTMLElement[]} controls
 * @param {HTMLElement} from
 * @param {1 | -1} downwards
 */
function nearestInAnotherRow(controls, from, downwards) {
  const { x, y } = centreOf(from);
  const distance = (/** @type {Element} */ to) => Math.hypot(centreOf(to).x - x, centreOf(to).y - y);
  const beyond = controls.filter((control) => downwards * (centreOf(control).y - y) > from.offsetHeight / 2);
  return beyond.sort((one, other) => distance(one) - distance(other))[0];
}

/** @param {KeyboardEvent} event */
export function moveByArrow(event) {
  const from = event.target;
  if (!(from instanceof HTMLButtonElement) || event.altKey || event.ctrlKey || event.metaKey) return;
  const group = from.closest("[data-arrows]");
  if (!group || !/^(Arrow|Home|End)/.test(event.key)) return;
  const controls = [...group.querySelectorAll("button")];
  const at = controls.indexOf(from);
  /** @type {Record<string, HTMLElement | undefined>} */
  const targets = {
    ArrowLeft: controls[at - 1],
    ArrowRight: controls[at + 1],
    ArrowUp: nearestInAnotherRow(controls, from, -1),
    ArrowDown: nearestInAnotherRow(controls, from, 1),
    Home: controls[0],
    End: controls.at(-1),
  };
  event.preventDefault();
  targets[event.key]?.focus();
}
