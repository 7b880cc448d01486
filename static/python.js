// Starting Python in a worker, from files that the page has fetched for it.

// Pyodide asks for its files by their addresses. These answers keep it off the network.
const given = new Map();
self.fetch = async (url) => {
  if (!given.has(`${url}`)) throw new TypeError("Failed to fetch");
  return new Response(given.get(`${url}`));
};

// The page's part of the standard library, up to its directory, and then the rest of the zip.
async function wholeLibrary({ stdlib, library }) {
  const directory = new DataView(await stdlib.slice(-6).arrayBuffer()).getUint32(0, true);
  return new Blob([stdlib.slice(0, directory), library]);
}

export async function startPython(urls, files, language) {
  const [{ loadPyodide }, glue] = await Promise.all(
    [files.pyodide, files.glue].map((file) => import(URL.createObjectURL(file))),
  );
  given.set(urls.wasm, files.wasm).set(urls.lock, files.lock).set(urls.library, await wholeLibrary(files));
  const indexURL = new URL(".", urls.pyodide).href;
  const pyodide = await loadPyodide({ indexURL, stdLibURL: urls.library, createPyodideModule: glue.default });
  given.clear();
  for (const name of ["app", "maze", language]) await write(pyodide, `/${name}.zip`, files[name]);
  pyodide.runPython('import sys; sys.path.insert(0, "/app.zip")');
  pyodide.pyimport("burrow.web.browser.loading.worker").start(language);
  return pyodide;
}

export const write = async (pyodide, path, blob) => pyodide.FS.writeFile(path, new Uint8Array(await blob.arrayBuffer()));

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
