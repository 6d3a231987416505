// Loads Python and the engine, in the worker.
import { download } from "./download.js";

/**
 * @param {import("./types").Start} start
 * @param {(share: number) => void} progress
 * @returns {Promise<import("./types").Host>}
 */
export async function loadEngine({ config, site, seed }, progress) {
  const wanted = Object.entries(config.downloads);
  const whole = wanted.reduce((sum, [, file]) => sum + file.size, 0);
  let done = 0;
  const arrived = (/** @type {number} */ bytes) => progress((done += bytes) / whole);
  const files = Object.fromEntries(wanted.map(([kind, file]) => [kind, download(new URL(file.address, site), arrived)]));
  const starting = config.cdn ? fromCdn(config) : fromSite(config, site, files);
  const [pyodide] = await Promise.race([Promise.all([starting, ...Object.values(files)]), refusedWasm()]);
  for (const kind of ["engine", "stories"]) pyodide.FS.writeFile(`/${kind}.zip`, new Uint8Array(await files[kind]));
  pyodide.runPython("import sys; sys.path.insert(0, '/engine.zip')");
  return pyodide.pyimport("game.frontends.web.host").Host("/stories.zip", seed);
}

/** @param {import("./types").Config} config */
async function fromCdn({ cdn, libraries }) {
  const { loadPyodide } = await import(`${cdn}pyodide.mjs`);
  return loadPyodide({ indexURL: cdn, packages: libraries });
}

/**
 * @param {import("./types").Config} config
 * @param {string} site
 * @param {Record<string, Promise<ArrayBuffer>>} files
 */
async function fromSite({ lock }, site, files) {
  // Pyodide fetches these two itself. It is given them unpacked, and with a type that plain hosts get wrong.
  const indexURL = new URL("unpacked/", site).href;
  const unpacked = { [`${indexURL}pyodide.asm.wasm`]: files.wasm, [`${indexURL}python_stdlib.zip`]: files.stdlib };
  const fetchFromHost = fetch;
  globalThis.fetch = async (address, options) =>
    String(address) in unpacked
      ? new Response(await unpacked[String(address)], { headers: { "Content-Type": "application/wasm" } })
      : fetchFromHost(address, options);
  /** @param {Promise<ArrayBuffer>} script */
  const run = async (script) => import(URL.createObjectURL(new Blob([await script], { type: "text/javascript" })));
  const [loader, core] = await Promise.all([run(files.loader), run(files.core)]);
  const pyodide = await loader.loadPyodide({ indexURL, lockFileContents: lock, createPyodideModule: core.default });
  pyodide.unpackArchive(await files.libraries, "zip", { extractDir: "/libraries" });
  pyodide.runPython("import sys; sys.path.insert(0, '/libraries')");
  return pyodide;
}

/**
 * Fails if the browser refuses Python's WebAssembly. Pyodide itself would wait for ever.
 * @returns {Promise<never>}
 */
function refusedWasm() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) =>
      instantiate(source, imports).catch((error) => {
        reject(new Error(`This browser cannot run it (${error.message}). Try a recent Chrome, Edge, Firefox or Safari.`));
        throw error;
      });
  });
}
