// Shows the placeholder until Python is ready. It is the view as web/shell/placeholder.py last
// stored it, or else what a newcomer will get. A covered field takes one tap, which Python then
// plays.

import { assets } from "./downloads.js";
import { lastVisit, readNote } from "./local-notes.js";

const SMALLEST = 11, COMFORTABLE = 26, LARGE = 38, LARGEST = 68; // Cell sizes in pixels.
const STRETCH = 1.45;

// Sizes a field's table to fit its board, and returns whether it is drawn turned (`upright`).
// Python calls this too, so that nothing moves when it takes over. `cellSize` is in pixels, or
// 0 to fit the board, or 1 for large cells.
export function fitField(table, width, height, cellSize, mayTurn) {
  const across = table.parentElement.offsetWidth - 8, down = table.parentElement.offsetHeight - 4;
  const fit = (columns, rows) => Math.floor(Math.min(across / columns, down / rows));
  const unturned = fit(width, height), turned = fit(height, width);
  const upright = mayTurn && unturned < COMFORTABLE && turned > unturned * 1.15 && turned >= SMALLEST;
  let size = Math.min(upright ? turned : unturned, LARGEST);
  const isChosen = cellSize > 1;
  if (isChosen) size = cellSize;
  else if (cellSize) size = Math.max(size, LARGE);
  else if (size < SMALLEST) size = COMFORTABLE; // It cannot fit, so it scrolls.
  // Small cells take the spare width too, which makes them easier to hit.
  const wide = isChosen ? size : Math.floor(Math.min(across / (upright ? height : width), size * STRETCH, COMFORTABLE));
  table.style.setProperty("--cell", `${size}px`);
  table.style.setProperty("--wide", `${Math.max(size, wide)}px`);
  table.classList.toggle("upright", upright);
  table.dataset.fit = JSON.stringify([width, height, cellSize, mayTurn]);
  return upright;
}

const isBare = () => /^#?\/?$/.test(location.hash);

// Guesses which view Python will show first, so that its code can be fetched early.
export function landingView() {
  return isBare() ? lastVisit().view || "home" : location.hash.match(/\w+/)?.[0];
}

function asItWasLeft() {
  const left = readNote("stand-in");
  const fits = left?.looks === [assets.version, document.documentElement.lang, innerWidth, innerHeight].join();
  return fits && Date.now() < left.until && left.addresses.includes(isBare() ? "" : location.hash) ? left : null;
}

function forNewcomer() {
  const view = landingView();
  const template = document.getElementById(`${view}-${document.documentElement.lang}`);
  const isNew = !location.hash.includes("?") && !(view === "mines" && lastVisit().hasPlayedMines);
  return template && isNew ? { markup: template.innerHTML, section: `#/${view}` } : null;
}

// Shows the placeholder of the present address, and of each one that is followed before Python is
// ready.
export function showPlaceholder() {
  if (!document.querySelector('#loading:not([data-state="failed"])')) return;
  addEventListener("hashchange", showPlaceholder, { once: true });
  document.querySelector(".placeholder")?.remove();
  delete document.documentElement.dataset.earlyTap;
  const shown = asItWasLeft() ?? forNewcomer();
  for (const link of document.querySelectorAll("header a")) link.setAttribute("aria-current", link.hash === shown?.section && "page");
  if (!shown) return;
  document.getElementById("view").insertAdjacentHTML("beforeend", shown.markup);
  const view = document.querySelector(".placeholder"), day = view.querySelector(".today h2:empty");
  if (day) day.textContent = new Date().toLocaleDateString(document.documentElement.lang, { weekday: "long", month: "long", day: "numeric" });
  const table = view.querySelector("table");
  if (table) prepareField(table);
  else if (view.querySelector(".stage")) addEventListener("resize", showPlaceholder, { once: true }); // Only Python can refit a maze.
}

function prepareField(table) {
  const shape = JSON.parse(table.dataset.fit);
  const fit = () => table.isConnected && fitField(table, ...shape);
  fit();
  addEventListener("resize", fit);
  if (table.querySelector("td:not(.covered)")) return;
  const address = location.hash;
  table.addEventListener("click", ({ target }) => {
    // Only the first tap is safe; any more would be made blind.
    const cell = target.closest("td");
    if (!cell || document.documentElement.dataset.earlyTap || location.hash !== address) return;
    cell.dataset.held = "waiting";
    document.documentElement.dataset.earlyTap = [...table.querySelectorAll("td")].indexOf(cell);
  });
}
