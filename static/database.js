// The player's data in IndexedDB, behind a copy in memory that Python can read without waiting.
// web/saved/store.py decides what is written, and merges it with what other tabs wrote.

import { FOLDER, journals, removeJournal } from "./local-notes.js";

const NAME = `burrow:${FOLDER}`;
const ALWAYS = "entries", ON_DEMAND = "on-demand"; // These are the names of the two object stores.
// Start-up waits at most this many milliseconds, since Safari may never answer a request to open.
const OPEN_TIMEOUT = 10_000;

let entries = new Map();
const loaded = new Map(); // The entries that were loaded on demand. One that does not exist is null.
const otherTabs = new BroadcastChannel(NAME);
let connection, hasOpened = false;

const resultOf = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

async function connect() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => [ALWAYS, ON_DEMAND].forEach((name) => request.result.createObjectStore(name));
  const opened = await resultOf(request);
  opened.onclose = opened.onversionchange = () => {
    opened.close();
    connection = undefined;
  };
  hasOpened = true;
  return opened;
}

async function begin(mode) {
  try {
    return (await (connection ??= connect())).transaction([ALWAYS, ON_DEMAND], mode);
  } catch (error) {
    connection = undefined; // The next call tries again.
    throw error;
  }
}

const storeFor = (transaction, { isOnDemand }) => transaction.objectStore(isOnDemand ? ON_DEMAND : ALWAYS);
const fetchEntries = (transaction, items) => Promise.all(items.map(async (item) => await resultOf(storeFor(transaction, item).get(item.key)) ?? null));

function remember({ key, isOnDemand }, entry) {
  if (isOnDemand) loaded.set(key, entry);
  else if (entry === null) entries.delete(key);
  else entries.set(key, entry);
}

async function read(items) {
  const found = await fetchEntries(await begin("readonly"), items);
  items.forEach((item, index) => remember(item, found[index]));
}

const onDemand = (keys) => [...keys].map((key) => ({ key, isOnDemand: true }));

async function readEverything() {
  const transaction = await begin("readonly"), store = transaction.objectStore(ALWAYS), known = onDemand(loaded.keys());
  const [keys, texts, found] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll()), fetchEntries(transaction, known)]);
  entries = new Map(keys.map((key, index) => [key, texts[index]]));
  known.forEach((item, index) => remember(item, found[index]));
}

// Writes all the changes or none. A change has a key, an entry, and `bases`: the stored texts that
// it may replace. If another text is stored, that is a conflict. With no bases, it replaces
// anything.
async function write(changes) {
  const transaction = await begin("readwrite");
  const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
  const stored = await fetchEntries(transaction, changes);
  if (changes.some(({ entry, bases }, index) => bases && ![entry, ...bases].includes(stored[index]))) {
    changes.forEach((change, index) => remember(change, stored[index]));
    await readEverything();
    return "conflict";
  }
  for (const change of changes) {
    if (change.entry === null) storeFor(transaction, change).delete(change.key);
    else storeFor(transaction, change).put(change.entry, change.key);
  }
  if ((await ended).type === "abort") throw transaction.error;
  for (const change of changes) remember(change, change.entry);
  otherTabs.postMessage(changes.map(({ key, isOnDemand }) => ({ key, isOnDemand })));
  return "saved";
}

async function commit(changes) {
  try {
    return await write(changes);
  } catch (error) {
    if (error?.name !== "QuotaExceededError") return "blocked";
    // Chromium frees a deleted value a moment late, and measures the room again only after a
    // transaction has succeeded. This one deletes nothing, so that the next try finds that room.
    begin("readwrite").then((transaction) => transaction.objectStore(ALWAYS).delete(""), console.warn);
    return "full";
  }
}

// A tab that closes in the middle of a commit leaves its changes in a journal. One that needs
// merging, or still cannot be committed, is left for Python.
async function open() {
  for (const [name, changes] of Object.entries(journals())) {
    if (await commit(changes) === "saved") removeJournal(name);
  }
  await readEverything();
  database.onChange();
}

const matching = (prefix) => [...entries.keys()].filter((key) => key.startsWith(prefix));

// web/browser/device/storage.py calls these. Lists are passed as JSON, which is faster than a proxy
// for each item.
export const database = {
  onChange() {},
  get: (key) => entries.get(key) ?? loaded.get(key) ?? null,
  isLoaded: (key) => loaded.has(key),
  find: (prefix, containing) => JSON.stringify(matching(prefix).filter((key) => entries.get(key).includes(containing))),
  size: (prefix) => matching(prefix).reduce((sum, key) => sum + entries.get(key).length, 0),
  load(keys, then) {
    const items = onDemand(JSON.parse(keys));
    read(items).then(() => true, () => {
      if (!hasOpened) for (const item of items) remember(item, null); // Blocked storage holds nothing.
      return !hasOpened;
    }).then(then);
  },
  listOnDemand(then) {
    begin("readonly")
      .then((transaction) => resultOf(transaction.objectStore(ON_DEMAND).getAllKeys()))
      .catch(() => (hasOpened ? null : []))
      .then((keys) => then(JSON.stringify(keys)));
  },
  commit(changes, then) {
    commit(JSON.parse(changes)).then(then);
  },
};

const tellPython = () => database.onChange();
otherTabs.onmessage = ({ data }) => read(data.filter(({ key, isOnDemand }) => !isOnDemand || loaded.has(key))).then(tellPython, console.warn);
// A page that the browser restores from its history has missed the other tabs' messages.
addEventListener("pageshow", ({ persisted }) => persisted && readEverything().then(tellPython, console.warn));

// Burrow starts even if storage is blocked. Its first write then says so.
export const openDatabase = () => Promise.race([open().catch(() => {}), new Promise((resolve) => setTimeout(resolve, OPEN_TIMEOUT))]);
