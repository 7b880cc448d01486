// What must happen before Python runs: download it with progress, and say why if that fails.

import "./no-database.js";
import { chooseLanguage } from "./language.js";
import { installForOffline, reloadPage } from "./offline.js";
import { fitField, showStandIn } from "./stand-in.js";

const { pyscript, sizes, extras, words } = JSON.parse(document.getElementById("assets").textContent);
const loading = document.getElementById("loading");
const bar = loading.querySelector("progress");
const absolute = (path) => new URL(path, location.href).href;
const browserFetch = window.fetch;

// Pyodide would then run on switched stacks, which we do not need. They crash the tab in the
// sessions in which Chromium has turned on its heap profiler.
delete WebAssembly.Suspending;

function fail(reason) {
  if (loading.dataset.state === "failed") return; // The first cause is the real one.
  if ("ready" in document.documentElement.dataset && !reason?.pyodide_fatal_error) return;
  loading.dataset.state = "failed";
  document.querySelector("dialog[open]")?.close();
  document.getElementById("view").replaceChildren(loading);
  document.getElementById("status").replaceChildren(); // It spoke of the board that has just gone.
  const lastLine = String(reason?.message ?? reason).trim().split("\n").pop();
  loading.querySelector("#failure").textContent = lastLine;
}

async function download(path) {
  try {
    const response = await browserFetch(path);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const type = response.headers.get("Content-Type");
    if (path.endsWith(".wasm") && type !== "application/wasm") {
      throw new Error(`Content-Type ${type} ≠ application/wasm`);
    }
    if (navigator.serviceWorker?.controller) { // It comes from the offline copy, all at once.
      bar.value += sizes[path];
      return response;
    }
    const reader = response.clone().body.getReader();
    for (let part; !(part = await reader.read()).done; ) bar.value += part.value.length;
    return response;
  } catch (error) {
    throw new Error(`${path.split("/").pop()}: ${error.message}`);
  }
}

async function startPython() {
  bar.max = Object.values(sizes).reduce((sum, size) => sum + size);
  // Pyodide would ask for its big files one after another, and reports no progress. So fetch
  // them all now, and answer its requests with these responses.
  const early = new Map(Object.keys(sizes).map((path) => [absolute(path), download(path)]));
  window.fetch = (url, options) => {
    const response = early.get(absolute(url));
    early.delete(absolute(url)); // It can be read only once.
    return response ?? browserFetch(url, options);
  };
  await Promise.all([import(absolute(pyscript)), ...early.values()]);
  if (loading.dataset.state === "downloading") loading.dataset.state = "starting";
}

function noteEmbedding() {
  document.documentElement.toggleAttribute("data-embed", /^#\/?maze\?(.*&)?embed=1(&|$)/.test(location.hash));
}

addEventListener("hashchange", noteEmbedding);
addEventListener("error", (event) => fail(event.error ?? event.message));
addEventListener("unhandledrejection", (event) => fail(event.reason));
addEventListener("burrow:ready", () => {
  // Only now, so that it finds the files in the browser's cache instead of racing us for them.
  if ("serviceWorker" in navigator) installForOffline(extras).catch(console.warn);
});
Object.assign(window, { fitField, reloadPage }); // For Python.
startPython().catch(fail);
noteEmbedding();
chooseLanguage(words);
showStandIn();
