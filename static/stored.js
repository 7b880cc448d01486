// Reads what web/saved/store.py keeps, for what is shown before Python is ready.

export function stored(key) {
  try {
    const unsaved = JSON.parse(history.state ?? null)?.[key];
    const entry = JSON.parse(unsaved ?? localStorage[`burrow:${location.pathname.replace(/[^/]*$/, "")}:${key}`]);
    return entry.format === 1 ? entry.data : undefined;
  } catch {
    return undefined;
  }
}
