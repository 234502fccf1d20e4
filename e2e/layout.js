function needsScrolling(element) {
  const { top, bottom } = element.getBoundingClientRect();
  let hidden = top < 0 || bottom > innerHeight + 1;
  for (let parent = element.parentElement; parent; parent = parent.parentElement) {
    const box = parent.getBoundingClientRect();
    hidden ||= getComputedStyle(parent).overflowY !== "visible" && (top < box.top - 1 || bottom > box.bottom + 1);
  }
  return hidden;
}

/** Puts each figure in the place of all that `selector` finds, and names those that then need scrolling. */
globalThis.goalsThatDoNotFit = (selector, figures) => {
  const places = [...document.querySelectorAll(selector)];
  const before = places.map((place) => place.innerHTML);
  const tooLarge = Object.keys(figures).filter((goal) => {
    const drawn = Object.assign(document.createElement("div"), { innerHTML: figures[goal] }).firstElementChild;
    for (const place of places) place.innerHTML = drawn.innerHTML;
    return places.some(needsScrolling);
  });
  for (const [at, place] of places.entries()) place.innerHTML = before[at];
  return tooLarge;
};

/** Lists what is wrong with the layout of the screen that is showing. `mustFit` names what needs no scrolling. */
globalThis.layoutFaults = (mustFit) => {
  const faults = [];
  const name = (element) => element.id || element.className || element.tagName;
  const showing = (element) => element.checkVisibility() && !element.closest("[inert], .unseen");
  const all = (selector) => [...document.querySelectorAll(selector)].filter(showing);
  const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflowY);

  for (const element of [document.documentElement, ...all("#app *").filter(scrolls)]) {
    const isField = element.matches("textarea");
    if (!isField && element.scrollWidth > element.clientWidth + 1) faults.push(`${name(element)} is too wide`);
  }
  for (const target of all("#app :is(a, button, input, select, textarea, summary)")) {
    const { width, height, left, right } = target.getBoundingClientRect();
    if (width < 43.9 || height < 43.9) faults.push(`${name(target)} is ${width} x ${height}`);
    if (left < -1 || right > innerWidth + 1) faults.push(`${name(target)} is cut off at the side`);
    if (target.matches(".button") && target.scrollHeight > target.clientHeight + 2)
      faults.push(`${name(target)} overflows`);
    if (target.matches(":disabled, [aria-disabled]") && !target.title) faults.push(`${name(target)} does not say why`);
  }
  for (const selector of mustFit) {
    if (!all(selector).length) faults.push(`${selector} is missing`);
    if (all(selector).some(needsScrolling)) faults.push(`${selector} needs scrolling`);
  }
  return faults;
};
