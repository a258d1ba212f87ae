// Work that outlasts a reload where the browser allows storage, and lasts as long as the page where it does not.

const unsaved = new Map();
const MOST_UNDONE = 50;

export function kept(key, fresh) {
  const get = () => {
    let saved = unsaved.get(key);
    try {
      saved = saved || localStorage.getItem(key); // read each time, since another tab may have changed it
      return saved ? JSON.parse(saved) : fresh();
    } catch (_) {
      return fresh();
    }
  };
  const set = (value) => {
    try {
      localStorage.setItem(key, JSON.stringify(value));
      unsaved.delete(key);
    } catch (_) {
      unsaved.set(key, JSON.stringify(value));
    }
  };
  const change = (edit) => {
    const value = get();
    edit(value);
    set(value);
  };
  return { get, set, change };
}

export const keepsNothing = () => unsaved.size > 0;

// Kept work with an Undo, which also outlasts a reload.
export function undoable(key, fresh) {
  const [now, before] = [kept(key, fresh), kept(`${key} before`, () => [])];
  const step = (edit) => {
    before.set([...before.get(), now.get()].slice(-MOST_UNDONE));
    now.change(edit);
  };
  const undo = () => before.change((earlier) => earlier.length && now.set(earlier.pop()));
  const startAgain = () => step((work) => Object.assign(work, fresh()));
  return { get: now.get, change: now.change, step, undo, startAgain, canUndo: () => before.get().length > 0 };
}
