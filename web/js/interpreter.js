/** What PyScript loads in its worker in place of pyodide.mjs: Pyodide, with Knobel in it and progress reported. */

import { counted, downloadPack } from "./download.js";
import { standInForIndexedDb } from "./indexed-db.js";

const APP_ZIP = "/lib/knobel.zip";
const home = new URL(BUILD.pyodide, import.meta.url).href;

/** @param {number} received */
const report = (received) => postMessage({ received });
const reportFailure = () => postMessage({ failed: true });

/** @param {Record<string, Promise<Response>>} responses Handed out once each, in place of fetching these names. */
function answerFetches(responses) {
  const plainFetch = fetch;
  globalThis.fetch = (url, options) => {
    const name = String(url).replace(home, "");
    const response = responses[name] ?? plainFetch(url, options);
    delete responses[name];
    return response;
  };
}

/** Starts every download at once, rather than when Pyodide gets round to each. */
async function start() {
  const wasm = fetch(`${home}pyodide.asm.wasm`);
  // The original stays untouched, so that the browser can cache the code that it compiles from it.
  const wasmCounted = wasm.then((response) => counted(response.clone(), report).pipeTo(new WritableStream()));
  const stdlib = downloadPack(`${home}python_stdlib.pack`, report).then((zip) => new Response(zip));
  const app = downloadPack(new URL(BUILD.app, import.meta.url).href, report);
  const [pyodide, asm] = ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(home + name));
  for (const download of [wasmCounted, stdlib, app, pyodide, asm]) download.catch(reportFailure);
  answerFetches({ "pyodide.asm.wasm": wasm, "python_stdlib.zip": stdlib });

  const python = await (await pyodide).loadPyodide({ indexURL: home });
  python.FS.writeFile(APP_ZIP, await app, { canOwn: true });
  python.runPython(`import sys; sys.path.insert(0, "${APP_ZIP}"); import quick_dataclasses`);
  return python;
}

standInForIndexedDb();

export { start as loadPyodide };
