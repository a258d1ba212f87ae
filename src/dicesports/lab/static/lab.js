// The Dice lab's menus, and which screen is on show.
import { classScreen } from "./class_chart.js";
import { box, button, element, fill, markup, paragraph, switches } from "./dom.js";
import { experimentScreen } from "./experiment.js";
import { despiteDamage, keepsNothing, remembered } from "./memory.js";
import { practiceScore, practiceScreen } from "./practice.js";
import { damageNotice } from "./saving.js";

const { lessons, activities } = JSON.parse(document.getElementById("data").textContent);
const main = document.querySelector("main");
const firstMenu = () => ({ use: "experiment", lesson: null });
const place = remembered("dicesports lab", firstMenu, { mend: (one) => (one.use in USES ? one : firstMenu()) });
const damage = damageNotice();

function practised({ practice }) {
  const { right, of } = despiteDamage(() => practiceScore(practice));
  return right === of ? "★ Full marks!" : right ? `You have ${right} of ${of} right.` : "";
}

const USES = {
  experiment: {
    name: "Experiment",
    invitation: "Choose a game. Predict what will happen, roll the dice, and see if you were right.",
    choices: () => activities.map((one) => ({ lesson: one.lesson, title: one.name, note: one.rules, screen: () => experimentScreen(one) })),
  },
  practice: {
    name: "Practice",
    invitation: "Choose a lesson. Type your answers, and they are marked straight away.",
    choices: () => Object.entries(lessons).map(([lesson, one]) => ({ lesson, title: one.title, note: practised(one), screen: () => practiceScreen(one.practice, one.words) })),
  },
  class: {
    name: "Class chart",
    invitation: "This is for the teacher. Put it on the projector, and tap in each pair's results.",
    choices: () => activities.map((one) => ({ lesson: one.lesson, title: lessons[one.lesson].title, note: one.rules, screen: () => classScreen(one, lessons[one.lesson].question) })),
  },
};
const uses = switches("Uses", Object.entries(USES).map(([use, { name }]) => [use, name]), (use) => visit(use, null));
let [onShow, screenOnShow] = [history.state || place.get(), null];

function menuCard(use, { lesson, title, note }) {
  const { picture, question } = lessons[lesson];
  const made = button(markup("picture", picture), () => visit(use, lesson), "card");
  made.firstChild.setAttribute("aria-hidden", true);
  made.append(box("", element("b", {}, title), box("", question), box("tip", note)));
  return made;
}

function draw({ use, lesson }) {
  onShow = { use, lesson };
  const choices = USES[use].choices();
  const chosen = choices.find((choice) => String(choice.lesson) === String(lesson));
  const title = chosen ? chosen.title : "Dice lab";
  screenOnShow = chosen ? despiteDamage(chosen.screen) : box("", paragraph(USES[use].invitation, "talk"), box("menu", ...choices.map((choice) => menuCard(use, choice))));
  uses.show(use);
  document.querySelector("h1").textContent = title;
  document.title = chosen ? `${title}: Dice lab` : title;
  fill(main, screenOnShow);
  showNotices();
}

function showNotices() {
  damage.show();
  document.getElementById("forgetful").hidden = !keepsNothing();
}

// A screen is drawn afresh only for its own kind of work, and the class chart never is, so that boxes keep what is typed.
function followOtherTab({ key }) {
  if (screenOnShow.onOtherTab) screenOnShow.onOtherTab();
  else if (!key || key.startsWith(`dicesports ${onShow.use}`)) draw(onShow);
  showNotices();
}

function arrive({ use, lesson }) {
  place.set({ use, lesson });
  draw({ use, lesson });
  scrollTo(0, 0);
  if (lesson !== null) main.focus({ preventScroll: true });
}

function visit(use, lesson) {
  history.replaceState(onShow, "");
  history.pushState({ use, lesson }, "");
  arrive({ use, lesson });
}

// The second half of a double click must not land on whatever the first half brought up, nor count a die or an Undo twice.
let firstHalf = null;
function ignoreSecondHalf(event) {
  const pressed = event.target.closest("button");
  if (event.detail > 1 && (pressed !== firstHalf || event.target.closest(".own-dice, .once"))) event.stopPropagation();
  else firstHalf = pressed;
}

// A figure goes to the boxes or dice on show, whatever was pressed last.
function passOnFigure({ key, target, ctrlKey, metaKey, altKey }) {
  if (!/^\d$/.test(key) || ctrlKey || metaKey || altKey || target.matches("input")) return;
  const taker = [...main.querySelectorAll(".takes-figures")].find((one) => one.offsetParent);
  if (taker) taker.takeFigure(Number(key));
}

function passOnClicker(event) {
  const arrowsAreBusy = event.key.startsWith("Arrow") && event.target.matches("select, input") && event.target.value;
  if (screenOnShow.onClicker && !arrowsAreBusy && screenOnShow.onClicker(event.key)) event.preventDefault();
}

addEventListener("click", ignoreSecondHalf, true);
addEventListener("keydown", passOnFigure);
addEventListener("keydown", passOnClicker);
addEventListener("popstate", ({ state }) => state && arrive(state));
addEventListener("storage", followOtherTab);
addEventListener("click", showNotices);
addEventListener("keyup", showNotices);
main.before(damage.view);
document.querySelector("nav").append(uses.view);
place.set(onShow);
draw(onShow);
