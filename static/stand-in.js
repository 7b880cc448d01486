// What is drawn before Python is ready: the home screen, or a covered field. The field takes one
// tap, which Python then plays.

import { stored } from "./stored.js";

const SMALLEST = 11, COMFORTABLE = 26, LARGE = 38, LARGEST = 68; // Cell sizes in pixels.
const STRETCH = 1.45;

// Sizes a field to its board, and tells whether it stands upright. Python calls this too, so that
// nothing moves when it takes over.
export function fitField(table, width, height, largeCells) {
  const across = table.parentElement.offsetWidth - 8, down = table.parentElement.offsetHeight - 4;
  const fit = (columns, rows) => Math.floor(Math.min(across / columns, down / rows));
  const level = fit(width, height), turned = fit(height, width);
  const upright = level < COMFORTABLE && turned > level * 1.15 && turned >= SMALLEST;
  let size = Math.min(upright ? turned : level, LARGEST);
  if (largeCells) size = Math.max(size, LARGE);
  else if (size < SMALLEST) size = COMFORTABLE; // It cannot fit, so it scrolls.
  // Small cells take the spare width too, which makes them easier to hit.
  const wide = Math.floor(Math.min(across / (upright ? height : width), size * STRETCH, COMFORTABLE));
  table.style.setProperty("--cell", `${size}px`);
  table.style.setProperty("--wide", `${Math.max(size, wide)}px`);
  table.classList.toggle("upright", upright);
  return upright;
}

// The size and mines of the fresh field that Python will show, if that is sure.
function comingField(given) {
  const address = given || stored("mines:last") || "size=9x9&mines=10&logic=easy";
  const query = new URLSearchParams(address);
  const [width, height] = (query.get("size") ?? "").split("x").map(Number);
  const mines = Number(query.get("mines"));
  const isBegun = query.has("seed") && [stored("mines:recent"), stored("mines:finished")].flat().some(
    (key) => new URLSearchParams(String(key)).get("seed") === query.get("seed"),
  );
  const isValid = [width, height].every((side) => Number.isInteger(side) && side > 0 && side <= 100);
  const dealing = query.get("logic") ?? (query.get("noguess") === "1" ? "fair" : "luck");
  return isValid && !isBegun && mines > 0 && mines < width * height ? { width, height, mines, dealing } : null;
}

function place(name) {
  const template = document.getElementById(`${name}-${document.documentElement.lang}`);
  return document.getElementById("view").appendChild(template.content.firstElementChild.cloneNode(true));
}

// For the present address, and again for each that is followed before Python takes over.
export function showStandIn() {
  if (!document.querySelector('#loading:not([data-state="failed"])')) return;
  addEventListener("hashchange", showStandIn, { once: true });
  document.querySelector(".stand-in")?.remove();
  delete document.documentElement.dataset.earlyTap;
  const preferences = stored("preferences") ?? {};
  const landing = location.hash.replace(/^#\/?/, "") ? location.hash : leftOff(preferences);
  const [name, given] = landing.replace(/^#\/?/, "").split("?");
  for (const link of document.querySelectorAll("header a")) {
    link.setAttribute("aria-current", link.hash === `#/${name}` && "page");
  }
  if (name === "home") {
    const parts = { weekday: "long", month: "long", day: "numeric" };
    place("home").querySelector("h2").textContent = new Date().toLocaleDateString(document.documentElement.lang, parts);
  }
  const field = name === "mines" && comingField(given);
  if (field) showField(field, preferences);
}

function leftOff({ view = "home", occasion }) {
  return String(occasion).startsWith(`#/${view}?`) ? occasion : `#/${view}`;
}

function showField(field, preferences) {
  const view = place("mines");
  const table = view.querySelector("table");
  table.innerHTML = `<tr>${'<td class="covered"></td>'.repeat(field.width)}</tr>`.repeat(field.height);
  view.querySelector("#mines-left").textContent = field.mines;
  const menu = view.querySelector("#level");
  const level = menu.querySelector(`[data-field="${field.width} ${field.height} ${field.mines}"]`);
  menu.value = level?.value ?? "custom";
  view.querySelector("#logic").value = field.dealing;
  const fit = () => view.isConnected && fitField(table, field.width, field.height, preferences.large_cells === "1");
  fit();
  addEventListener("resize", fit);
  const address = location.hash;
  table.addEventListener("click", ({ target }) => {
    // Only the first tap is safe; any more would be made blind.
    if (target.tagName !== "TD" || document.documentElement.dataset.earlyTap || location.hash !== address) return;
    target.dataset.held = "waiting";
    document.documentElement.dataset.earlyTap = target.parentElement.rowIndex * field.width + target.cellIndex;
  });
}
