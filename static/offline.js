// Installs the service worker, and offers each new version of the site.

const button = document.getElementById("reload");
let registration;

export function reloadPage() {
  dispatchEvent(new Event("burrow:reloading"));
  location.reload();
}

button.addEventListener("click", () => {
  if (!registration?.waiting) return reloadPage(); // After a fault, or an update in another tab.
  navigator.serviceWorker.addEventListener("controllerchange", reloadPage);
  registration.waiting.postMessage("take over");
});

function offerUpdate() {
  if (!(button.hidden && registration.waiting && registration.active)) return;
  button.hidden = false;
  dispatchEvent(new Event("burrow:update"));
}

export async function installForOffline(extras) {
  registration = await navigator.serviceWorker.register("./sw.js");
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
  const wasUsed = (path) => performance.getEntriesByName(new URL(path, location.href)).length;
  await keep(extras.filter((path) => wasUsed(path) || (path.includes("numpy") && !navigator.connection?.saveData)));
}

// Fetching them through the service worker is what keeps them.
async function keep(paths) {
  for (const path of paths) {
    if (await caches.match(path)) continue;
    await (await fetch(path, { priority: "low" })).arrayBuffer();
  }
}
