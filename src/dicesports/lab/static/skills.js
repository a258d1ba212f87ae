// The list of skills, with those that are secure, and any sheets that release 1.0.0 saved in this browser.
import { workingBox } from "./answer.js";
import { built, unpacked } from "./data.js";
import { box, button, element, fill, markup, paragraph, table } from "./dom.js";
import { despiteDamage, remembered } from "./memory.js";
import { taskCard } from "./practice.js";
import { OUTCOMES, attempts, progressOf, standing } from "./progress.js";

const cleared = remembered("dicesports practice cleared", () => []); // the skills that Undo would bring back
const earlierWork = (key) => remembered(`dicesports practice ${key}`, () => null).get();
const earlierVersions = (key) => [earlierWork(key), ...(earlierWork(`${key} before`) || []).reverse()];
const hasAnswers = (work) => work && Object.keys(work.answers).length + Object.keys(work.squares).length > 0;

// That release saved answers and squares by their places on a fixed sheet. They can be read and printed.
export function earlierSheet(lesson) {
  const questions = unpacked("earlier")[lesson];
  const sheets = earlierVersions(built.earlierKeys[lesson]).filter(hasAnswers).map(({ answers, squares }, version) => {
    const cards = questions.map((question, n) => {
      const { typed = [], fraction } = answers[n + 1] || {};
      const mark = !fraction ? "" : fraction[0] / fraction[1] === question.answer ? " That is right." : " That is not right.";
      const given = typed.some(Boolean) && paragraph(`You typed ${typed.join("/")}.${mark}`, "talk");
      return taskCard(`Question ${n + 1}`, question, given, workingBox(question.working));
    });
    const sheet = box("", version > 0 && element("h2", {}, "Before you started again"), ...cards);
    sheet.querySelectorAll(".scratch").forEach((square, n) => Object.assign(square, { disabled: true, [square.type === "checkbox" ? "checked" : "value"]: squares[n] || "" }));
    return sheet;
  });
  return box("practice", ...sheets, box("row tools", button("Print", () => print(), "plain")));
}

function skillsList(redraw) {
  const skills = built.skills.map((skill) => despiteDamage(() => {
    const work = progressOf(skill).get();
    const counts = Object.keys(OUTCOMES).map((outcome) => attempts(work).filter((one) => one.outcome === outcome).length);
    return Object.assign({ secure: standing(work), counts, level: counts.some(Boolean) && built.levels[work.level - 1] }, skill);
  }));
  const link = (href, words, note, className = "") => element("a", { href, className: `skill ${className}` }, element("b", {}, words), note && box("tip", note));
  const lessons = Object.entries(built.lessons).map(([number, { title, picture }]) => {
    const links = skills.filter(({ lesson }) => String(lesson) === number).map((one) => link(`#${one.name}`, one.title, one.secure || (one.level && `You are on ${one.level}.`), one.secure && "secure"));
    const key = built.earlierKeys[number];
    if (key && despiteDamage(() => earlierVersions(key).some(hasAnswers))) links.push(link(`#earlier/${number}`, "Your saved practice sheet"));
    const art = markup("picture", picture);
    art.setAttribute("aria-hidden", true);
    return links.length > 0 && element("section", { className: "lesson" }, art, box("", element("h2", {}, title), box("row", ...links)));
  });
  const tried = skills.filter((one) => one.level);
  const secure = skills.filter((one) => one.secure).length;
  const record = tried.length > 0 && box("record", table(["Skill", "Level", ...Object.values(OUTCOMES)], tried.map((one) => [one.title, one.secure || one.level, ...one.counts])));
  const invitation = secure ? `You are secure in ${secure} of the ${skills.length} skills. Choose one to work on.` : "Choose a skill. Your answers are marked straight away.";
  const clear = () => {
    tried.forEach((skill) => progressOf(skill).startAgain());
    cleared.set(tried.map(({ name }) => name));
    redraw();
  };
  const undo = () => {
    cleared.get().forEach((name) => progressOf({ name }).undo());
    cleared.set([]);
    redraw();
  };
  const tools = record ? [button("Print", () => print(), "plain"), button("Clear for the next pupil", clear, "plain")] : [cleared.get().length > 0 && button("Undo the clearing", undo, "plain")];
  return [paragraph(invitation, "talk"), box("row tools", ...tools), ...lessons, record];
}

export function skillsMenu() {
  const menu = box("skills");
  const redraw = () => fill(menu, ...skillsList(redraw));
  redraw();
  return menu;
}
