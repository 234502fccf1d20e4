function needsScrolling(element) {
  const { top, bottom } = element.getBoundingClientRect();
  let hidden = top < 0 || bottom > innerHeight + 1;
  for (let parent = element.parentElement; parent; parent = parent.parentElement) {
    const box = parent.getBoundingClientRect();
    hidden ||= getComputedStyle(parent).overflowY !== "visible" && (top < box.top - 1 || bottom > box.bottom + 1);
  }
  return hidden;
}

const sticksOut = (box, frame) =>
  box.left < frame.left - 1.5 ||
  box.right > frame.right + 1.5 ||
  box.top < frame.top - 1.5 ||
  box.bottom > frame.bottom + 1.5;

const commonPart = (a, b) => ({
  left: Math.max(a.left, b.left),
  right: Math.min(a.right, b.right),
  top: Math.max(a.top, b.top),
  bottom: Math.min(a.bottom, b.bottom),
});

/** A short bean card leaves out its farthest open orders whole: they wrap to a column beside the list. */
function isLeftOut(element) {
  const row = element.closest(".farm .orders > .open");
  return row !== null && row.getBoundingClientRect().left >= row.parentElement.getBoundingClientRect().right;
}

/** The lines of text under `root` that are meant for the eye, each with what scrolling leaves in sight of it. */
function linesOfText(root) {
  const lines = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const element = node.parentElement;
    const isDrawn = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!node.data.trim() || !isDrawn || element.closest("[inert], textarea, select") || isLeftOut(element)) continue;
    const around = [];
    for (let each = element; each.id !== "app"; each = each.parentElement) around.push([each, getComputedStyle(each)]);
    if (around.some(([, style]) => style.clipPath === "inset(50%)" || style.fontSize === "0px")) continue;
    const layer = around.find(([, style]) => /fixed|sticky/.test(style.position))?.[0];
    const range = new Range();
    range.selectNode(node);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // The letters take about the middle half of a line's box.
      let box = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
      let isCut = false;
      let scrolls = false;
      for (const [frame, { overflowX, overflowY }] of around) {
        if (overflowX === "visible" && overflowY === "visible") continue;
        scrolls ||= /auto|scroll/.test(overflowX + overflowY);
        isCut ||= !scrolls && sticksOut(box, frame.getBoundingClientRect());
        box = commonPart(box, frame.getBoundingClientRect());
      }
      lines.push({ node, text: node.data.trim().slice(0, 30), box, row: Math.round(top), isCut, layer });
    }
  }
  return lines;
}

function textFaults(root) {
  const FEWEST_LETTERS_A_LINE = 2.5;
  const lines = linesOfText(root);
  const faults = lines.filter((line) => line.isCut).map((line) => `“${line.text}” is cut off`);
  for (const [node, own] of Map.groupBy(lines, (line) => line.node)) {
    const rows = new Set(own.map((line) => line.row)).size;
    const letters = node.data.replace(/\s/g, "").length;
    if (rows > 2 && letters / rows < FEWEST_LETTERS_A_LINE) faults.push(`“${own[0].text}” runs down the page`);
  }
  for (const [at, one] of lines.entries()) {
    for (const other of lines.slice(at + 1)) {
      if (one.node === other.node || one.layer !== other.layer) continue;
      const { left, right, top, bottom } = commonPart(one.box, other.box);
      if (right - left > 1.5 && bottom - top > 1.5) faults.push(`“${one.text}” overlaps “${other.text}”`);
    }
  }
  return [...new Set(faults)];
}

/** Puts each figure in the place of all that `selector` finds, and names those that do not stay on their card. */
globalThis.goalsThatDoNotFit = (selector, figures) => {
  const places = () => [...document.querySelectorAll(selector)].filter((place) => place.checkVisibility());
  if (!places().length) return [`${selector} is missing`];
  return Object.keys(figures).filter((goal) => {
    for (const place of places()) place.outerHTML = figures[goal];
    return places().some((place) => {
      const card = place.closest(".card, .paper");
      const frame = card.getBoundingClientRect();
      const drawn = [...place.querySelectorAll("svg")].filter((each) => each.checkVisibility());
      const boxes = [...drawn.map((each) => each.getBoundingClientRect()), ...linesOfText(place).map(({ box }) => box)];
      return needsScrolling(place) || boxes.some((box) => sticksOut(box, frame)) || textFaults(card).length > 0;
    });
  });
};

/** What is higher than its place on a big screen, where nothing may scroll. */
globalThis.whatScrolls = () =>
  [document.documentElement, ...document.querySelectorAll("#screen, #screen *")]
    .filter((each) => each.scrollHeight > each.clientHeight + innerHeight / 100)
    .filter(
      (each) =>
        each.matches("html, #screen, .table, .arena, .task") || /auto|scroll/.test(getComputedStyle(each).overflowY),
    )
    .map((each) => `${each.className} is too high`);

/** Every property that the style sheets animate. */
globalThis.animatedProperties = () => {
  const within = (parent) => [...(parent.cssRules ?? [])].flatMap((rule) => [rule, ...within(rule)]);
  const properties = [...document.styleSheets].flatMap(within).flatMap((rule) => {
    if (rule instanceof CSSKeyframeRule) return [...rule.style];
    return rule.style?.transitionProperty.split(", ") ?? [];
  });
  return [...new Set(properties)].filter((name) => !["", "none", "animation-timing-function"].includes(name));
};

/** What is moving, or would glide if it changed. */
globalThis.whatMoves = () => {
  const glides = (element) => /[1-9]/.test(getComputedStyle(element).transitionDuration);
  const gliding = [...document.querySelectorAll("#app *")].filter(glides);
  return [
    ...document.getAnimations().map((each) => each.animationName),
    ...gliding.map((each) => each.classList.value),
  ];
};

/** Lists what is wrong with the layout of the screen that is showing. `mustFit` names what needs no scrolling. */
globalThis.layoutFaults = (mustFit) => {
  const faults = textFaults(document.getElementById("app"));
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
