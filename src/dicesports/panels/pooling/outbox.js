// Typed results that the kit has not yet saved. The browser keeps each one, through a reload or a restart, and sends
// it again until the kit says that it is saved or refused. A line names its place in full, so any lesson can send it.

const LINE = "dicesports line ";
const RETRY = 2000; // milliseconds
const REFUSED_FOR = 7 * 24 * 60 * 60 * 1000; // a refused line is forgotten after a week

function newOutbox() {
  const lines = new Map(); // the latest for each tile
  const tables = new Set(); // those on the page: each has a model to send by, and a way to redraw
  const nameOf = (place, key) => LINE + JSON.stringify([place, key]);
  const redraw = () => tables.forEach((table) => table.draw());

  function store(name, line) {
    if (line) lines.set(name, line);
    else lines.delete(name);
    try {
      if (line) localStorage.setItem(name, JSON.stringify(line));
      else localStorage.removeItem(name);
    } catch {} // with no storage, a line lasts as long as the page
  }

  function load(name) {
    try {
      const line = JSON.parse(localStorage.getItem(name));
      if (line) lines.set(name, line);
      else lines.delete(name);
      if (line?.refused && Date.now() - line.at > REFUSED_FOR) store(name, null);
    } catch {}
  }

  // A line goes by way of a table that has its tile, so that the answer appears there; or else by any other.
  function send(line) {
    const open = [...tables].filter((table) => table.place()?.file === line.place.file).reverse();
    const showing = open.filter((table) => table.has(line.key) && nameOf(table.place()) === nameOf(line.place));
    try {
      (showing.find((table) => table.inUse()) ?? showing[0] ?? open[0])?.model.send({ line });
    } catch {} // it will go again
  }

  try {
    for (const name of Object.keys(localStorage)) if (name.startsWith(LINE)) load(name);
  } catch {}
  addEventListener("storage", ({ key }) => key?.startsWith(LINE) && (load(key), redraw()));
  setInterval(() => {
    const waiting = [...lines.values()].filter((line) => !line.refused && Date.now() - line.at > RETRY);
    if (!window.diceSportsBoard?.lost) waiting.sort((a, b) => a.at - b.at).forEach(send);
  }, RETRY / 2);

  return {
    tables,
    get: (place, key) => lines.get(nameOf(place, key)),
    drop: (place, key) => store(nameOf(place, key), null),
    // A new line takes the place of one that is still waiting, which the kit may or may not have saved by now.
    add(place, { key, holds }, text) {
      const before = lines.get(nameOf(place, key));
      const waiting = before && !before.refused;
      const line = {
        id: `${Date.now()} ${Math.random()}`,
        at: Date.now(),
        place,
        key,
        text,
        expects: waiting ? before.expects : holds,
        earlier: waiting ? [...before.earlier, before.text] : [],
        sure: before?.refused === "doubted" && before.text === text,
      };
      store(nameOf(place, key), line);
      send(line);
      return line;
    },
    answered({ id, outcome }) {
      const [name, line] = [...lines].find(([, line]) => line.id === id) ?? [];
      if (line && outcome !== "waiting") store(name, outcome === "saved" ? null : { ...line, refused: outcome });
      redraw();
    },
  };
}

const outbox = (window.diceSportsOutbox ??= newOutbox());
