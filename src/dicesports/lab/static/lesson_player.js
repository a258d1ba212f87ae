// Plays one period on the projector: its scenes and its class chart in turn, with a timer and the teacher's notes.
import "../../scenes/player.js";
import { classChart } from "./class_chart.js";
import { built, unpackedBytes } from "./data.js";
import { box, button, element, fill, markup, paragraph } from "./dom.js";
import { lessonOrder, minutesOf } from "./lesson_order.js";
import { lengthSwitches, lessonStart } from "./lesson_start.js";
import { remembered } from "./memory.js";
import { stepTimer } from "./step_timer.js";

const CLICKER = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };
const DOUBLE_CLICK = 250; // milliseconds
const scenes = window.diceSportsScenes;
const unstarted = () => ({ group: null, link: "", trail: null, spent: {} });

function loadTypeface() {
  if (document.fonts.size) return;
  for (const weight of ["400", "700"]) document.fonts.add(new FontFace("Andika New Basic", unpackedBytes(`font-${weight}`), { weight }));
}

// A button that opens and shuts a part of the page.
function opener(words, part, onOpen) {
  const set = (isOpen) => {
    part.hidden = !isOpen;
    view.setAttribute("aria-expanded", isOpen);
  };
  const view = button(words, () => {
    set(part.hidden);
    onOpen();
  }, "plain");
  set(false);
  return { view, shut: () => set(false) };
}

// With no `link`, it first asks which class this is. It tells `onLink` which screen is on show.
export function lessonScreen(lesson, link, onLink) {
  const memory = remembered(`dicesports lesson ${lesson.name}`, unstarted, { area: "sessionStorage" });
  const chart = classChart(lesson, () => goTo(order.linked(screen.link)));
  const order = lessonOrder(lesson, chart);
  const view = box("lesson-player");
  let [place, screen, timer] = [{ ...unstarted(), ...memory.get() }, null, null];
  let lastPressed = 0;

  const [stepName, headline, words] = [box("step-name"), element("h2", {}), box("class-words")];
  const [stage, picture, drawer] = [box("lesson-stage"), box("still"), box("teacher-drawer")];
  const notes = element("aside", { className: "teacher-notes", "aria-label": "Notes" });
  const [notesOpener, drawerOpener] = [opener("Notes", notes, () => chart.focus()), opener("Teacher", drawer, fillDrawer)];
  const [back, next] = [button("Back", () => moveOnce(-1), "plain"), button("Next", () => moveOnce(1))];
  const sceneOnShow = () => picture.querySelector(".ds-scene");

  function fillDrawer() {
    const jump = (name, to) => {
      const made = button(name, () => goTo(to), "plain");
      made.disabled = !to;
      return made;
    };
    const steps = order.steps().map((one) => jump(`${one.step} (${minutesOf(one) ? `${minutesOf(one)} min` : "left out"})`, one));
    const parts = built.parts.map(([part, name]) => jump(name, chart.canShow(part) && order.linked(part)));
    fill(drawer, element("h3", {}, "Steps"), box("row", ...steps), element("h3", {}, "The class chart"), box("row", ...parts));
    const period = lengthSwitches(() => (fillDrawer(), drawFrame()));
    period.append(button("Leave this lesson", () => (location.hash = "class"), "plain"));
    drawer.append(element("h3", {}, "The period"), period);
  }

  function drawFrame() {
    const scene = sceneOnShow();
    const ownNotes = scene ? [...scene.querySelectorAll(".ds-page:not([hidden]) .ds-page-notes p:not([display=none])")].map((one) => one.innerHTML) : [];
    const all = [...screen.notes, ...ownNotes];
    fill(notes, ...(all.length ? all.map((note) => markup("", note)) : [paragraph("This screen has no notes.")]));
    [back.disabled, next.disabled] = [-1, 1].map((by) => !order.beside(screen, by) && !(scene && scenes.after(scene, by)));
    timer.time(screen.step, minutesOf(screen));
    memory.set(Object.assign(place, { group: chart.group(), link: screen.link, trail: scene && scenes.trailOf(scene) }));
  }

  function goTo(to, trail) {
    if (to !== screen) picture.innerHTML = to.scene || "";
    screen = to;
    [stepName.textContent, headline.textContent, words.innerHTML] = [to.step, to.headline, to.words];
    [picture.hidden, chart.view.hidden] = [!to.scene, !to.part];
    drawerOpener.shut();
    chart.showPart(to.part);
    if (to.scene && Array.isArray(trail)) scenes.show(sceneOnShow(), trail);
    drawFrame();
    onLink(to.link);
  }

  // Going back into a scene finds it at its last stage.
  function move(by) {
    if (sceneOnShow() && scenes.step(sceneOnShow(), by)) return;
    if (!chart.mayLeave()) return;
    const to = order.beside(screen, by);
    if (to) goTo(to);
    if (to && by < 0 && to.scene) while (scenes.step(sceneOnShow(), 1));
  }

  function moveOnce(by) {
    if (Date.now() - lastPressed < DOUBLE_CLICK) return;
    lastPressed = Date.now();
    move(by);
  }

  function play(first) {
    loadTypeface();
    timer = stepTimer(place.spent, () => memory.set(place));
    const head = box("lesson-head", stepName, headline, timer.view);
    const controls = box("row lesson-controls", drawerOpener.view, notesOpener.view, timer.more, back, next);
    fill(view, head, words, chart.strays, fill(stage, picture, chart.view), notes, drawer, controls).classList.add("playing");
    goTo(order.linked(first), first === place.link && place.trail);
  }

  function start(group) {
    chart.openClass(group);
    if (group !== place.group || place.link === "end") place = unstarted();
    play(place.link);
    chart.arrive();
  }

  picture.addEventListener("ds-staged", drawFrame);
  view.onOtherTab = () => screen && chart.redraw();
  view.onArrival = () => screen && chart.arrive();
  view.onClicker = (name) => Boolean(screen && name in CLICKER) && (move(CLICKER[name]), true);
  if (link) play(link);
  else fill(view, lessonStart(lesson, chart, start));
  return view;
}
