// Written into the page, so that it works even when start.js cannot be fetched, or is too new for the browser.
function causeOfInability() {
  if (typeof WebAssembly !== "object") return "no-webassembly";
  const needed = [window.DecompressionStream, window.BroadcastChannel, window.HTMLDialogElement, WebAssembly.Exception, Object.hasOwn];
  return needed.every(Boolean) && CSS.supports("selector(:has(a))") ? "" : "old-browser";
}
if (causeOfInability()) document.documentElement.dataset.unable = causeOfInability();
addEventListener("error", ({ target }) => {
  if (target.type === "module") document.getElementById("loading").dataset.state = "failed";
}, true);
addEventListener("click", ({ target }) => target.closest("#retry, #retry-slow") && location.reload());
// A download may hang without ever failing.
let lastHeard;
const watchdog = setInterval(() => {
  const loading = document.getElementById("loading"), heard = loading && loading.querySelector("progress").value;
  if (loading) loading.toggleAttribute("data-slow", heard === lastHeard);
  else clearInterval(watchdog);
  lastHeard = heard;
}, 10000);
