/** Calls a function of compile.py inside Pyodide. Usage: node compile.mjs FUNCTION FOLDER */

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [task, folder] = process.argv.slice(2);
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/work", folder);
python.runPython(`${readFileSync(new URL("compile.py", import.meta.url), "utf8")}\n${task}()`);
