/** Downloads that report their progress. */

/**
 * @param {Response} response
 * @param {(bytes: number) => void} onBytes
 * @returns {Response} The same, counted as it is read.
 */
export function counted(response, onBytes) {
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter));
}

/**
 * @param {string} url
 * @param {(bytes: number) => void} onBytes
 */
export async function download(url, onBytes) {
  return new Uint8Array(await counted(await fetch(url), onBytes).arrayBuffer());
}
