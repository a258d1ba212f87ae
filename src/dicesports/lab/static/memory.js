// Work that outlasts a reload where the browser allows storage, and lasts as long as the page where it does not.
// What cannot be read is copied aside before anything is written over it.

const [unsaved, damagedTexts, textsRead] = [new Map(), new Map(), new Map()];
const MOST_UNDONE = 50;
const SET_ASIDE = "dicesports damaged";

// `mend` answers with the sound part of what was stored. The `area` "sessionStorage" is one tab's own.
export function remembered(key, fresh, { mend, area = "localStorage" } = {}) {
  const get = () => {
    let text = unsaved.get(key);
    try {
      text = text || window[area].getItem(key); // read each time, since another tab may have changed it
      if (!text || (!mend && text === damagedTexts.get(key))) return fresh();
      if (!mend) textsRead.set(key, text);
      const value = mend ? mend(JSON.parse(text)) : JSON.parse(text);
      if (mend && JSON.stringify(value) !== JSON.stringify(JSON.parse(text))) damagedTexts.set(key, text);
      return value;
    } catch (_) {
      if (text) damagedTexts.set(key, text);
      return fresh();
    }
  };
  // Says whether the browser took the value, and holds on to nothing if it did not.
  const store = (value) => {
    try {
      if (damagedTexts.has(key)) localStorage.setItem(`${SET_ASIDE} ${Date.now()} ${key}`, damagedTexts.get(key));
      window[area].setItem(key, JSON.stringify(value));
      damagedTexts.delete(key);
      return true;
    } catch (_) {
      return false;
    }
  };
  const set = (value) => (store(value) ? unsaved.delete(key) : unsaved.set(key, JSON.stringify(value)));
  const change = (edit) => {
    const value = get();
    edit(value);
    set(value);
  };
  return { get, set, store, change };
}

export const keepsNothing = () => unsaved.size > 0;

// If `make` fails on the work that it reads, that work counts as damaged, and `make` is tried without it.
export function despiteDamage(make) {
  textsRead.clear();
  try {
    return make();
  } catch (_) {
    textsRead.forEach((text, key) => damagedTexts.set(key, text));
    return make();
  }
}

// Each text that could not be read, now or on an earlier day.
export function damagedWork() {
  try {
    const copies = Object.keys(localStorage).filter((key) => key.startsWith(SET_ASIDE));
    return [...new Set([...copies.map((key) => localStorage.getItem(key)), ...damagedTexts.values()])];
  } catch (_) {
    return [];
  }
}

// Kept work with an Undo, which also outlasts a reload.
export function undoable(key, fresh) {
  const [now, before] = [remembered(key, fresh), remembered(`${key} before`, () => [], { mend: (steps) => steps.filter(Boolean) })];
  const step = (edit) => {
    before.set([...before.get(), now.get()].slice(-MOST_UNDONE));
    now.change(edit);
  };
  const undo = () => before.change((earlier) => earlier.length && now.set(earlier.pop()));
  const startAgain = () => step((work) => Object.assign(work, fresh()));
  return { get: now.get, change: now.change, step, undo, startAgain, canUndo: () => before.get().length > 0 };
}
