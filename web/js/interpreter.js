/** What PyScript loads in its worker in place of pyodide.mjs: Pyodide, made of what the page has downloaded. */

/** @import {PythonFiles} from "./protocol.js" */
import { standInForIndexedDb } from "./indexed-db.js";

const APP_ZIP = "/lib/knobel.zip";
const home = new URL(BUILD.pyodide, import.meta.url).href;

/** @returns {Promise<PythonFiles>} */
function askThePage() {
  const { port1, port2 } = new MessageChannel();
  postMessage({ sendFilesTo: port2 }, { transfer: [port2] });
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/**
 * Pyodide has no option for files that are there already, so this answers when it fetches and compiles them.
 * @param {Promise<PythonFiles>} files
 * @returns {() => void} Ends that.
 */
function answerWith(files) {
  const [plainFetch, plainInstantiate] = [fetch, WebAssembly.instantiateStreaming];
  globalThis.fetch = async (url, options) => {
    if (String(url).endsWith(".wasm")) return new Response();
    return String(url).endsWith(".zip") ? new Response((await files).stdlib) : plainFetch(url, options);
  };
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    const { module } = await files;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  return () => {
    [globalThis.fetch, WebAssembly.instantiateStreaming] = [plainFetch, plainInstantiate];
  };
}

async function start() {
  const files = askThePage();
  const stopAnswering = answerWith(files);
  const scripts = Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(home + name)));
  scripts.catch(() => postMessage({ failed: true }));
  const [pyodide] = await scripts;
  const python = await pyodide.loadPyodide({ indexURL: home });
  stopAnswering();
  python.FS.writeFile(APP_ZIP, (await files).app, { canOwn: true });
  python.runPython(`import sys; sys.path.insert(0, "${APP_ZIP}"); import quick_dataclasses`);
  return python;
}

standInForIndexedDb();

export { start as loadPyodide };
