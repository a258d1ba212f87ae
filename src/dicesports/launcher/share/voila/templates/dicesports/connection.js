// Talks to the panels, and says so when they stop answering. A kernel that was killed comes back under the same
// id and looks idle, so only an answer from a panel shows that typing is being saved.

const [PING, WARN_AFTER, RELOAD_AFTER] = [1000, 4, 7]; // milliseconds; unanswered pings; idle looks in a row
const PAUSE = 8000; // milliseconds with no key pressed
const NOT_ANSWERING = "The kit is not answering, so results that you type will wait on their tiles.";
const STOPPED = "The kit has stopped. Start it again, and this page will come back and save what you have typed.";
const kernelUrl = `${baseUrl}api/kernels/${kernelId}`;
let [pings, unanswered, seenIdle] = [0, 0, 0];

function warn(words) {
  if (byId("lost").textContent !== words) byId("lost").textContent = words;
  byId("lost").hidden = !words;
  if (window.diceSportsBoard.lost === !!words) return;
  window.diceSportsBoard.lost = !!words;
  if (words) putTheListsBack();
  disableControls(!!words);
}

// Every control needs the kit, except a table's tiles, which keep what is typed.
let disabledControls = [];
function disableControls(isAway) {
  if (isAway) disabledControls = [...document.querySelectorAll(".ds-panel :is(button, select, input, textarea):enabled:not(.ds-tiles *)")];
  for (const control of disabledControls) control.disabled = isAway;
}

function send(model, message) {
  try {
    model.send(message);
  } catch {} // the pings will notice
}

window.diceSportsBoard = {
  lost: false,
  // Every panel calls this when it appears.
  connect(element, model) {
    const cell = element.closest(".ds-cell");
    const [name, panel] = [`panel ${cells.indexOf(cell)}`, { model, waiting: 0 }];
    panels.set(cell, panel);
    // A notebook may open a second lesson. The steps are the first one's.
    if (panels.size === 1) {
      learnTheLesson(model.get("lesson"));
      model.on("change:lesson", () => learnTheLesson(model.get("lesson")));
    }
    sortAgain();
    if (memory[name]) send(model, { recall: memory[name] });
    else if (model.get("memory").state) remember(name, model.get("memory"));
    model.on("change:memory", () => remember(name, model.get("memory")));
    model.on("msg:custom", (message) => {
      if (message.revealed) panel.waiting -= 1;
      if (!message.pong) return;
      if (message.pong >= awaited) awaitTheKit(0);
      [unanswered, seenIdle] = [0, 0];
      warn("");
    });
  },
};

function notice(words, until = "dismissed") {
  byId("notice").dataset.until = until;
  byId("notice").firstElementChild.textContent = words;
  byId("notice").hidden = !words;
}
byId("notice").lastElementChild.onclick = () => notice("");

async function findTheTrouble() {
  const reply = await fetch(kernelUrl).catch(() => null);
  const state = reply?.ok && (await reply.json()).execution_state;
  if (unanswered < WARN_AFTER) return;
  warn(reply?.ok || reply?.status === 404 ? NOT_ANSWERING : STOPPED);
  // A kernel that is working through many presses is idle for a moment after each, so one look proves nothing.
  seenIdle = state && state !== "busy" ? seenIdle + 1 : 0;
  const isTyping = Date.now() - lastKeyAt < PAUSE; // a page that is loading has no tiles to type on
  if ((reply?.status === 404 || seenIdle >= RELOAD_AFTER) && !isTyping) location.reload();
}

// The kit answers in order, so its answer to a ping shows that it has done all that was sent before it.
function ping() {
  const [first] = panels.values();
  send(first.model, { ping: ++pings });
  return pings;
}

setInterval(async () => {
  if (!panels.size) return;
  unanswered += 1;
  if (unanswered >= WARN_AFTER) await findTheTrouble(); // first, since a ping makes the kernel look busy
  ping();
}, PING);

addEventListener("pagehide", () => {
  const headers = { "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] };
  fetch(kernelUrl, { method: "DELETE", headers, keepalive: true });
});
addEventListener("pageshow", (event) => event.persisted && location.reload());
