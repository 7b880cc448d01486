// Notices that the browser enlarges text, so that css/large-text.css can make room for it. No media
// query tells that, so a hidden word is measured.

const USUAL_HEIGHT = 12;
const probe = Object.assign(document.createElement("span"), { id: "text-probe", textContent: "M" });
probe.setAttribute("aria-hidden", "true");
document.body.append(probe);

new ResizeObserver(() => {
  const scale = probe.offsetHeight / USUAL_HEIGHT, root = document.documentElement;
  if (root.toggleAttribute("data-large-text", scale > 1.05)) root.style.setProperty("--text-scale", scale);
}).observe(probe);
