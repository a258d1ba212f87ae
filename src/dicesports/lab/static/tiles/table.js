// A table of results, which the board and the Dice lab share. It works as a spreadsheet does: each tile is a text box,
// and only the teacher moves the focus. A store says what is saved, as a `table`; panels/pooling/tiles.py lists its parts.
import { newKeypad } from "../../../widgets/keypad.js";
import { box, element } from "../dom.js";
import { byNumber } from "./by_number.js";
import { tableCursor } from "./cursor.js";
import { tableHead } from "./head.js";
import { tileMeasurer } from "./measure.js";
import { tileView, withoutNames } from "./tile.js";

const MOST_ACROSS = [[6, 3], [12, 4], [20, 5], [30, 6], [48, 8], [Infinity, 10]]; // for up to so many tiles
const NOWHERE = "No tile is waiting for that, so it was not saved. To change a result, tap its tile.";
const ADRIFT = "What you typed while the page was loading was not kept. Check the tiles, then tap the next one.";
const BETWEEN_KEYS = 1000; // milliseconds

// `press` is given a place and {undo}, or a tile's {key, action}.
export function tileTable(outbox, press) {
  let table = { tiles: [] };
  let [cursor, complaint, scrolledFor] = [null, "", null];
  let isQuiet = false; // while the focus moves for a reason that is not the teacher's
  let droppedAt = 0; // when a key last had no tile to go to
  let isAdrift = false; // whether lines have been missed, so that only the teacher knows which tile is next
  const views = new Map(); // by each tile's key

  const tileAt = (key) => table.tiles.find((tile) => tile.key === key);
  const tileWith = (node) => table.tiles.find(({ key }) => views.get(key).view.contains(node));
  const lineOn = (tile) => outbox.lineOn(table.place, tile.key);
  const draftOn = (tile) => outbox.draftOn(table.place, tile.key);
  const unsavedOn = (tile) => draftOn(tile) || lineOn(tile);
  const isOpen = (tile) => tile.wanted && !lineOn(tile);
  const needsMending = (tile) => Boolean(unsavedOn(tile)) && unsavedOn(tile).state !== "waiting";
  const boxInUse = () => (document.activeElement.matches("input") && grid.contains(document.activeElement) ? document.activeElement : null);
  const linesHere = () => table.tiles.map(lineOn).filter(Boolean).sort((one, other) => one.at - other.at);

  // With no tile to go to, the focus rests on the table, where nothing can be typed over.
  function goTo(tile) {
    if (!tile) return view.focus({ preventScroll: true });
    const { boxes, face } = views.get(tile.key);
    const input = (draftOn(tile) && boxes.find(({ value }) => !value)) || boxes[0];
    input.focus({ preventScroll: true });
    input.select();
    // Not at once, since measuring the page would hold up the line that is on its way to the store.
    setTimeout(() => face.scrollIntoView({ block: "nearest" }));
  }

  // Going back to a draft that stopped between two numbers carries on from its end.
  function goBackTo(tile) {
    goTo(tile);
    if (tile && draftOn(tile) && /\D$/.test(boxInUse() ? boxInUse().value : "")) toTheEnd(boxInUse());
  }
  const toTheEnd = (input) => input.setSelectionRange(input.value.length, input.value.length);

  function resume() {
    if (cursor && !boxInUse()) goBackTo(isAdrift ? null : cursor.lastPlace(needsMending));
    return boxInUse();
  }

  // If the start of a line had no tile, its end must not go to one that appears meanwhile.
  const isDroppingALine = () => Date.now() - droppedAt < BETWEEN_KEYS;
  const whyNowhere = () => (isAdrift ? ADRIFT : NOWHERE);

  function takeTyping() {
    if (!isDroppingALine()) resume();
    if (!boxInUse()) droppedAt = Date.now();
    complain(boxInUse() ? "" : whyNowhere());
    return boxInUse();
  }

  function write(tile, text) {
    const isNothing = !text && !tile.holds && !lineOn(tile);
    if (isNothing) outbox.drop(draftOn(tile));
    else outbox.write(table, tile, withoutNames(text, table.words));
    complaint = "";
    outbox.changed();
  }

  function isWhole(tile) {
    const text = views.get(tile.key).text();
    return !text || (tile.numbers > 0 && text.split(/\D+/).filter(Boolean).length >= tile.numbers);
  }

  // Emptying a tile that holds only a refused line is throwing that line away.
  function save(tile) {
    const line = lineOn(tile);
    if (!draftOn(tile) && needsMending(tile)) outbox.write(table, tile, line.text);
    if (!draftOn(tile)) return;
    const isNothing = !draftOn(tile).text && !tile.holds && !(line && line.state === "waiting");
    if (isNothing) [draftOn(tile), line].forEach(outbox.drop);
    else outbox.enter(table, tile);
    outbox.changed();
  }

  // Leaving a tile saves a whole line. One that is half typed stays there as a draft.
  const leave = (tile) => tile && draftOn(tile) && isWhole(tile) && save(tile);

  function enter() {
    const input = boxInUse();
    const tile = tileWith(input);
    const { boxes, text, wholeRow } = views.get(tile.key);
    const nextBox = boxes[boxes.indexOf(input) + 1];
    if (!nextBox && boxes.length > 1 && draftOn(tile) && text()) write(tile, wholeRow());
    if (!nextBox) return finish(tile);
    if (isWhole(tile)) save(tile);
    nextBox.focus();
  }

  function finish(tile) {
    save(tile);
    goBackTo(cursor.onwardFrom(tile));
  }

  function onInput({ target }) {
    const tile = tileWith(target);
    const [{ spread, text }, hash] = [views.get(tile.key), target.value.indexOf("#")];
    if (table.layout === "grid" && hash >= 0) {
      const numbered = target.value.slice(hash);
      draw(); // which gives the tile back what it had
      return numberBox.open(numbered);
    }
    const next = spread(target);
    write(tile, text());
    if (next) next.focus();
  }

  function onKey(event) {
    const { key, target } = event;
    const tile = target === boxInUse() && tileWith(target);
    if (key === "Enter" && !event.repeat && !event.isComposing) {
      if (tile) enter();
      else if (isDroppingALine()) droppedAt = 0;
      else if (target === view && resume() && !unsavedOn(tileWith(boxInUse()))) enter();
    }
    if (target === view && key === " ") event.preventDefault(); // or the page would scroll
    if (!tile) return;
    if (key === "Escape") rubOut(tile);
    // A figure types over what is selected, and a space or a dash carries on from its end.
    if (!/^[ ,-]$/.test(key) || target.selectionEnd - target.selectionStart < target.value.length) return;
    if (views.get(tile.key).boxes.length === 1) toTheEnd(target);
    else if (key !== "-") event.preventDefault();
  }

  function rubOut(tile) {
    outbox.drop(unsavedOn(tile));
    outbox.changed();
    goTo(tile);
  }

  // Undo takes back the last thing that the teacher did here, whether or not it was saved.
  function undo() {
    const lines = linesHere();
    const [inUse, unanswered] = [tileWith(document.activeElement), lines.filter(({ why }) => !why).pop()];
    const refused = lines.filter(({ why, after }) => why && after === table.undo.press).pop();
    if (inUse && draftOn(inUse)) return rubOut(inUse);
    if (refused && !unanswered) return rubOut(tileAt(refused.key));
    const emptied = tileAt(unanswered ? !unanswered.expects && unanswered.key : table.undo.empties);
    if (emptied) {
      goTo(emptied);
      cursor.arrive(emptied, true);
    }
    press(table.place, { undo: true });
  }

  function act(key, action) {
    const tile = tileAt(key);
    outbox.drop(draftOn(tile));
    if (tileWith(document.activeElement) === tile) goBackTo(cursor.onwardFrom(tile));
    press(table.place, { key, action });
    outbox.changed();
  }

  // A tile that is reached by its number is a correction, so Enter then comes back.
  function goToNumber(key, typed) {
    const tile = tileAt(key);
    if (!tile) return false;
    quietly(() => goTo(tile));
    cursor.arrive(tile, false);
    if (typed) write(tile, (boxInUse().value = typed));
    return true;
  }

  function complain(words) {
    complaint = words;
    drawHead();
  }

  function quietly(move) {
    isQuiet = true;
    move();
    isQuiet = false;
  }

  let inAnotherWindow = false;
  function onFocus({ target }) {
    const [tile, isEntering] = [tileWith(target), target === boxInUse() && !inAnotherWindow];
    if (isEntering) target.select();
    if (isEntering) droppedAt = 0;
    if (isAdrift) [isAdrift, complaint] = [false, ""];
    if (isEntering && !isQuiet) cursor.arrive(tile, isOpen(tile));
    inAnotherWindow = false;
    drawHead();
  }

  function onBlur({ target, relatedTarget }) {
    inAnotherWindow = document.activeElement === target;
    if (!inAnotherWindow && !isQuiet && tileWith(target) !== tileWith(relatedTarget)) leave(tileWith(target));
  }

  // A tap anywhere on a tile selects what it holds. A second tap on a line that is not saved places the caret.
  function onTap(event) {
    const face = event.target.closest(".ds-tile");
    if (!face || event.target.closest("button")) return;
    const input = (event.target.closest("label") || face).querySelector("input");
    if (event.target === boxInUse() && unsavedOn(tileWith(input)) && event.detail < 2) return;
    event.preventDefault();
    input.focus({ preventScroll: true });
    input.select();
  }

  const drawHead = () => head.draw(table, { lines: linesHere(), inUse: tileWith(document.activeElement), complaint, isAway: outbox.isAway() });

  function draw() {
    const [isAway, hasUnsaved] = [outbox.isAway(), outbox.all().length > 0];
    table.tiles.forEach((tile, n) => {
      const group = n && tile.group === table.tiles[n - 1].group ? "" : tile.group;
      views.get(tile.key).draw(tile, hasUnsaved && unsavedOn(tile), { group, words: table.words, isAway });
    });
    drawHead();
    showWhatIsNext();
  }

  // Tiles that stay are not moved, so that the one in use keeps the focus.
  function layOut(isNewPlace) {
    for (const [key, { view: old }] of views) {
      if (!isNewPlace && tileAt(key)) continue;
      old.remove();
      views.delete(key);
    }
    table.tiles.forEach((tile, n) => {
      if (!views.has(tile.key)) views.set(tile.key, tileView(tile, (action) => act(tile.key, action)));
      if (grid.children[n] !== views.get(tile.key).view) grid.insertBefore(views.get(tile.key).view, grid.children[n] || null);
    });
    const across = MOST_ACROSS.find(([most]) => table.tiles.length <= most)[1];
    grid.style.setProperty("--across", across);
    view.dataset.layout = table.layout;
    measure(table.layout === "grid" ? grid.querySelector(".ds-tile") : null);
  }

  // A result that has come some other way settles its tile, and what was refused or abandoned there goes.
  function dropWhatIsSettled(tile) {
    const [draft, line] = [draftOn(tile), lineOn(tile)];
    const isSettled = ({ saw }) => Boolean(tile.holds) && saw !== undefined && tile.holds !== saw;
    if (line && line.state !== "waiting" && isSettled(line)) outbox.drop(line);
    if (draft && !draft.earlier.length && isSettled(draft) && tile !== tileWith(document.activeElement)) outbox.drop(draft);
  }

  // A long list shows the next match to play, or else the one that is being typed.
  function showWhatIsNext() {
    if (table.layout !== "list") return;
    const next = table.tiles.find(isOpen) || table.tiles[table.tiles.length - 1];
    if (scrolledFor === (scrolledFor = `${next.key} ${grid.clientHeight}`)) return;
    const start = table.tiles.slice(0, table.tiles.indexOf(next) + 1).slice(-3).find(({ group }) => group === next.group);
    if (boxInUse()) boxInUse().closest(".ds-tile").scrollIntoView({ block: "nearest" });
    else grid.scrollTop = views.get(start.key).view.offsetTop;
  }

  function show(next) {
    const [isNewPlace, hadFocus] = [JSON.stringify(next.place) !== JSON.stringify(table.place), view.contains(document.activeElement)];
    table = next;
    if (isNewPlace) [cursor, complaint, scrolledFor] = [tableCursor(table.place, () => table.tiles, isOpen), isAdrift ? ADRIFT : "", null];
    quietly(() => layOut(isNewPlace));
    table.tiles.forEach(dropWhatIsSettled);
    keypad.offer(table.keys || []);
    draw();
    if (hadFocus && isNewPlace) resume();
    else if (hadFocus && !view.contains(document.activeElement)) goTo(null);
    // An Enter that found no empty tile is finished when one appears, as a cup's next round does.
    if (document.activeElement === view && table.tiles.some(isOpen) && !isDroppingALine()) resume();
  }

  const numberBox = byNumber(goToNumber, (words) => {
    resume();
    complain(words);
  });
  const [head, grid] = [tableHead(numberBox.view, undo, () => keypad.toggle()), box("ds-tile-grid")];
  const view = element("div", { className: "ds-tiles", tabIndex: -1 }, head.view, grid);
  const [keypad, measure] = [newKeypad(view, takeTyping, enter), tileMeasurer(grid)];

  view.addEventListener("keydown", onKey);
  Object.entries({ input: onInput, focusin: onFocus, focusout: onBlur, mousedown: onTap }).forEach(([name, handler]) => grid.addEventListener(name, handler));
  grid.addEventListener("click", (event) => event.target.closest("label") && event.preventDefault());
  grid.addEventListener("touchend", (event) => event.target.closest("button") || grid.addEventListener("click", () => keypad.show(true), { once: true }));
  outbox.watchers.add(draw);

  // The page that holds the table finds these on its element.
  view.resume = resume;
  view.leave = () => {
    const tile = tileWith(document.activeElement);
    if (tile && draftOn(tile) && isWhole(tile)) finish(tile);
  };
  view.setAdrift = () => {
    isAdrift = true;
    goTo(null);
    complain(ADRIFT);
  };
  view.takeKey = (key) => (key === "#" && table.layout === "grid" ? numberBox.open("") : takeTyping());

  // What a store's answer needs to say about how the table stood.
  const standing = (key) => ({ saw: tileAt(key) ? tileAt(key).holds : undefined, after: table.undo ? table.undo.press : undefined });
  const has = ({ place, key }) => JSON.stringify(place) === JSON.stringify(table.place) && Boolean(tileAt(key));
  function enterFor(key, text) {
    outbox.write(table, tileAt(key), text);
    save(tileAt(key));
  }
  return { view, show, has, standing, enterFor, close: () => outbox.watchers.delete(draw) };
}
