// Shows what the room says and sends what the pair taps. The rules are all on the teacher's computer.
import { element, fill } from "../../lab/static/dom.js";
import { remembered } from "../../lab/static/memory.js";
import { chosenGame } from "./chosen_game.js";
import { ownTrials } from "./own_trials.js";

const byId = (id) => document.getElementById(id);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const drawn = new Map();
const storage = remembered("dicesports", () => ({}));
const memory = storage.get(); // the device's token, its runs, and anything sent but not yet saved
let dice = {}; // the tables to roll by, and the task that they are for
let game = null;
let state = null;
let trouble = ""; // a refusal, which stays only while the state that came with it does
let offline = false;
let lastAct = null; // only the latest is tried again
let asked = 0;
let shown = 0;

function remember(changes) {
  storage.set(Object.assign(memory, changes));
}

// Nothing of an earlier room stays on the device, or on its screen.
function startAgain(changes) {
  remember({ token: null, runs: {}, serial: 0, unsent: null, lost: null, ...changes });
  [state, dice, game, trouble] = [null, {}, null, ""];
  drawn.clear();
  for (const id of ["numbers", "title", "fields", "rolling"]) fill(byId(id));
  byId("code").value = "";
}

// Rebuilds a part only when what it shows has changed, so that typing and focus are kept.
function redraw(id, key, children) {
  if (drawn.get(id) === JSON.stringify(key)) return;
  drawn.set(id, JSON.stringify(key));
  fill(byId(id), ...children());
}

// Safari 12 cannot give up on a fetch, but can on this.
function ask(action, message) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", action);
    Object.assign(request, { timeout: 6000, onload: () => resolve(request), onerror: reject, ontimeout: reject, onabort: reject });
    request.send(JSON.stringify(message));
  });
}

// Resolves to true once the room has given its last word, whether it agreed or not.
async function post(action, message) {
  const turn = ++asked;
  const token = memory.token;
  let locked = false;
  try {
    const response = await ask(action, { token, ...message });
    if (response.status >= 500) throw new Error("busy");
    const reply = JSON.parse(response.responseText);
    offline = false;
    if (response.status === 401) {
      if (token === memory.token) {
        startAgain({ lost: memory.unsent ? memory.unsent.words : null });
      }
    } else if (reply.error) {
      [trouble, locked] = [reply.error, response.status === 423];
      if (reply.state && token === memory.token) [state, shown] = [reply.state, asked];
    } else if (reply.token) {
      startAgain({ token: reply.token });
    } else if (token !== memory.token) {
      return true; // a late answer from the last room
    } else if (reply.tables) {
      dice = reply;
    } else if (turn > shown || action === "send") {
      if (JSON.stringify(state) !== JSON.stringify(reply)) trouble = "";
      [state, shown] = [reply, action === "send" ? asked : turn];
    }
  } catch (_) {
    offline = true;
  }
  show();
  if (action !== "dice" && !offline && state && state.tabled && dice.task !== state.task) post("dice");
  return !offline && !locked;
}

async function act(action, message) {
  const mine = (lastAct = {});
  trouble = "";
  while (mine === lastAct && !(await post(action, message))) await pause(1000);
}

async function deliver() {
  const message = memory.unsent;
  if (message && (await post("send", message)) && memory.unsent === message) remember({ unsent: null });
  show();
}

function send(numbers) {
  const serial = Math.max(state.serial, memory.serial || 0) + 1;
  trouble = "";
  const words = !numbers ? "your game" : state.kind === "vote" ? "your vote" : numbers.join(", ");
  remember({ serial, unsent: { task: state.task, serial, numbers, words } });
  show();
  deliver();
}

async function join(code) {
  await act("join", { code });
  if (memory.token) await post("state");
}

function note() {
  if (offline && memory.unsent) return ["bad", "Not sent yet. Keep this page open: it will try again."];
  if (offline) return ["bad", "No connection, or the room is closed. Trying again…"];
  if (memory.unsent) return ["", "Sending…"];
  if (trouble) return ["bad", trouble];
  if (memory.lost) return ["bad", `The room closed before it got ${memory.lost}. Tell your teacher.`];
  if (!state) return ["", "Type the class code from the board."];
  if (state.locked) return ["", "The room is locked. Ask your teacher to unlock it."];
  if (!state.number) return ["", "Tap the number that your teacher gave you."];
  if (state.over) return ["", state.saved ? `The vote has closed. You chose: ${state.saved}.` : "The vote has closed."];
  if (!state.ours) return ["good", `Your teacher has ${state.saved} for you. If that is wrong, tell them.`];
  return state.saved ? ["good", `✓ Sent: ${state.saved}. You can still change it.`] : ["", "Nothing sent yet."];
}

function showSeats() {
  byId("pick").textContent = `Which ${state.who} are you?`;
  redraw("numbers", [state.numbers, state.taken], () =>
    Array.from({ length: state.numbers }, (_, n) =>
      element("button", { disabled: state.taken.includes(n + 1), onclick: () => act("sit", { number: n + 1 }) }, n + 1),
    ),
  );
}

function showTask() {
  const vote = (name) => element("button", { type: "button", onclick: () => send(state.fields.map((other) => +(other === name))) }, name);
  const box = (name) => element("label", {}, name, element("input", { type: "number", inputmode: "numeric", pattern: "[0-9]*", min: 0, required: true }));
  byId("title").textContent = state.title;
  byId("send").hidden = state.kind === "vote";
  redraw("fields", state.task, () => state.fields.map(state.kind === "vote" ? vote : box));
  for (const option of byId("fields").querySelectorAll("button")) option.disabled = state.over;
}

function sendRolled(numbers) {
  if (!state.saved || confirm(`You have sent ${state.saved}. Send what you rolled here instead?`)) send(numbers);
}

function showRolling() {
  const { task } = state;
  if (state.tabled && dice.task !== task) return redraw("rolling", null, () => []);
  redraw("rolling", [memory.token, task], () => {
    const keep = (run) => remember({ runs: { ...memory.runs, [task]: run } });
    if (state.tabled) return [ownTrials(dice.tables, state.fields, (memory.runs || {})[task], keep, sendRolled)];
    const roll = (choice) => act("roll", { task, moves: state.game ? state.game.moves : 0, choice });
    game = chosenGame(roll, () => sendRolled(null));
    return [game.view];
  });
  if (!state.tabled) game.show(state);
}

function show() {
  const seated = Boolean(state && state.number);
  const [style, words] = note();
  byId("note").className = style || "noted";
  redraw("note", words, () => [words]);
  byId("heading").textContent = state ? state.class + (seated ? `: ${state.who} ${state.number}` : "") : "Dice Sports";
  byId("join").hidden = Boolean(memory.token);
  byId("seats").hidden = !state || seated;
  byId("leave").hidden = !seated || state.serial > 0;
  byId("task").hidden = !seated;
  byId("play").hidden = !(seated && (state.tabled || state.rules));
  if (state && !seated) showSeats();
  if (seated) showTask();
  if (!byId("play").hidden) showRolling();
}

// A refusal of what was typed goes when that is changed.
addEventListener("input", () => {
  trouble = "";
  show();
});
byId("leave").onclick = () => act("leave");
byId("join").onsubmit = (event) => {
  event.preventDefault();
  join(byId("code").value);
};
byId("task").onsubmit = (event) => {
  event.preventDefault();
  send([...byId("fields").querySelectorAll("input")].map((input) => Number(input.value)));
};

// The code in the address is used unless the device is still in the room.
async function followLink() {
  if (memory.token) await (memory.unsent ? deliver() : post("state"));
  if (!memory.token && location.hash) await join(location.hash.slice(1));
}
addEventListener("hashchange", followLink);

(async () => {
  show();
  await followLink();
  for (;;) {
    if (memory.token) await (memory.unsent ? deliver() : post("state"));
    await pause(1000);
  }
})();
