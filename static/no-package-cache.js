// PyScript waits for IndexedDB, to cache packages that we do not have, and never starts where
// storage is blocked. So it gets a database that is always there, and always empty.

const answer = (result) => ({
  set onsuccess(listener) {
    listener({ target: { result } });
  },
});
const emptyStore = new Proxy({}, { get: () => () => answer([]) });
const emptyDatabase = { close() {}, transaction: () => ({ objectStore: () => emptyStore }) };
const isPyScripts = (name) => /^IDBMap/.test(name);

try {
  const open = indexedDB.open.bind(indexedDB);
  indexedDB.open = (name, version) => (isPyScripts(name) ? answer(emptyDatabase) : open(name, version));
} catch { // The browser hides IndexedDB altogether.
  Object.defineProperty(window, "indexedDB", { value: { open: (name) => isPyScripts(name) && answer(emptyDatabase) } });
}
