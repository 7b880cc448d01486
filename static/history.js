// Writes the address into the browser's history, and lets Back close an open dialog.
//
// A dialog that opens adds an entry with the same address, so Back has somewhere to go within the
// view. The two entries share a number, which their states hold as `lower` and `upper`. If the
// dialog is closed in another way, its entry stays, since removing it would take a while and could
// undo whatever the player does next. The next dialog uses it again. Back and Forward step over it.

const openDialog = () => document.querySelector("dialog[open]");
let { upper, lower } = history.state ?? {};
let address = location.href, skipsHashChange = false;

// Other state is passed on, since local-notes.js may keep notes in it.
function stateWith(marks) {
  const { upper, lower, ...others } = history.state ?? {};
  return { ...others, ...marks };
}

function addEntryForDialog() {
  if (upper || !openDialog()) return;
  [upper, lower, address] = [Math.random(), undefined, location.href];
  history.replaceState(stateWith({ lower: upper }), "");
  history.pushState(stateWith({ upper }), "");
}

export function showFragment(fragment, push) {
  if (fragment === location.hash) return;
  if (push) {
    history.pushState(stateWith({}), "", fragment);
    upper = lower = undefined;
    queueMicrotask(addEntryForDialog);
  } else {
    history.replaceState(history.state, "", fragment);
  }
  address = location.href;
}

addEventListener("popstate", ({ state }) => {
  const hasGoneDown = upper && state?.lower === upper;
  const hasGoneUp = lower && state?.upper === lower;
  ({ upper, lower } = state ?? {});
  if (!hasGoneDown) {
    address = location.href;
    if (hasGoneUp) history.forward();
    return;
  }
  skipsHashChange = address !== location.href; // The view has changed its address since.
  history.replaceState(state, "", address);
  if (openDialog()) openDialog().close();
  else history.back();
});

addEventListener("hashchange", (event) => {
  if (skipsHashChange) event.stopImmediatePropagation();
  skipsHashChange = false;
}, true);

new MutationObserver(addEntryForDialog).observe(document.body, { subtree: true, attributeFilter: ["open"] });
