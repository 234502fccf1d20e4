/** What PyScript loads in its worker in place of pyodide.mjs: Pyodide, with Knobel in it and progress reported. */

import { counted, download } from "./download.js";

const APP_ZIP = "/lib/knobel.zip";
const home = new URL(BUILD.pyodide, import.meta.url).href;

/** @param {number} received */
const report = (received) => postMessage({ received });
const reportFailure = () => postMessage({ failed: true });

/** PyScript opens IndexedDB for a package cache that we do not use, and cannot start where site data is blocked. */
function standInForIndexedDb() {
  /** @param {unknown} result */
  const answer = (result) => {
    /** @type {{result: unknown, onsuccess?: (event: unknown) => void}} */
    const request = { result };
    queueMicrotask(() => request.onsuccess?.({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(globalThis, "indexedDB", { value: { open: () => answer(database) } });
}

/** Starts Pyodide's large downloads at once, and hands it their responses when it asks. */
function prefetch() {
  const plainFetch = fetch;
  const responses = new Map(["pyodide.asm.wasm", "python_stdlib.zip"].map((name) => [home + name, fetch(home + name)]));
  for (const response of responses.values()) {
    // The original stays untouched, so that the browser can cache the code that it compiles from it.
    response.then((each) => counted(each.clone(), report).body?.pipeTo(new WritableStream())).catch(reportFailure);
  }
  globalThis.fetch = (url, options) => {
    const response = responses.get(String(url));
    responses.delete(String(url));
    return response ?? plainFetch(url, options);
  };
}

standInForIndexedDb();
prefetch();
const app = download(new URL(BUILD.app, import.meta.url).href, report);
app.catch(reportFailure);

/** @param {object} options */
export async function loadPyodide(options) {
  const pyodide = await import(`${home}pyodide.mjs`);
  const python = await pyodide.loadPyodide({ ...options, indexURL: home });
  python.FS.writeFile(APP_ZIP, await app);
  python.runPython(`import sys; sys.path.append("${APP_ZIP}")`);
  return python;
}
