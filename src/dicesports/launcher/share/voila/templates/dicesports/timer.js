// Each step's timer starts when the step is first shown, and runs only while it is on show. Its minutes are the
// plan's, unless its heading has its own, as in "Play (8 minutes)". A shorter period leaves some steps out.

let planned = {};
let secondsLeft = memory.secondsLeft ?? {};
let [timedStep, paused, lastTick] = ["", false, Date.now()];

const minutesOf = (step) => Number(step.match(/(\d+(?:\.\d+)?) ?min/i)?.[1] ?? (planned[step] || NaN));
const isLeftOut = (step) => planned[step] === 0 && !minutesOf(step);

function drawTimer() {
  const seconds = Math.ceil(secondsLeft[timedStep] ?? 60 * minutesOf(timedStep));
  const timer = byId("timer");
  timer.hidden = Number.isNaN(seconds);
  const time = timer.hidden ? "" : seconds > 0 ? `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}` : "Time";
  for (const clock of [timer, byId("big-timer"), ...document.querySelectorAll(".ds-on-show .ds-clock")]) {
    if (clock.textContent !== time) clock.textContent = time;
  }
  timer.setAttribute("aria-label", `${time}. ${paused ? "Start" : "Pause"} the timer`);
  document.body.classList.toggle("ds-paused", paused);
  document.body.classList.toggle("ds-time-up", seconds <= 0);
}

function addSeconds(seconds) {
  if (minutesOf(timedStep)) {
    secondsLeft[timedStep] = Math.max(0, (secondsLeft[timedStep] ?? 60 * minutesOf(timedStep)) + seconds);
    remember("secondsLeft", secondsLeft);
  }
  drawTimer();
}

function restartTimers() {
  remember("secondsLeft", (secondsLeft = {}));
  drawTimer();
}

function timeStep(step) {
  if (step !== timedStep) [timedStep, paused] = [step, false];
  drawTimer();
}

setInterval(() => {
  const now = Date.now();
  if (!paused) addSeconds((lastTick - now) / 1000);
  lastTick = now;
}, 500);
byId("timer").onclick = () => {
  paused = !paused;
  drawTimer();
};
byId("more").onclick = () => addSeconds(60);

function learnTheLesson(lesson) {
  if (!byId("art").firstChild) byId("art").innerHTML = lesson.picture ?? "";
  if (!lesson.minutes || JSON.stringify(lesson.minutes) === JSON.stringify(planned)) return;
  planned = lesson.minutes; // each class has its own length of period
  fillDrawer();
  drawTimer();
}
