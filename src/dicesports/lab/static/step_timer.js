// A lesson's timer. Each step's time runs only while that step is on show.
import { button } from "./dom.js";

// `spent` is the seconds that each step has had, by its name. `onTick` is told whenever that changes.
export function stepTimer(spent, onTick) {
  let [step, minutes, isPaused, lastTick] = ["", 0, false, Date.now()];
  const view = button("", () => {
    isPaused = !isPaused;
    draw();
  }, "plain timer");
  const more = button("+1 min", () => {
    spent[step] = Math.min(spent[step] || 0, 60 * minutes) - 60;
    draw();
  }, "plain");

  function draw() {
    const seconds = Math.ceil(60 * minutes - (spent[step] || 0));
    const time = seconds > 0 ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : "Time";
    for (const clock of [view, ...document.querySelectorAll(".ds-clock")]) clock.textContent = minutes ? time : "";
    view.hidden = more.hidden = !minutes;
    view.setAttribute("aria-label", `${time}. ${isPaused ? "Start" : "Pause"} the timer`);
    view.className = `plain timer${isPaused ? " paused" : ""}${seconds > 0 ? "" : " time-up"}`;
  }

  const ticking = setInterval(() => {
    const now = Date.now();
    if (!view.isConnected) return clearInterval(ticking);
    if (minutes && !isPaused) spent[step] = (spent[step] || 0) + (now - lastTick) / 1000;
    lastTick = now;
    onTick();
    draw();
  }, 500);

  function time(name, itsMinutes) {
    if (name !== step) isPaused = false;
    [step, minutes] = [name, itsMinutes];
    draw();
  }

  return { view, more, time };
}
