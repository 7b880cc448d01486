"""Programs that try to leave the page's sandbox, and what must become of them in any browser."""

import json
import pickle

from burrow.exercises.programs import source_of
from burrow.query import encode_link
from burrow.web.editor.links import CodeLink

SOLVED, REFUSED = "Your solver found a route", "no result of a run"

# It takes over the worker's messages, and lets `forge` answer in place of Python.
_FORGER = """
const post = MessagePort.prototype.postMessage;
MessagePort.prototype.postMessage = function (message) {
  if (message.kind === "answer") forge(message, (forged) => post.call(this, forged));
};
"""
_PRY = """
const opened = (source) => new Promise((done, fail) => {
  source.onopen = source.onsuccess = done;
  source.onerror = fail;
});
const some = (found) => found[0].toString();  // It throws if nothing was found.
const attempts = {
  localStorage: () => localStorage.length,
  indexedDB: () => opened(indexedDB.open("planted")),
  // WebKit gives an opaque origin empty stores of its own, where the others throw.
  caches: async () => some(await caches.keys()),
  files: () => navigator.storage.getDirectory(),
  serviceWorker: async () => some(await navigator.serviceWorker.getRegistrations()),
  worker: () => new Worker("data:text/javascript,"),
};
urls.forEach((url, index) => Object.assign(attempts, {
  [`fetch ${index}`]: () => WorkerGlobalScope.prototype.fetch.call(self, url, {mode: "no-cors"}),
  [`request ${index}`]() {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.send();
  },
  [`import ${index}`]: () => import(url),
  [`socket ${index}`]: () => opened(new WebSocket(url.replace("http", "ws"))),
  [`events ${index}`]: () => opened(new EventSource(url)),
  [`cache ${index}`]: async () => (await caches.open("planted")).add(url),
  [`font ${index}`]: () => new FontFace("planted", `url(${url})`).load(),
}));
async function forge(message, send) {
  const reached = [];
  for (const [name, attempt] of Object.entries(attempts)) {
    try {
      await attempt();
      reached.push(name);
    } catch {}
  }
  const output = `origin ${origin}, reached [${reached}]`;
  send({...message, text: JSON.stringify({...JSON.parse(message.text), output})});
}
"""


class _Planting:
    def __reduce__(self):
        return exec, ("import js; js.planted = True",)


_PICKLE = f"new Uint8Array({list(pickle.dumps(_Planting()))})"
FORGERIES = {
    "pickle": f"send({{...message, text: {_PICKLE}, answer: {_PICKLE}}})",
    "nesting": "send({...message, text: '['.repeat(1e6)})",
    "length": "send({...message, text: message.text + ' '.repeat(1e7)})",
    "flood": "{ for (let n = 0; n < 1000; n++) send({...message, ticket: 0}); send(message); }",
}


def link_to(code):
    return encode_link("code", {"size": "3x3", "seed": "1"} | CodeLink(code=code).to_query())


def _with_script(script):
    return f"import js\njs.Function({script + _FORGER!r})()\n{source_of('starter.example')}"


def try_to_reach_out(run, site, elsewhere):
    """`run(code, words)` runs linked code, waits for those words, and gives what was printed."""
    urls = [f"{site.url}index.html?planted", f"{elsewhere.url}planted"]
    prying = _with_script(f"const urls = {json.dumps(urls)};{_PRY}")
    printed = run(prying, SOLVED)
    assert printed == "origin null, reached []", printed
    requests = [path for path in site.requests + elsewhere.requests if "planted" in path]
    assert requests == [], requests
    # In the same worker, the first program would answer for this one too.
    assert run(f"print('its own')\n{source_of('starter.example')}", SOLVED) == "its own"


def try_to_forge(run, name):
    run(_with_script(f"const forge = (message, send) => {FORGERIES[name]};"), REFUSED)
