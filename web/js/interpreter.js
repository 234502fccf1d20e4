/** What PyScript loads in its worker in place of pyodide.mjs: Pyodide, made of what the page has downloaded. */

/** @import {PythonFiles} from "./protocol.js" */
import { answerWith } from "../patches/downloaded-files.js";
import { standInForIndexedDb } from "../patches/indexed-db.js";
import { installApp } from "./install-app.js";

const home = new URL(BUILD.pyodide, import.meta.url).href;

/** @returns {Promise<PythonFiles>} */
function askThePage() {
  const { port1, port2 } = new MessageChannel();
  postMessage({ sendFilesTo: port2 }, { transfer: [port2] });
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => {
      port1.close(); // an open port would keep the files in memory
      resolve(data);
    };
  });
}

async function start() {
  const files = askThePage();
  const stopAnswering = answerWith(files);
  const scripts = Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(home + name)));
  scripts.catch(() => postMessage({ failed: true }));
  const [pyodide] = await scripts;
  const python = await pyodide.loadPyodide({ indexURL: home });
  stopAnswering();
  installApp(python, (await files).app);
  return python;
}

standInForIndexedDb();

export { start as loadPyodide };
