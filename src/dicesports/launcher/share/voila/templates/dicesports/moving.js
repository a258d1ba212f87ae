// Moving between screens: by a clicker, the arrow keys, the strip's buttons or the drawer.

const FORWARD = ["ArrowRight", "ArrowDown", "PageDown"];
const BACK = ["ArrowLeft", "ArrowUp", "PageUp"];
const DOUBLE_PRESS = 250; // milliseconds; a second press this soon is a slip
const title = cells.map((cell) => headingOf(cell, ".jp-RenderedMarkdown h1")).find(Boolean) ?? "Dice Sports";
let screens = sortIntoScreens();
let [place, lessonPlace] = [memory.place ?? 0, memory.lessonPlace ?? 0]; // cells: on show, and last for the class

const firstCell = (screen) => cells.indexOf(screen.cells[0]);
const screenAt = (cell) => screens.findLast((screen) => firstCell(screen) <= cell) ?? screens[0];
const forTheClass = () => screens.filter((screen) => !screen.page);

function draw() {
  const screen = screenAt(place);
  if (!screen) return;
  const shown = forTheClass();
  for (const cell of cells) cell.classList.toggle("ds-on-show", screen.cells.includes(cell));
  const text = screen.kind === "text" && (screen.isTitle ? "title" : "text");
  document.body.dataset.screen = screen.page ? "teacher" : text || screen.kind;
  document.body.dataset.step = screen.step;
  byId("step").textContent = screen.page ?? (screen.step || title);
  byId("back").disabled = screen === shown[0];
  byId("progress").style.width = `${(100 * (shown.indexOf(screenAt(lessonPlace)) + 1)) / shown.length}%`;
  timeStep(screen.page ? timedStep : screen.step);
  drawNotes();
  fitAll();
}

function show(cell) {
  if (screenAt(cell) !== screenAt(place)) openDrawer(false);
  if (byId("notice").dataset.until === "moved") notice("");
  hold(false);
  typedTooSoon = false;
  place = cell;
  if (!screenAt(cell).page) lessonPlace = cell;
  remember("place", place);
  remember("lessonPlace", lessonPlace);
  draw();
  focusTheBox();
  bringDevicesAlong();
}

// Pupils' devices are asked for the last vote or results that the lesson has reached. The results are reached as
// soon as the step of the first vote is over, so that a pair with no dice can roll while the others play.
function bringDevicesAlong() {
  const asksOf = (screen) => panels.get(screen.cells.at(-1))?.model.get("asks");
  const [now, asking] = [screenAt(lessonPlace), forTheClass().filter(asksOf)];
  const reached = asking.findLastIndex((screen) => firstCell(screen) <= firstCell(now));
  const playing = reached === 0 && asking[0].step !== now.step && asksOf(asking[0]) === "vote" && asking[1] && asksOf(asking[1]) === "results";
  const screen = asking[playing ? 1 : reached];
  if (screen) send(panels.get(screen.cells.at(-1)).model, { follow: true });
}

// Next uncovers whatever the screen still hides before it moves on, and Back covers that again first.
function reveal(by) {
  const cell = screenAt(place).cells.at(-1);
  const [answer, panel] = [cell.querySelector("details.ds-answer"), panels.get(cell)];
  if (sceneIn(cell)) return diceSportsScenes.after(sceneIn(cell), by) && (() => diceSportsScenes.step(sceneIn(cell), by));
  if (answer) return answer.open !== by > 0 && (() => (answer.open = by > 0));
  if (!panel || window.diceSportsBoard.lost || panel.model.get(by > 0 ? "ahead" : "behind") <= panel.waiting) return false;
  return () => {
    panel.waiting += 1;
    send(panel.model, by > 0 ? { next: true } : { back: true });
  };
}

// Next waits for a screen that has yet to be drawn, or it would pass over all that the screen has to show.
const isGettingReady = () => document.querySelector(".ds-on-show:not([data-kind=text], :has(.ds-panel, .ds-answer, .jp-OutputArea-output:not(:empty)))");

let lastMoved = 0;
const justMoved = () => Date.now() - lastMoved < DOUBLE_PRESS;

async function move(by) {
  if (justMoved()) return;
  lastMoved = Infinity;
  await leaveTheTiles();
  lastMoved = Date.now();
  const [screen, shown] = [screenAt(place), forTheClass()];
  openDrawer(false);
  if (screen.page) return show(lessonPlace);
  const onTheWay = shown.filter(({ step }) => step === screen.step || !isLeftOut(step));
  const [next, change] = [onTheWay[onTheWay.indexOf(screen) + by], reveal(by)];
  if (by > 0 && (isGettingReady() || holdsUp())) return;
  if (change) change();
  else if (next) show(firstCell(next));
  else if (by > 0) notice("That is the end of the lesson.", "moved");
}

function openDrawer(open) {
  const wasOpen = document.body.classList.contains("ds-drawer-open");
  document.body.classList.toggle("ds-drawer-open", open);
  byId("open").setAttribute("aria-expanded", open);
  if (wasOpen && !open) focusTheBox();
  fitSoon();
}

function fillDrawer() {
  const link = (words, screen) =>
    Object.assign(document.createElement("button"), {
      textContent: words,
      onclick() {
        openDrawer(false);
        show(firstCell(screen));
      },
    });
  const starts = forTheClass().filter((screen, n, all) => screen.step !== all[n - 1]?.step);
  byId("steps").replaceChildren(...starts.map((screen) => link(isLeftOut(screen.step) ? `${screen.step} (extra)` : screen.step || "Start", screen)));
  byId("pages").replaceChildren(...screens.filter((screen) => screen.page).map((screen) => link(screen.page, screen)));
}

// The arrows belong to a list or a box while they have work to do there. A clicker's Page keys always move on.
function arrowsAreBusy({ key, target }) {
  if (target.matches?.("select")) return key === "ArrowUp" || key === "ArrowDown";
  if (key === "ArrowRight" && target.matches?.(".ds-tile input")) return target.selectionStart < target.value.length;
  return target.matches?.("textarea, [role=slider]") || (target.matches?.("input[type=text]") && target.value !== "");
}

addEventListener(
  "keydown",
  (event) => {
    const by = FORWARD.includes(event.key) - BACK.includes(event.key);
    if (event.key === "Escape" && document.body.classList.contains("ds-drawer-open")) {
      event.stopPropagation(); // or it would rub out a tile's line too
      openDrawer(false);
    }
    if (!by || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key.startsWith("Arrow") && arrowsAreBusy(event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) move(by);
  },
  true,
);
byId("back").onclick = () => move(-1);
byId("next").onclick = () => move(1);
byId("open").onclick = () => openDrawer(!document.body.classList.contains("ds-drawer-open"));
byId("full").onclick = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
// For a program that drives the board, as the tests do.
Object.assign(window.diceSportsBoard, {
  show: (element) => show(cells.indexOf(element.closest(".ds-cell"))),
  hidesMore: () => !!reveal(1),
  waiting: () => justMoved() || [...panels.values()].some((panel) => panel.waiting > 0),
});

// An answer that was uncovered stays so after a reload.
const answerName = (answer) => `answer ${cells.indexOf(answer.closest(".ds-cell"))}`;
const answersSeen = new Set();
document.addEventListener(
  "toggle",
  ({ target }) => {
    if (target.matches(".ds-answer")) remember(answerName(target), target.open);
    fitSoon();
  },
  true,
);

// The cells' outputs arrive one by one, and a teacher's own cell may turn out to show something.
function sortAgain() {
  const outline = (some) => JSON.stringify(some.map((screen) => [screen.cells.map((cell) => cells.indexOf(cell)), screen.kind, screen.page]));
  const sorted = sortIntoScreens();
  if (outline(sorted) === outline(screens)) return;
  screens = sorted;
  fillDrawer();
  draw();
}

new MutationObserver((changes) => {
  if (changes.every(({ target }) => target.matches?.(".ds-clock"))) return;
  if (changes.some(({ target }) => !target.closest?.(".ds-panel, .jupyter-widgets"))) sortAgain();
  for (const answer of document.querySelectorAll("details.ds-answer")) {
    if (!answersSeen.has(answerName(answer)) && memory[answerName(answer)]) answer.open = true;
    answersSeen.add(answerName(answer));
  }
  resumeScenes();
  fitSoon();
}).observe(document.getElementById("rendered_cells"), { childList: true, subtree: true });

document.documentElement.lang = "en-GB";
document.title = title;
document.getElementById("rendered_cells").firstElementChild.setAttribute("role", "main");
fillDrawer();
draw();
