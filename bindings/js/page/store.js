// Keeps the settings and each game. Storage may be refused, full or damaged, and then play goes on without it.

/** What this visit saved, so that a change of menu loses no game even without storage. */
const saved = new Map();

/** @param {string} key @param {unknown} value */
export function save(key, value) {
  saved.set(key, value);
  try {
    localStorage.setItem(`noughts/${key}`, JSON.stringify(value));
  } catch {
    // It lasts for this visit.
  }
}

/** @param {string} key @returns {unknown} Anything at all, so the caller must check it. */
export function load(key) {
  try {
    return saved.get(key) ?? JSON.parse(localStorage.getItem(`noughts/${key}`) ?? "null");
  } catch {
    return null;
  }
}
