// PyScript waits for IndexedDB, to cache packages that we do not have, and never starts where
// storage is blocked. So it gets a database that is always there, and always empty.

const answer = (result) => ({
  set onsuccess(listener) {
    listener({ target: { result } });
  },
});
const emptyStore = new Proxy({}, { get: () => () => answer([]) });
const database = { close() {}, transaction: () => ({ objectStore: () => emptyStore }) };

Object.defineProperty(window, "indexedDB", { value: { open: () => answer(database) } });
