// The Dice lab's menus, and which screen is on show. Each has a link, such as #class/2/pool or #venn-diagrams/core.
import { built, unpacked } from "./data.js";
import { box, button, element, fill, markup, paragraph } from "./dom.js";
import { experimentScreen } from "./experiment.js";
import { lessonScreen } from "./lesson_player.js";
import { despiteDamage, keepsNothing } from "./memory.js";
import { practiceScreen } from "./practice.js";
import { damageNotice } from "./saving.js";
import { earlierSheet, skillsMenu } from "./skills.js";

const { lessons, activities, charts } = built;
const main = document.querySelector("main");
const firstMenu = main.firstChild;
const damage = damageNotice();
let [onShow, screenOnShow] = [null, null];

function menuCard(link, title, { lesson, rules, question = lessons[lesson].question }) {
  const made = button(markup("picture", lessons[lesson].picture), () => (location.hash = link), "card");
  made.firstChild.setAttribute("aria-hidden", true);
  made.append(box("", element("b", {}, title), box("", question), box("tip", rules)));
  return made;
}

const menu = (invitation, cards) => box("", paragraph(invitation, "talk"), box("menu", ...cards));
const lessonsMenu = () =>
  menu("Choose a lesson to teach on the projector.", charts.map((one) => menuCard(`class/${one.name}`, one.title, one)));
const experimentsMenu = () =>
  menu("Choose a game. Predict what will happen, roll the dice, and see if you were right.", activities.map((one) => menuCard(`experiment/${one.lesson}`, one.name, one)));

function linkStep(step) {
  onShow.step = step;
  document.body.className = "teaching";
  history.replaceState(null, "", `#class/${onShow.lesson}/${step}`);
}

// One of the three uses, a title if it is not a menu, and a way to make the screen.
function screenFor({ use, lesson, step }) {
  if (!use) return ["", "", () => firstMenu];
  const skill = built.skills.find(({ name }) => name === use);
  const level = built.levels.findIndex((name, n) => [String(n + 1), name.toLowerCase().split(" ")[0]].includes(lesson)) + 1;
  if (skill) return ["practice", skill.title, () => practiceScreen(skill, level)];
  if (use === "earlier" && lesson in built.earlierKeys) return ["practice", lessons[lesson].title, () => earlierSheet(lesson)];
  const chart = use === "class" && charts.find(({ name }) => [name, `${name}a`].includes(String(lesson)));
  if (chart) return [use, chart.title, () => lessonScreen(unpacked(`class-${chart.name}`), step, linkStep)];
  const activity = use === "experiment" && activities.find((one) => String(one.lesson) === String(lesson));
  if (activity) return [use, activity.name, () => experimentScreen(activity)];
  return use === "class" ? [use, "", lessonsMenu] : use === "experiment" ? [use, "", experimentsMenu] : ["practice", "", skillsMenu];
}

function draw(place) {
  const [use, title, make] = screenFor((onShow = place));
  document.body.className = "";
  screenOnShow = despiteDamage(make);
  for (const one of document.querySelectorAll("nav button")) one.setAttribute("aria-pressed", one.value === use);
  document.querySelector("h1").textContent = title || "Dice lab";
  document.title = title ? `${title}: Dice lab` : "Dice lab";
  fill(main, screenOnShow);
  showNotices();
}

function showNotices() {
  damage.show();
  document.getElementById("forgetful").hidden = !keepsNothing();
}

// A screen is drawn afresh only for its own kind of work, and a lesson never is, so that boxes keep what is typed.
function followOtherTab({ key }) {
  if (screenOnShow.onOtherTab) screenOnShow.onOtherTab();
  else if (!key || key.startsWith(`dicesports ${screenFor(onShow)[0]}`)) draw(onShow);
  showNotices();
}

function arrive() {
  const [use, lesson = null, step] = location.hash.slice(1).toLowerCase().split("/");
  const place = { use, lesson, step };
  draw(place);
  scrollTo(0, 0);
  if (screenFor(place)[1]) main.focus({ preventScroll: true });
  if (screenOnShow.onArrival) screenOnShow.onArrival();
}

// The second half of a double click must not land on whatever the first half brought up, nor count a die or an Undo twice.
let firstHalf = null;
function ignoreSecondHalf(event) {
  const pressed = event.target.closest("button");
  if (event.detail > 1 && (pressed !== firstHalf || event.target.closest(".own-dice, .once"))) event.stopPropagation();
  else firstHalf = pressed;
}

// A figure goes to the table, boxes or dice on show, whatever was pressed last.
function passOnFigure({ key, target, ctrlKey, metaKey, altKey }) {
  if (!/^[\d#]$/.test(key) || ctrlKey || metaKey || altKey || target.matches("input")) return;
  const taker = [...main.querySelectorAll(".takes-figures, .ds-tiles")].find((one) => one.offsetParent);
  if (taker && taker.takeKey) taker.takeKey(key);
  else if (taker && key !== "#") taker.takeFigure(Number(key));
}

function passOnClicker(event) {
  const { key, target } = event;
  const isAtTheEnd = key === "ArrowRight" && target.matches("input") && target.selectionStart === target.value.length;
  const arrowsAreBusy = key.startsWith("Arrow") && target.matches("select, input") && target.value && !isAtTheEnd;
  if (screenOnShow.onClicker && !arrowsAreBusy && !event.repeat && screenOnShow.onClicker(key)) event.preventDefault();
}

addEventListener("click", ignoreSecondHalf, true);
addEventListener("keydown", passOnFigure);
addEventListener("keydown", passOnClicker);
addEventListener("hashchange", arrive);
addEventListener("storage", followOtherTab);
addEventListener("click", showNotices);
addEventListener("keyup", showNotices);
main.before(damage.view);
arrive();
