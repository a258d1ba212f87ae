// Each step's timer starts from the plan's minutes when the step is first shown. It runs only while it is on show.

let minutes = {};
let secondsLeft = memory.secondsLeft ?? {};
let [timedStep, paused, lastTick] = ["", false, Date.now()];

function drawTimer() {
  const seconds = Math.ceil(secondsLeft[timedStep] ?? 60 * minutes[timedStep]);
  const timer = byId("timer");
  timer.hidden = Number.isNaN(seconds);
  const time = timer.hidden ? "" : seconds > 0 ? `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}` : "Time";
  if (byId("big-timer").textContent !== time) byId("big-timer").textContent = timer.textContent = time;
  timer.setAttribute("aria-label", `${time}. ${paused ? "Start" : "Pause"} the timer`);
  document.body.classList.toggle("ds-paused", paused);
  document.body.classList.toggle("ds-time-up", seconds <= 0);
}

function addSeconds(seconds) {
  if (timedStep in minutes) {
    secondsLeft[timedStep] = Math.max(0, (secondsLeft[timedStep] ?? 60 * minutes[timedStep]) + seconds);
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

const lessonNumber = cells.map((cell) => cell.dataset.code.match(/\bLesson\((\d+)/)?.[1]).find(Boolean);
fetch(`${baseUrl}dicesports/board/${lessonNumber ?? ""}`)
  .then((reply) => reply.json())
  .then((lesson) => {
    [minutes, byId("art").innerHTML] = [lesson.minutes ?? {}, lesson.picture ?? ""];
    drawTimer();
  }, () => {});
