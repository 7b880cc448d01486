// Explains why the page cannot start. This script is inlined in index.html, so that it works even
// when start.js cannot be fetched, or is too new for the browser.
function causeOfInability() {
  if (typeof WebAssembly !== "object") return "no-webassembly";
  const needed = [window.DecompressionStream, window.BroadcastChannel, window.HTMLDialogElement, WebAssembly.Exception, Object.hasOwn];
  const styles = ["selector(:has(a))", "color: color-mix(in srgb, red, blue)"];
  return needed.every(Boolean) && styles.every((style) => CSS.supports(style)) ? "" : "old-browser";
}
if (causeOfInability()) document.documentElement.dataset.unable = causeOfInability();
addEventListener("error", ({ target }) => {
  if (target.type === "module") document.getElementById("loading").dataset.state = "failed";
}, true);
addEventListener("click", ({ target }) => target.closest("#retry, #retry-slow") && location.reload());
// A download may hang without ever failing, so offer a retry when the progress bar stands still.
let lastProgress;
const watchdog = setInterval(() => {
  const loading = document.getElementById("loading"), progress = loading && loading.querySelector("progress").value;
  if (loading) loading.toggleAttribute("data-slow", progress === lastProgress);
  else clearInterval(watchdog);
  lastProgress = progress;
}, 10000);
