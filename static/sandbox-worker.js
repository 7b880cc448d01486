// The Python in which a learner's code runs. That code can take over everything in this file.

import { addPacks, attempt, lastLine, loadWheel, startPython } from "./python.js";

// A worker of the code's own would be as confined as this one, but could take another core.
delete self.Worker;
// Firefox loads a worker's fonts from any address, whatever the frame's policy says.
delete self.FontFace;

// Busy Python reads no messages, but it does poll this "buffer" for signals.
function timedSignal(signal) {
  let due = 0;
  return {
    get 0() {
      if (performance.now() < due) return 0;
      due = performance.now() + 250;
      return signal;
    },
    set 0(_) {},
  };
}

let starting;

async function reply(port, { urls, files, language, call, ticket, wantsProgress }) {
  const pyodide = await (starting ??= startPython(urls, files, language));
  if (files.numpy) await loadWheel(pyodide, "numpy", urls, files);
  addPacks(pyodide, files, ["mines"]);
  const python = pyodide.pyimport("burrow.web.browser.loading.sandboxed");
  if (!call) return { answer: "" };
  const post = (text) => port.postMessage({ ticket, kind: "progress", text });
  pyodide.setInterruptBuffer(wantsProgress ? timedSignal(python.send_progress(post)) : undefined);
  return attempt(() => python.answer(call));
}

self.onmessage = ({ ports: [port] }) => {
  let last = Promise.resolve();
  port.onmessage = ({ data }) => {
    last = last.then(async () => {
      const outcome = await reply(port, data).catch((error) => ({ failure: lastLine(error) }));
      const [[kind, text]] = Object.entries(outcome);
      port.postMessage({ ticket: data.ticket, kind, text });
    });
  };
};
