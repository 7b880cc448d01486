// The start-up script. It downloads Python with a progress bar, and says why if that fails.

import "./no-package-cache.js";
import "./text-size.js";
import { database, openDatabase } from "./database.js";
import { assets, contentOf, download, fetchPack, packs, urlOf } from "./downloads.js";
import { showFragment } from "./history.js";
import { chooseLanguage } from "./language.js";
import { localNotes } from "./local-notes.js";
import { installForOffline, keepEverything, offlineState, reloadPage } from "./offline.js";
import { raiseShield } from "./shield.js";
import { fitField, landingView, showPlaceholder } from "./placeholder.js";

const loading = document.getElementById("loading");
const bar = loading.querySelector("progress");

function fail(reason) {
  if (loading.dataset.state === "failed") return; // The first cause is the real one.
  if ("ready" in document.documentElement.dataset && !reason?.pyodide_fatal_error) return;
  loading.dataset.state = "failed";
  document.querySelector("dialog[open]")?.close();
  document.getElementById("view").replaceChildren(loading);
  document.getElementById("status").replaceChildren(); // The status was about the board that has just gone.
  const lastLine = String(reason?.message ?? reason).trim().split("\n").pop();
  loading.querySelector("#failure").textContent = lastLine;
}

// Compiles the interpreter as soon as it has arrived, and has Pyodide take that module. Pyodide would
// begin only once PyScript has started it. A returning player's board comes first, so they do without.
function compileEarly(response) {
  if (navigator.serviceWorker?.controller) return response;
  const compiled = WebAssembly.compileStreaming(response);
  compiled.catch(fail);
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (_, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  return response;
}

async function startPython() {
  // If this exists, Pyodide switches stacks. We do not need that, and it crashes the tab whenever
  // Chromium has turned on its heap profiler.
  delete WebAssembly.Suspending;
  const code = ["app", document.documentElement.lang, ...assets.needs[landingView()] ?? []];
  bar.max = ["wasm", "stdlib", "lock", ...code].reduce((sum, name) => sum + assets.files[name].size, 0);
  const options = { onBytes: (count) => (bar.value += count) };
  // Pyodide would ask for its big files one after another, and reports no progress. So fetch them
  // all now, and answer its requests with these responses. The response with the standard library
  // also waits for our code and the player's data, so that both are there when Python starts.
  const library = Promise.all([contentOf("stdlib", options), openDatabase(), ...code.map((name) => fetchPack(name, options))]);
  const early = new Map([
    [urlOf("wasm"), compileEarly(download("wasm", options))],
    [urlOf("lock"), download("lock", options)],
    [new URL("python_stdlib.zip", urlOf("wasm")).href, library.then(([zip]) => new Response(zip))],
  ]);
  const browserFetch = window.fetch;
  window.fetch = (url, init) => {
    const key = new URL(url, location.href).href, response = early.get(key);
    early.delete(key); // A response can be read only once.
    return response ?? browserFetch(url, init);
  };
  await Promise.all([import(urlOf("pyscript")), ...early.values()]);
  if (loading.dataset.state === "downloading") loading.dataset.state = "starting";
}

function noteEmbedding() {
  document.documentElement.toggleAttribute("data-embed", /^#\/?maze\?(.*&)?embed=1(&|$)/.test(location.hash));
}

addEventListener("hashchange", noteEmbedding);
addEventListener("error", (event) => fail(event.error ?? event.message));
addEventListener("unhandledrejection", (event) => fail(event.reason));
addEventListener("burrow:ready", () => {
  // Fetch the other packs and install the service worker only now, so that they do not slow down
  // start-up, and the service worker finds our files in the browser's cache.
  for (const name of new Set(Object.values(assets.needs).flat())) fetchPack(name).catch(console.warn);
  if ("serviceWorker" in navigator) installForOffline().catch(console.warn);
});
// Python reaches these as `window.site`.
const site = { contentOf, database, fetchPack, keepEverything, localNotes, offlineState, packs, raiseShield, showFragment, urlOf, version: assets.version };
Object.assign(window, { fitField, reloadPage, site });
chooseLanguage(assets.words);
if (!document.documentElement.dataset.unable) { // rescue.js sets this if the browser cannot run Python.
  startPython().catch(fail);
  noteEmbedding();
  showPlaceholder();
}
