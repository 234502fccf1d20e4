/** Draws the SVG on standard input as a square PNG on standard output. Usage: node raster.mjs PIXELS */

import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

await initWasm(readFileSync(new URL("node_modules/@resvg/resvg-wasm/index_bg.wasm", import.meta.url)));
const picture = new Resvg(readFileSync(0, "utf8"), { fitTo: { mode: "width", value: Number(process.argv[2]) } });
process.stdout.write(picture.render().asPng());
