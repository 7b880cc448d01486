// One seeded, senseless action: it presses, types or drags whatever is within reach.

async ({ choice, pick, link, keys }) => {
  const one = (items) => items[Math.floor(pick * items.length)];
  const scope = document.querySelector("dialog[open]") ?? document;
  const reachable = (selector) => [...scope.querySelectorAll(selector)].filter(
    (element) => element.checkVisibility({ visibilityProperty: true }) && !element.disabled,
  );
  const change = (field, value) => {
    field.value = value;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  };
  let done;
  if (link) {
    done = link;
    if (done === "paste") {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "#####\n#S..#\n###.#\n#E..#\n#####");
      document.body.dispatchEvent(new ClipboardEvent("paste", { bubbles: true, clipboardData }));
    } else {
      location.hash = done;
    }
  } else if (choice < 0.55) {
    const control = one(reachable('button:not([data-action="open_code"], [data-action="import"]), [type="checkbox"], summary'));
    done = control?.outerHTML.slice(0, 80);
    control?.click();
  } else if (choice < 0.66) {
    const menu = one(reachable("select:not(#f-language)")); // That one reloads the page.
    if (menu) change(menu, (done = menu.options[Math.floor(pick * 997) % menu.length].value));
  } else if (choice < 0.72) {
    const field = one(reachable('input:not([type]), [type="range"]'));
    if (field) change(field, (done = ["", "0", "3", "12", "-1", "ab"][Math.floor(pick * 997) % 6]));
  } else if (choice < 0.88) {
    const cell = one(reachable("#minefield td"));
    const button = pick * 997 % 1 < 0.3 ? 2 : 0;
    for (const type of ["mousedown", "mouseup"]) cell?.dispatchEvent(new MouseEvent(type, { bubbles: true, button }));
    done = cell ? "cell" : "pointer";
  } else if (scope === document) {
    done = one(keys);
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: done, code: done, bubbles: true, shiftKey: pick * 997 % 1 < 0.3 }));
  }
  await new Promise((next) => setTimeout(next));
  return done;
}
