// The second tap of a double tap is made blind. If the first changed what is under the finger, a
// shield covers that spot for a moment, and the rest of the page stays in reach. The same goes for
// Enter and Space. This runs before Python does, since links already work then.

const SHIELD_MS = 450; // The shield stays for this many milliseconds, about the longest gap in a double tap.
const TAP_MEMORY_MS = 2000; // A view that comes more milliseconds than this after a tap needs no shield.
const CONTROLS = "a, button, input, select, label, summary, table, .stage, .sheet, dialog";

const shield = Object.assign(document.createElement("div"), { id: "shield" });
shield.addEventListener("mousedown", (event) => event.preventDefault()); // The focus stays where it is.
let last, timer, blockedKey;

const controlAt = ({ x, y }) => document.elementFromPoint(x, y)?.closest(CONTROLS);

function lift() {
  shield.remove();
  blockedKey = undefined;
}

// Call this whenever another view, puzzle or lesson has come on show.
export function raiseShield() {
  if (!last || performance.now() - last.time > TAP_MEMORY_MS) return;
  lift();
  blockedKey = last.key;
  if (!last.key) {
    shield.style.cssText = `left: ${last.x}px; top: ${last.y}px`;
    (document.querySelector("dialog[open]") ?? document.body).append(shield);
  }
  clearTimeout(timer);
  timer = setTimeout(lift, SHIELD_MS);
}

// A dialog, a card or another button may take the place of the control that was tapped.
function raiseIfReplaced() {
  if (last?.control && last.control !== controlAt(last)) raiseShield();
}

addEventListener("pointerup", ({ clientX: x, clientY: y, target }) => {
  if (target !== shield) last = { x, y, time: performance.now(), control: controlAt({ x, y }) };
}, true);
addEventListener("keydown", (event) => {
  if (event.key === blockedKey) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    blockedKey = undefined; // Whoever presses another key in between is not pressing twice by mistake.
    last = ["Enter", " "].includes(event.key) ? { key: event.key, time: performance.now() } : undefined;
  }
}, true);
addEventListener("click", ({ target, detail }) => detail && target !== shield && raiseIfReplaced());
addEventListener("submit", raiseIfReplaced); // A form is submitted after the click, so look again.
addEventListener("hashchange", raiseShield);
