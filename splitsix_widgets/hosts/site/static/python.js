// Starts Pyodide in a worker, for the dashboard or a notebook, with the learner's work at hand.
import { openShelves } from "./shelves.js";

const HERE = new URL(".", import.meta.url).href;
const WASM = "pyodide.asm.wasm";

async function fetchFile(name, options) {
  const response = await fetch(HERE + name, options).catch(() => ({}));
  if (!response.ok) throw new Error(`${name} couldn't be fetched.`);
  return response;
}

/** Start every download now, and answer Pyodide's own requests from them. Returns their ends. */
function prefetch(names, sizes, onProgress) {
  const total = names.reduce((sum, name) => sum + sizes[name], 0);
  let arrived = 0;
  const count = (chunk) => {
    arrived += chunk.length;
    onProgress(arrived / total);
  };
  const downloads = new Map(names.map((name) => [HERE + name, fetchFile(name)]));
  const ends = [...downloads.values()].map(async (download) =>
    (await download).clone().body.pipeTo(new WritableStream({ write: count })),
  );
  const plainFetch = fetch;
  globalThis.fetch = async (address, options) => {
    const response = await downloads.get(String(address));
    if (!downloads.delete(String(address))) return plainFetch(address, options);
    // Some hosts don't know this type, and a browser won't compile it under another.
    const headers = { "content-type": "application/wasm" };
    const fine = response.headers.get("content-type") === headers["content-type"];
    return fine || !String(address).endsWith(WASM)
      ? response
      : new Response(response.body, { headers });
  };
  return Promise.all(ends);
}

/** As Pyodide's own. `onProgress` is told what fraction of the files has arrived. */
export async function loadPyodide({ onProgress = () => {}, ...options }) {
  // The lock file names all the others, so it must not be an old site's.
  const lock = await (await fetchFile("pyodide-lock.json", { cache: "no-cache" })).json();
  const packages = options.packages.filter((name) => name in lock.packages);
  const wheels = packages.map((name) => lock.packages[name].file_name);
  const downloads = prefetch([WASM, "python_stdlib.zip", ...wheels], lock.sizes, onProgress);
  const starting = Promise.all([import("./pyodide.js"), import("./pyodide.asm.js")]).then(
    ([loader, module]) =>
      loader.loadPyodide({
        ...options,
        packages,
        indexURL: HERE,
        packageBaseUrl: HERE,
        lockFileContents: lock,
        createPyodideModule: module.default,
      }),
  );
  const [pyodide, shelves] = await Promise.all([starting, openShelves(), downloads]);
  pyodide.registerJsModule("splitsix_shelves", { shelves });
  return pyodide;
}
