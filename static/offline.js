// Installs the service worker, and offers each new version of the site.

import { assets, download, urlOf } from "./downloads.js";

const button = document.getElementById("reload");
let registration;

export function reloadPage() {
  dispatchEvent(new Event("burrow:reloading"));
  location.reload();
}

button.addEventListener("click", () => {
  // No update is waiting after a fault, or if another tab has already accepted it.
  if (!registration?.waiting) return reloadPage();
  navigator.serviceWorker.addEventListener("controllerchange", reloadPage);
  registration.waiting.postMessage("take over");
});

function offerUpdate() {
  if (!(button.hidden && registration.waiting && registration.active)) return;
  button.hidden = false;
  dispatchEvent(new Event("burrow:update"));
}

export async function installForOffline() {
  registration = await navigator.serviceWorker.register("./sw.js").catch(() => null);
  if (!registration) return;
  const watch = () => registration.installing?.addEventListener("statechange", offerUpdate);
  registration.addEventListener("updatefound", watch);
  watch();
  offerUpdate();
  // An installed app may stay open for weeks, and the browser looks only when a page loads.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(console.warn);
  });
  if (!navigator.serviceWorker.controller) {
    await new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
  }
  // Keep any optional file that was fetched before there was a service worker to keep it.
  await keep(assets.extras.filter((name) => performance.getEntriesByName(urlOf(name)).length));
}

// Adds these files to the offline copy. The service worker keeps each one as it is fetched.
async function keep(names, options) {
  for (const name of names) {
    if (!await caches.match(urlOf(name))) await download(name, options);
  }
}

export const keepEverything = (options) => keep(assets.extras, options);

// Returns "unable", "coming" or "ready"; or "complete" if the large optional files are kept too.
export async function offlineState() {
  if (!navigator.serviceWorker) return "unable";
  if (!navigator.serviceWorker.controller) return registration === undefined || registration?.installing ? "coming" : "unable";
  const kept = await Promise.all(assets.extras.map((name) => caches.match(urlOf(name))));
  return kept.every(Boolean) ? "complete" : "ready";
}
