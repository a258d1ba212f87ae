// What this tab remembers across a reload. Opening a lesson afresh forgets it all. It never holds a pupil's name.

const MEMORY = `dicesports ${location.pathname}`;
const reloaded = ["reload", "back_forward"].includes(performance.getEntriesByType("navigation")[0]?.type);
let memory = {};
try {
  memory = (reloaded && JSON.parse(sessionStorage.getItem(MEMORY))) || {};
  sessionStorage.setItem(MEMORY, JSON.stringify(memory));
} catch {} // a browser that forbids storage starts each time from the top

function remember(name, value) {
  memory[name] = value;
  try {
    sessionStorage.setItem(MEMORY, JSON.stringify(memory));
  } catch {}
}
