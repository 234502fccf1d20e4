/** Runs the standard input in the Python that the page gets. Usage: node shipped_python.mjs PYODIDE STDLIB APP NUMPY */

import { readFileSync } from "node:fs";

const [pyodide, stdLibURL, app, numpy] = process.argv.slice(2);
const python = await (await import(pyodide)).loadPyodide({ stdLibURL });
python.FS.writeFile("/lib/knobel.zip", readFileSync(app));
python.runPython('import sys; sys.path.insert(0, "/lib/knobel.zip"); import quick_dataclasses');
python.pyimport("knobel.worker").load_odds(new Uint8Array(readFileSync(numpy)));
try {
  console.log(python.runPython(readFileSync(0, "utf8")));
} catch (error) {
  // Node would print Pyodide's minified source first.
  console.error(error.message);
  process.exit(1);
}
