// Shows what the room says and sends what the pair taps. The rules are all on the teacher's computer.
"use strict";

const byId = (id) => document.getElementById(id);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const drawn = new Map();
let memory = {}; // the device's token, and anything sent but not yet saved
let state = null;
let trouble = "";
let offline = false;
let asked = 0;
let shown = 0;

try {
  memory = JSON.parse(localStorage.getItem("dicesports")) || {};
} catch {
  // A locked-down browser may keep nothing; the page then works until it is reloaded.
}

function remember(changes) {
  Object.assign(memory, changes);
  try {
    localStorage.setItem("dicesports", JSON.stringify(memory));
  } catch {
    // As above.
  }
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Rebuilds a part only when what it shows has changed, so that typing and focus are kept.
function fill(id, key, children) {
  if (drawn.get(id) === JSON.stringify(key)) return;
  drawn.set(id, JSON.stringify(key));
  byId(id).replaceChildren(...children());
}

// Resolves to true once the room has answered, whether it agreed or not.
async function post(action, message) {
  const turn = ++asked;
  const token = memory.token;
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), 6000);
  try {
    const response = await fetch(action, { method: "POST", body: JSON.stringify({ token, ...message }), signal: stop.signal });
    if (response.status >= 500) throw new Error("busy");
    const reply = await response.json();
    offline = false;
    if (response.status === 401) {
      if (token === memory.token) {
        remember({ token: null, unsent: null, lost: memory.unsent ? memory.unsent.words : memory.lost });
        state = null;
      }
    } else if (reply.error) {
      trouble = reply.error;
    } else if (reply.token) {
      remember({ token: reply.token });
    } else if (turn > shown || action === "send") {
      if (state && state.task !== reply.task) trouble = "";
      [state, shown] = [reply, action === "send" ? asked : turn];
    }
  } catch {
    offline = true;
  }
  clearTimeout(timer);
  show();
  return !offline;
}

async function act(action, message) {
  trouble = "";
  while (!(await post(action, message))) await pause(1000);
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
  remember({ serial, lost: null, unsent: { task: state.task, serial, numbers, words } });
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
  if (memory.lost) {
    const next = !state ? "Type the code from the board." : !state.number ? "Tap your number." : "Send it again.";
    return ["bad", `The room closed before it got ${memory.lost}. ${next}`];
  }
  if (!state) return ["", "Type the class code from the board."];
  if (!state.number) return ["", "Tap the number that your teacher gave you."];
  if (!state.ours) return ["good", `Your teacher has ${state.saved} for you. If that is wrong, tell them.`];
  return state.saved ? ["good", `✓ Sent: ${state.saved}. You can still change it.`] : ["", "Nothing sent yet."];
}

function showSeats() {
  byId("pick").textContent = `Which ${state.who} are you?`;
  fill("numbers", [state.numbers, state.taken], () =>
    Array.from({ length: state.numbers }, (_, n) =>
      element("button", { disabled: state.taken.includes(n + 1), onclick: () => act("sit", { number: n + 1 }) }, n + 1),
    ),
  );
}

function showTask() {
  const vote = (name) => element("button", { type: "button", onclick: () => send(state.fields.map((other) => +(other === name))) }, name);
  const box = (name) => element("label", {}, name, element("input", { type: "number", inputMode: "numeric", min: 0, required: true }));
  byId("title").textContent = state.title;
  byId("send").hidden = state.kind === "vote";
  fill("fields", state.task, () => state.fields.map(state.kind === "vote" ? vote : box));
}

function sendGame() {
  if (!state.saved || confirm(`You have sent ${state.saved}. Send this game's score instead?`)) send(null);
}

function showGame() {
  const game = state.game || { headline: state.rules, dice: "", commentary: "", prompt: "", choices: [], tables: "" };
  const roll = (choice) => act("roll", { task: state.task, moves: state.game ? state.game.moves : 0, choice });
  byId("headline").textContent = game.headline;
  byId("commentary").textContent = `${game.commentary} ${game.prompt}`;
  byId("dice").innerHTML = game.dice;
  byId("tables").innerHTML = game.tables;
  fill("moves", [state.task, game.choices, !!game.done], () => {
    if (game.done && state.kind !== "score") return ["All played. Count them up and send your numbers."];
    if (game.done) return [element("p", { className: "over" }, "Game over."), element("button", { onclick: sendGame }, "Send this score")];
    if (!game.choices.length) return [element("button", { onclick: () => roll() }, "Roll")];
    return game.choices.map((choice) => element("button", { onclick: () => roll(choice) }, choice));
  });
}

function show() {
  const seated = Boolean(state && state.number);
  const [style, words] = note();
  byId("note").className = style;
  fill("note", words, () => [words]);
  byId("heading").textContent = seated ? `Dice Sports: ${state.who} ${state.number}` : "Dice Sports";
  byId("join").hidden = Boolean(memory.token);
  byId("seats").hidden = !state || seated;
  byId("leave").hidden = !seated || state.serial > 0;
  byId("task").hidden = !seated;
  byId("play").hidden = !(seated && state.rules);
  if (state && !seated) showSeats();
  if (seated) showTask();
  if (seated && state.rules) showGame();
}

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
