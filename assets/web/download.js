// Fetches a file that the export compressed.

/**
 * @param {string | URL} address
 * @param {(bytes: number) => void} [arrived] is told of each part as it comes
 */
export async function download(address, arrived) {
  const name = String(address).split("/").pop();
  try {
    const response = await fetch(address);
    if (!response.ok || !response.body) throw new Error(`the host answered ${response.status}`);
    const counted = new TransformStream({
      transform(part, stream) {
        arrived?.(part.length);
        stream.enqueue(part);
      },
    });
    const unpacked = response.body.pipeThrough(counted).pipeThrough(new DecompressionStream("gzip"));
    return await new Response(unpacked).arrayBuffer();
  } catch (error) {
    throw new Error(`The file ${name} did not load (${/** @type {Error} */ (error).message}). Check your connection.`, { cause: error });
  }
}
