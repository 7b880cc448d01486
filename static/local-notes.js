// Notes are small texts in localStorage, for what cannot wait for IndexedDB: they are written as
// the tab closes, or read before the first paint. If localStorage refuses a note, it goes into the
// history entry, where it at least survives a reload.

// All sites of one GitHub Pages owner share their storage, so every name has our folder in it.
export const FOLDER = location.pathname.replace(/[^/]*$/, "");
const PREFIX = `burrow-note:${FOLDER}:`;
const OLD_PREFIX = `burrow:${FOLDER}:`; // Earlier releases kept all data in localStorage.
const JOURNAL = "journal:";

function storedUnder(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return Object.fromEntries(keys.map((key) => [key.slice(prefix.length), localStorage[key]]));
  } catch {
    return {};
  }
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const carried = () => history.state?.notes ?? {};
const allNotes = (prefix) => Object.entries({ ...storedUnder(PREFIX), ...carried() }).filter(([name]) => name.startsWith(prefix));

export const readNote = (name) => parsed(allNotes(name)[0]?.[1]);

// Stores a note, or removes it if there is no text. Returns false if the note will not outlast the
// tab.
function writeNote(name, text) {
  const { [name]: earlier, ...notes } = carried();
  let isStored = true;
  try {
    if (text) localStorage.setItem(PREFIX + name, text);
    else localStorage.removeItem(PREFIX + name);
  } catch {
    isStored = false;
    if (text) notes[name] = text;
  }
  if (earlier !== notes[name]) history.replaceState({ ...history.state, notes }, "");
  return isStored;
}

export const journals = () => Object.fromEntries(allNotes(JOURNAL).map(([name, text]) => [name, parsed(text) ?? []]));
export const removeJournal = (name) => writeNote(name);

// Returns `language`, `view` and `hasPlayedMines` from the last visit, even if that was to an
// earlier release.
export function lastVisit() {
  return readNote("last-visit") ?? { ...parsed(storedUnder(OLD_PREFIX).preferences)?.data, hasPlayedMines: "mines:last" in storedUnder(OLD_PREFIX) };
}

const ownJournal = JOURNAL + Math.random().toString(36).slice(2);

// web/browser/device/storage.py calls these.
export const localNotes = {
  has: (name) => readNote(name) !== undefined,
  write: writeNote,
  writeJournal: (text) => writeNote(ownJournal, text),
  journals: () => JSON.stringify(journals()),
  oldEntries: () => JSON.stringify(storedUnder(OLD_PREFIX)),
  removeOldEntries: () => Object.keys(storedUnder(OLD_PREFIX)).forEach((key) => localStorage.removeItem(OLD_PREFIX + key)),
};
