// The page's end of the sandbox: a worker with an opaque origin, inside a frame whose policy lets
// it fetch nothing. Only text of a limited length gets from there to the page's Python.

const KINDS = ["answer", "progress", "crash", "failure"];
const LONGEST_NOTE = 140_000; // Characters, for all but an answer. A progress report holds what was printed.
const FREE_MESSAGES = 50, MILLISECONDS_A_MESSAGE = 100; // Progress reports come less than half as often.

class Sandbox {
  #frame = document.createElement("iframe");
  #calls = new MessageChannel();
  #errors = new MessageChannel();
  #call = { ticket: 0 };
  #sending = Promise.resolve();

  constructor() {
    const frame = this.#frame, script = `data:text/javascript,${encodeURIComponent(WORKER_SCRIPT)}`;
    frame.hidden = true;
    frame.setAttribute("sandbox", "allow-scripts");
    frame.srcdoc = FRAME_PAGE;
    const begin = () => frame.contentWindow.postMessage(script, "*", [this.#calls.port2, this.#errors.port2]);
    frame.addEventListener("load", begin, { once: true });
    this.#calls.port1.onmessage = ({ data }) => this.#receive(data);
    this.#calls.port1.onmessageerror = () => this.#end("refused");
    this.#errors.port1.onmessage = () => this.#end("failure", "sandbox.js");
    this.isOpen = true;
    document.body.append(frame);
  }

  // Gives an object to poll. Its `kind` is empty until the call has ended, with its `text`.
  // Meanwhile `progress` holds the latest progress report, until the reader clears it.
  call(message, longest) {
    const ticket = this.#call.ticket + 1;
    this.#call = { ticket, longest, began: performance.now(), messages: 0, progress: "", kind: "", text: "" };
    this.#sending = this.#sending
      .then(() => this.#send({ ...message, ticket }))
      .catch((error) => this.#end("failure", error.message));
    return this.#call;
  }

  close() {
    this.isOpen = false;
    for (const { port1 } of [this.#calls, this.#errors]) {
      port1.onmessage = port1.onmessageerror = null;
      port1.close();
    }
    this.#frame.remove();
  }

  // Files are sent as bytes, since WebKit cannot read a blob from another origin, and Firefox may
  // find it empty.
  async #send(message) {
    const { files } = message;
    for (const name in files) files[name] = await files[name].arrayBuffer();
    this.#calls.port1.postMessage(message, Object.values(files));
  }

  #receive(message) {
    const call = this.#call, { ticket, kind, text } = message ?? {};
    const isFlood = ++call.messages > FREE_MESSAGES + (performance.now() - call.began) / MILLISECONDS_A_MESSAGE;
    if (isFlood || !KINDS.includes(kind) || typeof text !== "string") return this.#end("refused");
    if (kind === "crash" || kind === "failure") return this.#end(kind, text.slice(0, 200));
    // This is a reply to a call that nobody waits for any more.
    if (ticket !== call.ticket || call.kind) return;
    if (text.length > (kind === "answer" ? call.longest : LONGEST_NOTE)) return this.#end("refused");
    Object.assign(call, kind === "progress" ? { progress: text } : { kind, text });
  }

  #end(kind, text = "") {
    Object.assign(this.#call, { kind, text });
    this.close();
  }
}

export const openSandbox = () => new Sandbox();
