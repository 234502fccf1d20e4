const APP_ZIP = "/lib/knobel.zip";

/**
 * Puts Knobel where Python can import it.
 * @param {any} python Pyodide, just started.
 * @param {Uint8Array} app A zip, compressed with Zstandard.
 */
export function installApp(python, app) {
  python.FS.writeFile(APP_ZIP, app, { canOwn: true });
  // Starting makes no garbage worth looking for. knobel.worker switches the collector on again.
  python.runPython(`
import gc, pathlib, sys
from compression import zstd
gc.disable()
app = pathlib.Path("${APP_ZIP}")
app.write_bytes(zstd.decompress(app.read_bytes()))
sys.path.insert(0, str(app))
import quick_dataclasses`);
}
