// The Dice lab's menus, and which screen is on show. Each has a link, such as #class/2 or #venn-diagrams/core.
import { classScreen } from "./class_chart.js";
import { built } from "./data.js";
import { box, button, element, fill, markup, paragraph, switches } from "./dom.js";
import { experimentScreen } from "./experiment.js";
import { despiteDamage, keepsNothing, remembered } from "./memory.js";
import { practiceScreen } from "./practice.js";
import { damageNotice } from "./saving.js";
import { earlierSheet, skillsMenu } from "./skills.js";

const { lessons, activities } = built;
const main = document.querySelector("main");
const firstMenu = () => ({ use: "experiment", lesson: null });
const lastPlace = remembered("dicesports lab", firstMenu, { mend: (one) => (typeof one.use === "string" ? one : firstMenu()) });
const damage = damageNotice();
const USES = { experiment: "Experiment", practice: "Practice", class: "Class chart" };
const uses = switches("Uses", Object.entries(USES), (use) => (location.hash = use));
let [onShow, screenOnShow] = [null, null];

function menuCard(use, { lesson, rules }, title) {
  const { picture, question } = lessons[lesson];
  const made = button(markup("picture", picture), () => (location.hash = `${use}/${lesson}`), "card");
  made.firstChild.setAttribute("aria-hidden", true);
  made.append(box("", element("b", {}, title), box("", question), box("tip", rules)));
  return made;
}

// One of the three uses, a title if it is not a menu, and a way to make the screen.
function screenFor({ use, lesson }) {
  const skill = built.skills.find(({ name }) => name === use);
  const level = built.levels.findIndex((name, n) => [String(n + 1), name.toLowerCase().split(" ")[0]].includes(lesson)) + 1;
  if (skill) return ["practice", skill.title, () => practiceScreen(skill, level)];
  if (use === "earlier" && lesson in built.earlierKeys) return ["practice", lessons[lesson].title, () => earlierSheet(lesson)];
  if (use !== "experiment" && use !== "class") return ["practice", "", skillsMenu];
  const titleOf = (one) => (use === "class" ? lessons[one.lesson].title : one.name);
  const chosen = activities.find((one) => String(one.lesson) === String(lesson));
  if (chosen) return [use, titleOf(chosen), () => (use === "class" ? classScreen(chosen, lessons[lesson].question) : experimentScreen(chosen))];
  const invitation = use === "class"
    ? "This is for the teacher. Put it on the projector, and tap in each pair's results."
    : "Choose a game. Predict what will happen, roll the dice, and see if you were right.";
  return [use, "", () => box("", paragraph(invitation, "talk"), box("menu", ...activities.map((one) => menuCard(use, one, titleOf(one)))))];
}

function draw(place) {
  const [use, title, make] = screenFor((onShow = place));
  screenOnShow = despiteDamage(make);
  uses.show(use);
  document.querySelector("h1").textContent = title || "Dice lab";
  document.title = title ? `${title}: Dice lab` : "Dice lab";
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
  else if (!key || key.startsWith(`dicesports ${screenFor(onShow)[0]}`)) draw(onShow);
  showNotices();
}

function arrive() {
  const [use, lesson = null] = location.hash.slice(1).toLowerCase().split("/");
  const place = use ? { use, lesson } : history.state || lastPlace.get();
  history.replaceState(place, "");
  lastPlace.set(place);
  draw(place);
  scrollTo(0, 0);
  if (screenFor(place)[1]) main.focus({ preventScroll: true });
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
addEventListener("hashchange", arrive);
addEventListener("storage", followOtherTab);
addEventListener("click", showNotices);
addEventListener("keyup", showNotices);
main.before(damage.view);
document.querySelector("nav").append(uses.view);
addEventListener("DOMContentLoaded", arrive);
