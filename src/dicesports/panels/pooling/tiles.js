// A table of results, and the box that fills it. The lit tile takes the next line. The light moves here, in the page,
// so that it keeps up with any typist; what each tile holds comes from the kit, and what is unsaved from the outbox.

const NUMBERED = /^\s*#\s*(\d*)[:.)]?\s*(.*)$/;
const MOST_ACROSS = [[6, 3], [12, 4], [20, 5], [30, 6], [48, 8], [Infinity, 10]]; // for up to so many tiles

// A line is kept by the browser, so any word that could be a name is blanked out.
const withoutNames = (text, words) => text.trim().replace(/\p{L}+/gu, (word) => (RegExp(`^(${words})$`, "i").test(word) ? word : "xx"));

function drawTile(button, tile, line, isScore) {
  const typed = isScore ? line?.text.replace(/^(\d+)[\s:,]+(?=\d)/, "$1-") : line?.text;
  const result = line ? typed || "remove" : tile.shows;
  const note = !line ? tile.note : line.refused ? "refused: not saved" : "not saved yet";
  [tile.name, result, note].forEach((text, n) => (button.children[n].textContent = text));
  button.setAttribute("aria-label", `${tile.name}: ${result || note || "no result yet"}${line ? ", not saved" : ""}`);
  button.dataset.state = !line ? (result ? "saved" : "empty") : line.refused ? "refused" : "waiting";
  button.toggleAttribute("data-unsaved", !!line);
  button.style.setProperty("--letters", Math.max(result.length, 4));
}

function render({ model, el }) {
  el.classList.add("ds-tiles", "ds-entry", "ds-numbers");
  const top = make(el, "div", { className: "ds-box" });
  const list = make(top, "select", { ariaLabel: "Match", onchange: () => goTo(list.value) });
  const label = make(top, "label");
  const words = make(label, "span");
  const box = make(label, "input", { type: "text", autocomplete: "off", spellcheck: false, oninput: draw });
  const tool = (textContent, onclick) => make(top, "button", { className: "jupyter-button ds-once", textContent, onclick });
  const [skipper, remover] = [tool("Skip", skip), tool("Remove", remove)];
  const status = make(top, "p", { className: "ds-status", role: "status" });
  const grid = make(el, "div", { className: "ds-tile-grid" });
  const keypad = window.diceSportsBoard && addKeypad(el, box, enter);
  const buttons = new Map();

  let table = { tiles: [] };
  let [lit, chosen] = [null, false]; // a tile's key, and whether the teacher went to it
  let [lastLine, complaint, reported] = [null, "", undefined];
  let strays = []; // lines that were typed with no tile to go to
  const tileAt = (key) => table.tiles.find((tile) => tile.key === key);
  const lineOn = (tile) => outbox.get(table.place, tile.key);
  const isOpen = (tile) => table.layout === "one" || (tile.wanted && (lineOn(tile)?.refused || !lineOn(tile)));
  const numbered = () => table.layout === "grid" && box.value.match(NUMBERED);
  const target = () => tileAt(numbered() ? `${+numbered()[1] || ""}` : lit);
  const isGivenBack = () => tileAt(lit) && lineOn(tileAt(lit))?.refused && lineOn(tileAt(lit)).text === box.value;
  const memoryName = () => `dicesports light ${JSON.stringify(table.place)}`;

  function moveOn() {
    const at = table.tiles.findIndex((tile) => tile.key === lit) + 1;
    [lit, chosen] = [[...table.tiles.slice(at), ...table.tiles.slice(0, at)].find(isOpen)?.key ?? null, false];
  }

  // A refused line comes back selected, to be mended or typed over.
  function goTo(key) {
    if (numbered() || isGivenBack()) box.value = "";
    [lit, chosen, complaint] = [key, true, ""];
    const line = lineOn(tileAt(key));
    box.focus({ preventScroll: true });
    if (line?.refused && !box.value) {
      box.value = line.text;
      box.select();
    }
    draw();
  }

  function enter() {
    const [tile, text] = [target(), (numbered() ? numbered()[2] : box.value).trim()];
    if (!box.value.trim()) return skip();
    if (tile && !text) return goTo(tile.key);
    strays = tile ? [] : [...new Set([...strays, `“${box.value.slice(0, 12)}”`])].slice(-4);
    const mend = numbered() ? "No tile has that number." : "Choose a place, then press Enter.";
    complaint = tile ? "" : `Not saved: ${strays.join(", ")}. ${mend}`;
    if (!tile) box.select();
    else {
      lastLine = outbox.add(table.place, tile, withoutNames(text, table.words));
      box.value = "";
      if (tile.key === lit) moveOn();
    }
    draw();
  }

  function skip() {
    if (lit !== null && table.layout === "grid") model.send({ skipped: lit });
    [box.value, lastLine, complaint] = ["", null, ""];
    if (table.layout === "grid") moveOn();
    draw();
  }

  // An unsaved line goes first, and leaves whatever was saved before it.
  function remove() {
    const tile = target();
    if (lineOn(tile)) outbox.drop(table.place, tile.key);
    else outbox.add(table.place, tile, "");
    [box.value, lit] = ["", tile.key];
    draw();
  }

  // Each class, round or tournament has its own light and its own half-typed line.
  function follow() {
    const before = memoryName();
    table = model.get("table").place ? model.get("table") : table;
    if (memoryName() !== before) {
      [lastLine, complaint, strays, reported] = [null, "", [], undefined];
      [lit, chosen, box.value] = [null, false, ""];
      try {
        [lit, chosen, box.value] = JSON.parse(sessionStorage.getItem(memoryName()));
      } catch {}
    }
    draw();
  }

  function drawTiles() {
    const shown = table.tiles.filter((tile) => lineOn(tile) || (table.layout !== "list" && (!tile.spare || tile === target())));
    for (const tile of shown) {
      if (!buttons.has(tile.key)) {
        const button = make(grid, "button", { className: "ds-tile", tabIndex: -1, innerHTML: "<span></span><b></b><small></small>" });
        button.onpointerdown = (event) => event.preventDefault(); // the box keeps the focus
        button.onclick = (event) => {
          if (event.pointerType === "touch") keypad?.show(true);
          goTo(tile.key);
        };
        buttons.set(tile.key, button);
      }
      drawTile(buttons.get(tile.key), tile, lineOn(tile), table.layout !== "one" && (table.place.report?.kind ?? "score") === "score");
      buttons.get(tile.key).setAttribute("aria-current", tile === target());
    }
    const wanted = shown.map((tile) => buttons.get(tile.key));
    if (wanted.length !== grid.children.length || wanted.some((button, n) => button !== grid.children[n])) grid.replaceChildren(...wanted);
    grid.style.setProperty("--across", MOST_ACROSS.find(([most]) => shown.length <= most)[1]);
  }

  function drawList() {
    const options = [...(lit === null ? [["All played", ""]] : []), ...table.tiles.map((tile) => [tile.shows ? `✓ ${tile.name}: ${tile.shows} (${tile.note})` : tile.name, tile.key])];
    if (list.dataset.options !== (list.dataset.options = options.join())) list.replaceChildren(...options.map((option) => new Option(...option)));
    list.value = lit ?? "";
    if (reported !== lit) model.send({ lit: (reported = lit) });
  }

  // The light holds still while a line is being typed, and on a tile that the teacher went to.
  function draw() {
    if (!tileAt(lit) || !(chosen || box.value || isOpen(tileAt(lit)))) moveOn();
    const tile = target();
    const unsaved = table.tiles.filter(lineOn).length;
    el.dataset.layout = table.layout ?? "one";
    words.textContent = tile || table.layout === "one" ? (table.layout === "grid" ? `${tile.name}: ` : "") + (table.asks ?? "") : "To change a result, choose it first.";
    box.placeholder = table.example ? `${table.example}, then Enter` : "";
    status.textContent = complaint || [table.status, unsaved && table.layout === "grid" && `${unsaved} not saved`].filter(Boolean).join("; ");
    status.classList.toggle("ds-missed", !!complaint);
    skipper.hidden = table.layout !== "grid";
    remover.hidden = !tile || !(lineOn(tile) || (tile.holds && table.layout === "grid"));
    list.hidden = table.layout !== "list";
    keypad?.offer(table.keys ?? []);
    drawTiles();
    try {
      sessionStorage.setItem(memoryName(), JSON.stringify([lit, chosen, withoutNames(box.value, table.words) + (box.value.endsWith(" ") ? " " : "")]));
    } catch {}
    if (table.layout === "list") drawList();
  }

  function hear(message) {
    if (message.keep) outbox.add(table.place, tileAt(message.keep), message.text);
    if ("go" in message && (!box.value || isGivenBack())) [lit, chosen, reported, box.value] = [message.go, false, message.go, ""];
    if (message.id) outbox.answered(message);
    // Unless the teacher has typed on, the light goes back to a line that was refused.
    const isLast = message.id && message.id === lastLine?.id;
    if (isLast && outbox.get(table.place, lastLine.key)?.refused && !box.value && document.activeElement === box) goTo(lastLine.key);
    draw();
  }

  box.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && !event.repeat && enter());
  model.on("change:table", follow);
  model.on("msg:custom", hear);
  const listed = { model, draw, place: () => table.place, has: tileAt, inUse: () => el.contains(document.activeElement) };
  outbox.tables.add(listed);
  follow();
  return () => outbox.tables.delete(listed);
}

export default { render };
