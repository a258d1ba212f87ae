// What has been typed on a tile and is not saved. The browser keeps it until a store saves it or the teacher throws it
// away. A `draft` is still being typed. A `line` has been entered, and names its place in full, so it may arrive late.
//
// A line's state is one of these:
//   waiting  it is sent again and again, until the store answers
//   refused  it cannot be saved as it is
//   doubted  it is surprising, and is saved if it is entered again while the store's doubt is still the same
//   lost     its class is not in the store. It is tried again whenever a page opens.

const RETRY = 2000; // milliseconds

// `area` and `prefix` say where the browser keeps them. `upgrade` is given each as it is read from there.
export function newOutbox({ area, prefix, deliver, isAway = () => false, upgrade = (line) => line }) {
  const kept = new Map(); // drafts and lines, by the name that each is stored under
  const watchers = new Set();
  const nameOf = (place, key, ...more) => prefix + JSON.stringify([place, key, ...more]);
  const lineOn = (place, key) => kept.get(nameOf(place, key));
  const draftOn = (place, key) => kept.get(nameOf(place, key, "draft"));
  const all = () => [...kept.values()].sort((one, other) => one.at - other.at);
  const changed = () => watchers.forEach((watcher) => watcher());
  let lastTime = 0;
  const now = () => (lastTime = Math.max(Date.now(), lastTime + 1)); // no two are alike, so lines keep their order

  function keep(line) {
    kept.set(line.name, line);
    try {
      window[area].setItem(line.name, JSON.stringify(line));
    } catch (_) {
      // With no storage, a line lasts as long as the page.
    }
    return line;
  }

  function drop(line) {
    if (!line) return;
    kept.delete(line.name);
    try {
      window[area].removeItem(line.name);
    } catch (_) {
      // It was never stored.
    }
  }

  function load(name) {
    try {
      const line = JSON.parse(window[area].getItem(name));
      if (line && line.place && typeof line.text === "string") kept.set(name, { ...upgrade(line), name });
      else kept.delete(name);
    } catch (_) {
      kept.delete(name);
    }
  }

  // A draft expects what its tile held when typing began. A line that was waiting there may be saved by now, or not.
  function startDraft(table, tile) {
    const before = lineOn(table.place, tile.key);
    const isWaiting = before && before.state === "waiting";
    return {
      name: nameOf(table.place, tile.key, "draft"),
      state: "draft",
      place: table.place,
      key: tile.key,
      whose: `${table.title} (${table.about})`,
      tile: tile.name,
      saw: tile.holds,
      expects: isWaiting ? before.expects : tile.holds,
      earlier: isWaiting ? [...before.earlier, before.text] : [],
    };
  }

  const write = (table, tile, text) => keep({ ...(draftOn(table.place, tile.key) || startDraft(table, tile)), text, at: now() });

  // The tile's draft becomes its line.
  function enter(table, tile) {
    const [draft, before] = [draftOn(table.place, tile.key), lineOn(table.place, tile.key)];
    const [text, at] = [draft.text.trim(), now()];
    const line = { ...draft, name: nameOf(table.place, tile.key), state: "waiting", id: `${at} ${Math.random()}`, at, text };
    line.sure = before && before.state === "doubted" && before.text === text ? before.why : "";
    if (!tile.holds) line.expects = "";
    keep(line);
    drop(draft);
    deliver(line);
  }

  // `saw` is what the tile held when the store answered, and `after` is the last press that the store had then.
  function answered({ id, outcome, why, saw, after }) {
    const line = all().find((one) => one.id === id);
    if (outcome === "saved") drop(line);
    else if (line) keep({ ...line, state: outcome, why, saw, after });
    changed();
  }

  function retry() {
    if (!isAway()) all().filter(({ state, at }) => state === "waiting" && Date.now() - at > RETRY).forEach(deliver);
    changed();
  }

  try {
    Object.keys(window[area]).filter((name) => name.startsWith(prefix)).forEach(load);
  } catch (_) {
    // There is no storage.
  }
  all().filter(({ state }) => state === "lost").forEach((line) => kept.set(line.name, { ...line, state: "waiting" }));
  addEventListener("storage", ({ key }) => {
    if (!key || !key.startsWith(prefix)) return;
    load(key);
    changed();
  });
  setInterval(retry, RETRY / 2);

  return { all, lineOn, draftOn, write, enter, answered, drop, watchers, changed, isAway };
}
