// What must happen before Python runs: download it with progress, and say why if that fails.

import "./no-package-cache.js";
import { database, openDatabase } from "./database.js";
import { assets, contentOf, download, fetchPack, packs, urlOf } from "./downloads.js";
import { chooseLanguage } from "./language.js";
import { localNotes } from "./local-notes.js";
import { installForOffline, keepEverything, offlineState, reloadPage } from "./offline.js";
import { raiseShield } from "./shield.js";
import { fitField, landingView, showStandIn } from "./stand-in.js";

const loading = document.getElementById("loading");
const bar = loading.querySelector("progress");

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

async function startPython() {
  // Pyodide would then run on switched stacks, which we do not need. They crash the tab in the
  // sessions in which Chromium has turned on its heap profiler.
  delete WebAssembly.Suspending;
  const code = ["app", document.documentElement.lang, ...assets.needs[landingView()] ?? []];
  bar.max = ["wasm", "stdlib", "lock", ...code].reduce((sum, name) => sum + assets.files[name].size, 0);
  const options = { onBytes: (count) => (bar.value += count) };
  // Pyodide would ask for its big files one after another, and reports no progress. So fetch
  // them all now, and answer its requests with these responses. Our code and the player's data
  // wait with its library, so they are there when Python starts.
  const library = Promise.all([contentOf("stdlib", options), openDatabase(), ...code.map((name) => fetchPack(name, options))]);
  const early = new Map([
    [urlOf("wasm"), download("wasm", options)],
    [urlOf("lock"), download("lock", options)],
    [new URL("python_stdlib.zip", urlOf("wasm")).href, library.then(([zip]) => new Response(zip))],
  ]);
  const browserFetch = window.fetch;
  window.fetch = (url, init) => {
    const key = new URL(url, location.href).href, response = early.get(key);
    early.delete(key); // It can be read only once.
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
  // Only now, so that they find the files in the browser's cache instead of racing us for them.
  for (const name of new Set(Object.values(assets.needs).flat())) fetchPack(name).catch(console.warn);
  if ("serviceWorker" in navigator) installForOffline().catch(console.warn);
});
// For Python.
const site = { contentOf, database, fetchPack, keepEverything, localNotes, offlineState, packs, raiseShield, urlOf, version: assets.version };
Object.assign(window, { fitField, reloadPage, site });
chooseLanguage(assets.words);
if (!document.documentElement.dataset.unable) { // Set by rescue.js.
  startPython().catch(fail);
  noteEmbedding();
  showStandIn();
}
