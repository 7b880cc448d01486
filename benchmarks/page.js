// These timings are taken inside the page, so that they include none of Playwright's delays.

window.bench = {
  frame: () => new Promise(requestAnimationFrame),

  go: (hash) => new Promise((done) => {
    addEventListener("hashchange", done, { once: true });
    location.hash = hash;
  }),

  async until(selector) {
    while (!document.querySelector(selector)) await this.frame();
  },

  // Time an event until the end of the work that it starts, including style and layout.
  async time(act) {
    await this.frame();
    const began = performance.now();
    act();
    await this.until("#busy[hidden]");
    document.body.offsetHeight;
    return performance.now() - began;
  },

  click(cell, button = 0) {
    const td = document.querySelectorAll("#minefield td")[cell];
    // The pointer crosses a few cells on its way, so its path is recorded too.
    for (const crossed of [...td.parentElement.children].slice(0, 4)) crossed.dispatchEvent(new MouseEvent("mouseover", { bubbles: true }));
    return this.time(() => {
      for (const type of ["mousedown", "mouseup"]) td.dispatchEvent(new MouseEvent(type, { bubbles: true, button }));
    });
  },

  press(action) {
    return this.time(() => document.querySelector(`[data-action="${action}"]`).click());
  },

  async framesASecond() {
    const began = await this.frame();
    let frames = 0;
    for (let now = began; now - began < 3000; now = await this.frame()) frames++;
    return frames / 3;
  },

  async open(hash) {
    const began = performance.now();
    await this.go(hash);
    await this.until("#busy[hidden]");
    return performance.now() - began;
  },

  // Stamp by keyboard in a copy of a maze puzzle, and time it until the solver has answered.
  async judge(puzzle) {
    await this.open(`#/make?copy=puzzle-${puzzle}`);
    const status = document.getElementById("status"), board = document.querySelector(".stage");
    const press = (key) => board.dispatchEvent(new KeyboardEvent("keydown", { key, code: key, bubbles: true }));
    ["ArrowDown", "ArrowRight"].forEach(press);
    const began = performance.now();
    press(" ");
    while (status.textContent.startsWith("Looking")) await this.frame();
    return performance.now() - began;
  },

  // Make ten moves a second, and give the frame rate and the 95th percentile of a move's time.
  // Each move takes one of the open directions that the text for screen readers lists.
  async run() {
    const times = [];
    const timer = setInterval(() => {
      const ways = spoken.textContent.match(/Open: [^.]*/)[0].match(/up|down|left|right/g);
      const key = `Arrow${ways[times.length * 7 % 11 % ways.length].replace(/./, (c) => c.toUpperCase())}`;
      const began = performance.now();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code: key, bubbles: true }));
      times.push(performance.now() - began);
    }, 100);
    const rate = await this.framesASecond();
    clearInterval(timer);
    return [rate, times.sort((a, b) => a - b)[Math.floor(times.length * 0.95)]];
  },

  // Move the timeline's slider, and time it until the board and the inspector show that step.
  async scrub(share) {
    await this.frame();
    const began = performance.now();
    step.value = Math.round(share * step.max);
    step.dispatchEvent(new Event("input"));
    await this.until('.desk:has(.stage[aria-busy="false"]) #inspector[aria-busy="false"]');
    document.body.offsetHeight;
    return performance.now() - began;
  },

  longest: 0,
  watchTasks() {
    new PerformanceObserver((tasks) => {
      this.longest = Math.max(this.longest, ...tasks.getEntries().map((task) => task.duration));
    }).observe({ type: "longtask" });
  },
};
