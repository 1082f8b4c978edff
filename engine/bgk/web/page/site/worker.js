// @ts-check
// The worker: fetches Python and the engine, starts them, and passes messages. `site/inside/worker.py` does the rest.

/** @typedef {import("./settings.js").Part} Part */

// How much of the bar is full at the end of each stage.
const FETCHED = 0.5, STARTED = 0.65, IMPORTED = 0.85;
const QUIET = 1500;

/** @type {string[]} */
const inbox = [];
let wake = () => {};

async function receive() {
  while (!inbox.length) await new Promise((resolve) => (wake = () => resolve(null)));
  return inbox.shift();
}

/**
 * @param {string} doing
 * @param {number} done
 */
const report = (doing, done) => postMessage({ type: "progress", doing, done });

/**
 * @param {Part} part
 * @param {(bytes: number) => void} count
 */
async function download({ address, isPacked }, count) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${response.status} ${address}`);
  const counted = response.body.pipeThrough(new TransformStream({ transform: (chunk, next) => (count(chunk.length), next.enqueue(chunk)) }));
  return new Response(isPacked ? counted.pipeThrough(new DecompressionStream("gzip")) : counted).arrayBuffer();
}

/** @param {Record<string, Part>} parts */
async function fetchAll({ loader, glue, ...others }) {
  const total = Object.values(others).reduce((sum, each) => sum + each.size, 0);
  let fetched = 0, shown = 0;
  const count = (/** @type {number} */ bytes) => {
    fetched += bytes;
    if (fetched - shown > total / 100) report("site-fetching", FETCHED * Math.min(1, (shown = fetched) / total));
  };
  const files = [others.wasm, others.stdlib, others.lock, others.engine].map((each) => download(each, count));
  const [{ loadPyodide }, { default: createPyodideModule }, wasm, stdlib, lock, engine] = await Promise.all([import(loader.address), import(glue.address), ...files]);
  return { loadPyodide, createPyodideModule, wasm, stdlib, lock, engine };
}

/**
 * @param {any} disk Emscripten's file system.
 * @param {ArrayBuffer} archive As `site/archive.py` packs it.
 */
function unpack(disk, archive) {
  const bytes = new Uint8Array(archive);
  let at = bytes.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    disk.mkdirTree(`/game/${name}`.replace(/[^/]*$/, ""));
    disk.writeFile(`/game/${name}`, bytes.subarray(at, (at += size)));
  }
}

/**
 * @param {Awaited<ReturnType<typeof fetchAll>>} fetched
 * @param {Uint8Array | null} kept
 */
async function run({ loadPyodide, createPyodideModule, wasm, stdlib, lock, engine }, kept) {
  report("site-starting", FETCHED);
  await WebAssembly.compile(wasm); // Pyodide would wait for ever in a browser that cannot run it
  // It asks for its two large files by their addresses. From here on, nothing reaches the network by this way.
  self.fetch = async (address) =>
    String(address).endsWith(".wasm") ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } }) : new Response(stdlib);
  const python = await loadPyodide({
    indexURL: "/",
    createPyodideModule,
    lockFileContents: new TextDecoder().decode(lock),
    env: { BGK_CACHE_DIR: "/game/cache", PYTHONPATH: "/game" },
    async fsInit(/** @type {any} */ disk) {
      unpack(disk, engine);
      disk.writeFile("/bytecode", kept ?? new Uint8Array());
    },
  });
  report("site-starting", STARTED);
  const bytecode = python.pyimport("sitecustomize"), { serve } = python.pyimport("bgk.site.inside.worker");
  report("site-starting", IMPORTED);
  postMessage({ type: "started" });

  let timer = 0;
  function handOverBytecode() {
    const bytes = bytecode.to_keep();
    if (bytes) postMessage({ type: "bytecode", bytes: bytes.toJs() });
    bytes?.destroy();
  }
  await serve("/game", receive, (/** @type {string} */ text) => {
    postMessage(text);
    clearTimeout(timer);
    timer = setTimeout(handOverBytecode, QUIET);
  });
}

/** @param {{home: string, parts: Record<string, Part>, bytecode: Uint8Array | null}} order */
async function start({ home, parts, bytecode }) {
  for (const part of Object.values(parts)) part.address = new URL(part.address, home).href;
  let reason = "site-not-fetched";
  try {
    const fetched = await fetchAll(parts);
    reason = "site-failed";
    await run(fetched, bytecode);
  } catch (fault) {
    postMessage({ type: "failed", reason, detail: String(fault) });
  }
}

onmessage = ({ data }) => {
  if (typeof data !== "string") return start(data);
  inbox.push(data);
  wake();
};
onunhandledrejection = ({ reason }) => postMessage({ type: "failed", detail: String(reason) });
