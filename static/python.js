// Starting Python in a worker, from files that the page has fetched for it. Each is an ArrayBuffer.

// Pyodide asks for its files by their addresses. These answers keep it off the network.
const given = new Map();
self.fetch = async (url) => {
  if (!given.has(`${url}`)) throw new TypeError("Failed to fetch");
  const headers = `${url}`.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {};
  return new Response(given.get(`${url}`), { headers });
};

// The page's part of the standard library, up to its directory, and then the rest of the zip.
function wholeLibrary({ stdlib, library }) {
  const directory = new DataView(stdlib).getUint32(stdlib.byteLength - 6, true);
  const whole = new Uint8Array(directory + library.byteLength);
  whole.set(new Uint8Array(stdlib, 0, directory));
  whole.set(new Uint8Array(library), directory);
  return whole;
}

// One export of one of Pyodide's two modules. In a worker with an opaque origin, WebKit refuses to
// import a blob, so the module runs as a function that returns in place of exporting.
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
  for (const name of ["app", "maze", language]) write(pyodide, `/${name}.zip`, files[name]);
  pyodide.runPython('import sys; sys.path.insert(0, "/app.zip")');
  pyodide.pyimport("burrow.web.browser.loading.worker").start(language);
  return pyodide;
}

export const write = (pyodide, path, file) => pyodide.FS.writeFile(path, new Uint8Array(file));

export async function loadNumpy(pyodide, urls, files) {
  given.set(urls.numpy, files.numpy);
  await pyodide.loadPackage(urls.numpy, { messageCallback() {}, errorCallback() {} });
  given.clear();
  if (!pyodide.loadedPackages.numpy) throw new Error(urls.numpy.split("/").pop());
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
