/** Loads PyScript, without the parts of it that we do not use. */

import { standInForIndexedDb } from "./indexed-db.js";

const PLUGINS = ["codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"];

/**
 * PyScript searches every element that is added to the page for Python. This has it watch only the <head>.
 * @returns {() => void} Call this once PyScript has loaded.
 */
function watchOnlyTheHead() {
  const { observe } = MutationObserver.prototype;
  MutationObserver.prototype.observe = function (target, options) {
    observe.call(this, target === document ? document.head : target, options);
  };
  return () => {
    MutationObserver.prototype.observe = observe;
  };
}

/**
 * @param {string} url Of PyScript itself.
 * @param {string} interpreter The URL that its workers load.
 * @returns {Promise<any>}
 */
export function loadPyScript(url, interpreter) {
  const config = { interpreter, sync_main_only: true, plugins: PLUGINS.map((plugin) => `!${plugin}`) };
  for (const tag of ["py-config", "mpy-config"]) {
    document.head.append(Object.assign(document.createElement(tag), { textContent: JSON.stringify(config) }));
  }
  standInForIndexedDb();
  const loaded = watchOnlyTheHead();
  return import(url).finally(loaded);
}
