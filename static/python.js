// Starting Python in a worker, from files that the page has fetched for it. Each is an ArrayBuffer.

// Pyodide fetches its files by URL. This answers with the files that we were given, so it needs no
// network.
const given = new Map();
self.fetch = async (url) => {
  if (!given.has(`${url}`)) throw new TypeError("Failed to fetch");
  const headers = `${url}`.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {};
  return new Response(given.get(`${url}`), { headers });
};

// Joins the two halves of the standard library's zip. `stdlib` is a small zip of the modules that
// the page uses. Cut off at its directory, and followed by `library`, it is the whole zip.
function wholeLibrary({ stdlib, library }) {
  const directory = new DataView(stdlib).getUint32(stdlib.byteLength - 6, true);
  const whole = new Uint8Array(directory + library.byteLength);
  whole.set(new Uint8Array(stdlib, 0, directory));
  whole.set(new Uint8Array(library), directory);
  return whole;
}

// Runs one of Pyodide's two JavaScript modules, and returns its main export. In a worker with an
// opaque origin, WebKit refuses to import a blob, so the module is rewritten as a function.
function exportOf(module, url) {
  const body = new TextDecoder().decode(module)
    .replaceAll("import.meta.url", JSON.stringify(url))
    .replace(/export default (\w+);|export\{(\w+) as loadPyodide\b.*?\};/, ";return $1$2;");
  return new Function(`"use strict";${body}`)();
}

export async function startPython(urls, files, language) {
  const loadPyodide = exportOf(files.pyodide, urls.pyodide);
  const createPyodideModule = exportOf(files.glue, urls.glue);
  given.set(urls.wasm, files.wasm).set(urls.lock, files.lock).set(urls.library, wholeLibrary(files));
  const indexURL = new URL(".", urls.pyodide).href;
  const pyodide = await loadPyodide({ indexURL, stdLibURL: urls.library, createPyodideModule });
  given.clear();
  addPacks(pyodide, files, ["app", "maze", "files", language]);
  pyodide.pyimport("burrow.messages").use_language(language);
  return pyodide;
}

// Makes importable those of the named packs that are among the files.
export function addPacks(pyodide, files, names) {
  const add = pyodide.runPython("import burrow_importer; lambda pack: burrow_importer.add(pack.to_bytes())");
  for (const name of names) if (files[name]) add(files[name]);
}

export async function loadWheel(pyodide, name, urls, files) {
  given.set(urls[name], files[name]);
  await pyodide.loadPackage(urls[name], { messageCallback() {}, errorCallback() {} });
  given.clear();
  if (!pyodide.loadedPackages[name]) throw new Error(urls[name].split("/").pop());
}

export const lastLine = (error) => String(error?.message ?? error).trim().split("\n").pop();

// Call into Python, and give either its answer or the cause of its crash.
export function attempt(call) {
  const log = console.error;
  console.error = () => {}; // Pyodide would call any crash a bug of its own.
  try {
    return { answer: call() };
  } catch (error) {
    return { crash: lastLine(error) };
  } finally {
    console.error = log;
  }
}
