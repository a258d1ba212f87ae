// Where keys and clicks go, on any page that has panels.

// Keys pressed inside a panel are the panel's: in JupyterLab, "dd" on a button would delete the cell.
// Only the keys that save are let through.
function keepKeys(event) {
  const saving = (event.ctrlKey || event.metaKey) && event.key?.toLowerCase() === "s";
  if (!saving) event.stopPropagation();
}

// A click on a chart cannot take the focus, and a button may go once it is pressed. The notebook then takes the
// focus, and would take "00" as an order to restart. So keys belong to the panel until something else is clicked.
let clickedPanel = null;
function keepKeysAfterAClick(event) {
  const elsewhere = clickedPanel?.isConnected && !event.target.closest?.(".ds-panel") && event.target.closest?.(".jp-Notebook, .notebook_app");
  if (event.key === "Tab") clickedPanel = null;
  if (!elsewhere || !clickedPanel || event.target.matches("input, textarea, [contenteditable=true]")) return;
  keepKeys(event);
  clickedPanel.tabIndex = -1;
  clickedPanel.focus({ preventScroll: true });
  sendTypingToTheBox({ key: event.key, target: clickedPanel, ctrlKey: event.ctrlKey, metaKey: event.metaKey });
}

// A press may put another button under the pointer. The second half of a double click must not press that one,
// nor press Undo again.
let lastClick = {};
function keepDoubleClick(event) {
  const button = event.target.closest?.(".ds-panel button");
  if (!button || !event.detail) return;
  const moved = Math.hypot(event.x - lastClick.x, event.y - lastClick.y);
  if (event.detail > 1 && button.matches(".ds-once")) return event.stopPropagation();
  if (button !== lastClick.button && moved < 4 && event.timeStamp - lastClick.time < 500) return event.stopPropagation();
  lastClick = { button, x: event.x, y: event.y, time: event.timeStamp };
}

// The table or the box for numbers on the board's screen or, in a notebook, in the panel that was last used.
function boxNear(target) {
  const scopes = window.diceSportsBoard ? [...document.querySelectorAll(".ds-on-show")] : [target.closest?.(".ds-panel")];
  return scopes.flatMap((scope) => [...(scope?.querySelectorAll(".ds-tiles, .ds-numbers input") ?? [])]).find((box) => box.offsetParent);
}

// A line goes there whatever was pressed last. Otherwise its Space and Enter would press that button again.
function sendTypingToTheBox({ key, target, altKey, ctrlKey, metaKey }) {
  const startsALine = target.matches?.("select") ? /^[\d#]$/ : /^\S$/;
  if (!startsALine.test(key) || altKey || ctrlKey || metaKey || target.matches?.("input:not([type=checkbox]), textarea")) return;
  const box = boxNear(target);
  if (box?.takeKey) box.takeKey(key);
  else box?.focus({ preventScroll: true });
}

// Chromium writes what a box or a list holds to its profile, unless it is told not to. That could be a class list.
function keepOffTheDisk({ target }) {
  for (const control of target.closest?.(".ds-panel")?.querySelectorAll("input, textarea, select") ?? []) {
    if (control.getAttribute("autocomplete") === "off") continue;
    control.setAttribute("autocomplete", "off");
    control.spellcheck = false; // which some browsers do by sending the words away
  }
}

// A list acts as soon as it changes, so a key that would change it unseen opens it instead.
function openTheList(event) {
  const { key, target, altKey, ctrlKey, metaKey } = event;
  if (!target.matches?.(".ds-panel select") || target !== document.activeElement || !target.showPicker) return;
  if (!/^(Arrow.*|Page.*|Home|End|\S)$/.test(key) || altKey || ctrlKey || metaKey) return;
  event.preventDefault();
  target.showPicker();
}

// Nor may a bare Enter press Undo again after a click on it.
function leaveUndo({ target, detail }) {
  if (!detail || !target.matches?.(".jupyter-button.ds-once")) return;
  const box = boxNear(target);
  if (box?.closest(".ds-ready")) box.focus({ preventScroll: true });
  else if (window.diceSportsBoard) target.blur();
}

if (!window.diceSportsKeys) {
  window.diceSportsKeys = true;
  if (!window.diceSportsBoard) {
    addEventListener("pointerdown", ({ target }) => (clickedPanel = target.closest?.(".ds-panel")), true);
    addEventListener("keydown", keepKeysAfterAClick, true);
  }
  document.addEventListener("click", keepDoubleClick, true);
  document.addEventListener("click", leaveUndo, true);
  document.addEventListener("keydown", sendTypingToTheBox, true);
  document.addEventListener("keydown", openTheList, true);
  for (const name of ["focusin", "beforeinput"]) document.addEventListener(name, keepOffTheDisk, true);
  document.addEventListener("focusin", ({ target }) => target.closest?.(".ds-panel")?.addEventListener("keydown", keepKeys));
}

