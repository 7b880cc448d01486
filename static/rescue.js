// Written into the page, so that it works even when start.js cannot be fetched.
addEventListener("error", ({ target }) => {
  if (target.type === "module") document.getElementById("loading").dataset.state = "failed";
}, true);
addEventListener("click", ({ target }) => target.closest("#retry, #retry-slow") && location.reload());
// A download may hang without ever failing.
let lastHeard;
const watchdog = setInterval(() => {
  const loading = document.getElementById("loading"), heard = loading?.querySelector("progress").value;
  if (loading) loading.toggleAttribute("data-slow", heard === lastHeard);
  else clearInterval(watchdog);
  lastHeard = heard;
}, 10_000);
