/** Turns an SVG that Python has drawn into a PNG, with the page's sprites and its font. */

/**
 * An SVG that is shown as an image can use no font of the page's, so its texts are written on the canvas.
 * @param {string} markup Each `<text>` has the width that it may take as `data-room`, and is not turned or scaled.
 * @returns {Promise<Blob>}
 */
export async function pngOf(markup) {
  const svg = /** @type {SVGSVGElement} */ (new DOMParser().parseFromString(markup, "text/html").querySelector("svg"));
  const texts = [...svg.querySelectorAll("text")].map(takeOut);
  for (const sprite of document.querySelectorAll(".sprites > defs")) svg.append(sprite.cloneNode(true));

  const image = new Image();
  image.src = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" }));
  await Promise.all([image.decode(), document.fonts.ready]);
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.drawImage(image, 0, 0);
  URL.revokeObjectURL(image.src);
  for (const text of texts) write(context, text);
  return new Promise((resolve) => canvas.toBlob((png) => resolve(/** @type {Blob} */ (png))));
}

/** @param {SVGTextElement} element It may lie in one group that is moved. */
function takeOut(element) {
  const moved = /** @type {SVGGElement} */ (element.parentNode).transform.baseVal.consolidate()?.matrix;
  const x = Number(element.getAttribute("x")) + (moved?.e ?? 0);
  const y = Number(element.getAttribute("y")) + (moved?.f ?? 0);
  element.remove();
  return { element, x, y };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {ReturnType<typeof takeOut>} text
 */
function write(context, { element, x, y }) {
  const words = element.textContent ?? "";
  const size = Number(element.getAttribute("font-size"));
  const family = getComputedStyle(document.body).fontFamily;
  /** @param {number} pixels */
  const font = (pixels) => `${element.getAttribute("font-weight")} ${pixels}px ${family}`;
  context.font = font(size);
  context.font = font(size * Math.min(1, Number(element.dataset.room) / context.measureText(words).width));
  context.fillStyle = element.getAttribute("fill") ?? "";
  const anchor = element.getAttribute("text-anchor");
  context.textAlign = anchor === "middle" ? "center" : /** @type {CanvasTextAlign} */ (anchor);
  context.fillText(words, x, y);
}
