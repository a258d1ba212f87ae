// The table of results as a widget, with the kit as its store. Any table on the page can send any line to the kit.
import { newOutbox } from "../../lab/static/tiles/outbox.js";
import { strayNotice } from "../../lab/static/tiles/strays.js";
import { tileTable } from "../../lab/static/tiles/table.js";

const LOADING = 3000; // milliseconds after one table appears, in which another may

// A line from format 2 of the saved file has no state and no words, and names its class by a checksum and a row.
function fromFormat2(line) {
  if (line.state) return line;
  const { file, ...place } = line.place;
  const tile = place.report ? (Number(line.key) > 0 && `Number ${line.key}`) || "Hands" : line.key.split("\n").pop();
  const whose = `an earlier lesson (${place.report?.title ?? place.tournament})`;
  return { ...line, state: line.refused ?? "waiting", place: { ...place, class: `${file} ${place.class}` }, whose, tile };
}

function tell(model, message) {
  try {
    model.send(message);
  } catch {} // the kit is away, and a line will go again
}

// What the tables on one page share.
function newPage() {
  const page = { models: new Map(), lastAdded: 0 }; // each table's model
  const showing = (line) => [...page.models.keys()].filter((table) => table.has(line));

  // A line goes by way of a table that has its tile, so that the answer appears there; or else by any other.
  function deliver(line) {
    const tables = [...showing(line).reverse(), ...[...page.models.keys()].reverse()];
    const table = showing(line).find(({ view }) => view.contains(document.activeElement)) ?? tables[0];
    if (table) tell(page.models.get(table), { line });
  }

  page.outbox = newOutbox({ area: "localStorage", prefix: "dicesports line ", deliver, isAway: () => !!window.diceSportsBoard?.lost, upgrade: fromFormat2 });
  page.isStray = (line) => !showing(line).length && Date.now() - page.lastAdded > LOADING;
  document.getElementById("ds-strays")?.append(strayNotice(page.outbox, page.isStray).view);
  return page;
}

export function render({ model, el }) {
  const page = (window.diceSportsTables ??= newPage());
  const table = tileTable(page.outbox, (place, press) => tell(model, { place, ...press }));
  const strays = window.diceSportsBoard ? null : strayNotice(page.outbox, (line) => model.get("table").layout === "grid" && page.isStray(line));

  function follow() {
    if (model.get("table").place) table.show(model.get("table"));
    page.outbox.changed();
  }

  function hear(message) {
    if (message.focus) return setTimeout(table.view.resume);
    if (message.keep) return table.enterFor(message.keep, message.text);
    const line = page.outbox.all().find(({ id }) => id === message.id);
    if (line) page.outbox.answered({ ...message, ...(table.has(line) ? table.standing(line.key) : {}) });
  }

  el.classList.add("ds-tiles-widget");
  el.append(strays?.view ?? "", table.view);
  page.models.set(table, model);
  page.lastAdded = Date.now();
  model.on("change:table", follow);
  model.on("msg:custom", hear);
  follow();
  return () => {
    page.models.delete(table);
    table.close();
    strays?.close();
  };
}
