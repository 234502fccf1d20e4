/** Runs the standard input in the Python that the page gets. Usage: node shipped_python.mjs PYODIDE STDLIB APP NUMPY */

import { readFileSync } from "node:fs";
import { installApp } from "../web/js/install-app.js";

const [pyodide, stdLibURL, app, numpy] = process.argv.slice(2);
const python = await (await import(pyodide)).loadPyodide({ stdLibURL });
installApp(python, new Uint8Array(readFileSync(app)));
python.pyimport("knobel.worker").load_odds(new Uint8Array(readFileSync(numpy)));
try {
  console.log(python.runPython(readFileSync(0, "utf8")));
} catch (error) {
  // Node would print Pyodide's minified source first.
  console.error(error.message);
  process.exit(1);
}
