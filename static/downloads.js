// Fetching the site's large files by name, with progress, and giving up on one that hangs.

export const assets = JSON.parse(document.getElementById("assets").textContent);
export const urlOf = (name) => new URL(assets.files[name].path, location.href).href;

const STALL_TIMEOUT = 30_000; // A download is aborted after this many milliseconds without a byte.
const browserFetch = window.fetch;

// Returns the response once all of it has arrived. Start-up passes `onBytes` to show progress, and
// such a download is never aborted.
export async function download(name, { signal, onBytes } = {}) {
  const { path, size } = assets.files[name];
  const stop = new AbortController();
  let timer;
  const restartTimer = () => {
    clearTimeout(timer);
    if (!onBytes) timer = setTimeout(() => stop.abort(), STALL_TIMEOUT);
  };
  signal?.addEventListener("abort", () => stop.abort());
  try {
    restartTimer();
    const response = await browserFetch(path, { signal: stop.signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const type = response.headers.get("Content-Type");
    if (name === "wasm" && type !== "application/wasm") throw new Error(`Content-Type ${type} ≠ application/wasm`);
    if (onBytes && navigator.serviceWorker?.controller) { // The offline copy gives the whole file at once.
      onBytes(size);
      return response;
    }
    const reader = response.clone().body.getReader();
    for (let part; !(part = await reader.read()).done; restartTimer()) onBytes?.(part.value.length);
    return response;
  } catch (error) {
    throw new Error(`${path.split("/").pop()}: ${error.message}`);
  } finally {
    clearTimeout(timer);
  }
}

// Returns a file's content as a blob. A pack is decompressed first.
export async function contentOf(name, options) {
  const response = await download(name, options);
  const isPack = assets.files[name].path.endsWith(".pack");
  return (isPack ? new Response(response.body.pipeThrough(new DecompressionStream("gzip"))) : response).blob();
}

// The packs that have arrived, by name. web/browser/loading/packs.py takes them from here.
export const packs = {};

export async function fetchPack(name, options) {
  packs[name] ??= new Uint8Array(await (await contentOf(name, options)).arrayBuffer());
}
