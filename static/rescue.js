// Written into the page, so that it works even when start.js cannot be fetched.
addEventListener("error", ({ target }) => {
  if (target.type === "module") document.getElementById("loading").dataset.state = "failed";
}, true);
addEventListener("click", ({ target }) => target.closest("#retry") && location.reload());
