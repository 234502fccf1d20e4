/** The named parts of a view, as knobel/widgets/parts.py cuts them. A comment stands for each part within a part. */

/** @import {Parts} from "./protocol.js" */

export const WHOLE = "";
const OPENING_TAG = /^<[^>]*>/;
const PLACE_OF_A_PART = /<!--([\w-]+ \d+)-->/g;

/**
 * @param {Parts} parts
 * @param {Record<string, string | null>} changes Null for a part that is gone.
 * @returns {Parts}
 */
export function withChanges(parts, changes) {
  const entries = Object.entries({ ...parts, ...changes });
  return /** @type {Parts} */ (Object.fromEntries(entries.filter(([, markup]) => markup !== null)));
}

/**
 * @param {Parts} parts
 * @param {string} key
 * @returns {string} That part with all that lies within it.
 */
export function htmlOf(parts, key) {
  return parts[key].replace(PLACE_OF_A_PART, (_place, inner) => htmlOf(parts, inner));
}

/**
 * @param {Parts} before
 * @param {Parts} parts
 * @returns {{key: string, tag?: string}[]} The outermost parts that differ, in the order of the page. If only a part's
 *   attributes differ, `tag` is its new opening tag, and the parts within it are listed by themselves.
 */
export function changedParts(before, parts, key = WHOLE) {
  const [old, fresh] = [before[key] ?? "", parts[key]];
  const within = () => [...fresh.matchAll(PLACE_OF_A_PART)].flatMap(([, inner]) => changedParts(before, parts, inner));
  if (fresh === old) return within();
  if (key === WHOLE || apartFromAttributes(fresh) !== apartFromAttributes(old)) return [{ key }];
  return [{ key, tag: fresh.match(OPENING_TAG)?.[0] }, ...within()];
}

/** @param {string} markup The id stays in, as an element with another id is a new one, and plays its animation. */
function apartFromAttributes(markup) {
  return markup.replace(OPENING_TAG, (tag) => tag.match(/ id="[^"]*"/)?.[0] ?? "");
}

/**
 * @param {Element} app
 * @param {string} key All parts before it must be on the page already.
 */
export function elementOf(app, key) {
  const [name, earlier] = key.split(" ");
  return app.querySelectorAll(`[data-part="${name}"]`)[Number(earlier)];
}
