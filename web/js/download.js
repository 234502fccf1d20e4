/** Downloads that report their progress. */

/**
 * @param {Response} response
 * @param {(bytes: number) => void} onBytes
 * @returns {ReadableStream} Its body, counted as it is read.
 */
function counted(response, onBytes) {
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return response.body.pipeThrough(counter);
}

/**
 * A pack is a gzip. This returns what is in it, and fails if it is damaged.
 * @param {string} url
 * @param {(bytes: number) => void} onBytes
 */
export async function downloadPack(url, onBytes) {
  const content = counted(await fetch(url), onBytes).pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(content).arrayBuffer());
}

/**
 * Compiles while it downloads.
 * @param {string} url
 * @param {(bytes: number) => void} onBytes
 */
export async function downloadModule(url, onBytes) {
  const response = await fetch(url);
  // The original stays untouched, so that the browser can cache the code that it compiles from it.
  const counting = counted(response.clone(), onBytes).pipeTo(new WritableStream());
  const [module] = await Promise.all([WebAssembly.compileStreaming(response), counting]);
  return module;
}
