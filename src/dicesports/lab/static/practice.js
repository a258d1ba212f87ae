// One skill: a question at a time, with a record to print.
import { answerBox, showVerdict, workingBox } from "./answer.js";
import { built, unpacked } from "./data.js";
import { box, button, element, fill, fold, markup, paragraph, statusLine, switches, table } from "./dom.js";
import { OUTCOMES, RUN, attempts, chooseLevel, moveOn, progressOf, record, standing } from "./progress.js";

export function taskCard(heading, { text, figure }, ...more) {
  const words = box("", element("h3", {}, heading), markup("question", text));
  return element("section", { className: figure ? "task pictured" : "task" }, words, figure && markup("figure", figure), box("", ...more));
}

function optionButtons(options, answer, onChange) {
  const verdict = element("div", { className: "verdict", role: "status" });
  const markOfChosen = () => options.filter(([words]) => words === answer.typed[0]).map(([, right, hint]) => ({ right, hint }))[0];
  const row = switches("Your answer", options.map(([words]) => [words, words]), (words) => {
    Object.assign(answer, { typed: [words], tried: true });
    show();
    onChange(answer, markOfChosen());
  });
  const show = () => {
    row.show(answer.typed[0]);
    showVerdict(verdict, markOfChosen());
  };
  show();
  return box("answer", row.view, verdict);
}

// Lays a text box over an empty box in a diagram.
function makeTypeable(blank) {
  const frame = document.createElementNS(blank.namespaceURI, "foreignObject");
  for (const name of ["x", "y", "width", "height"]) frame.setAttribute(name, blank.getAttribute(name));
  const input = element("input", { className: "scratch", maxLength: 4, autocomplete: "off", inputMode: "decimal" });
  input.setAttribute("aria-label", "Box to fill in");
  input.style.fontSize = `${Math.min(0.7 * blank.getAttribute("height"), 0.45 * blank.getAttribute("width"))}px`;
  frame.append(input);
  blank.after(frame);
  blank.ownerSVGElement.setAttribute("role", "group");
}

// A question's words, with each drawn die put back as its sign.
function plainWords(question) {
  const copy = question.cloneNode(true);
  copy.querySelectorAll("svg").forEach((die) => die.replaceWith("⚀⚁⚂⚃⚄⚅"[die.getAttribute("aria-label").match(/\d/)[0] - 1]));
  return copy.textContent;
}

// Scrolls down as far as its end, but never past its start.
function bringIntoView(part) {
  const { top, bottom } = part.getBoundingClientRect();
  scrollBy(0, Math.max(0, Math.min(top, bottom + 8 - innerHeight)));
}

function recordTable(work) {
  const rows = attempts(work).map((one, n) => [`${n + 1}. ${one.words}`, built.levels[one.level - 1], one.given || "", OUTCOMES[one.outcome]]);
  return rows.length > 0 && table(["Question", "Level", "My answer", "How it went"], rows);
}

export function practiceScreen(skill, linkedLevel) {
  const [memory, levels] = [progressOf(skill), unpacked(skill.name)];
  const [status, asked, cheer, history] = [statusLine(), box("asked"), statusLine(), box("record")];
  const questionOf = ({ now }) => now && levels[now.level - 1].find(({ id }) => id === now.id);
  const then = (edit, focus) => () => {
    edit();
    showQuestion();
    if (!focus) return;
    (asked.querySelector(".answer input") || asked).focus({ preventScroll: true });
    if (asked.getBoundingClientRect().top < 0) asked.scrollIntoView();
  };
  const levelRow = switches("Level", built.levels.map((name, n) => [n + 1, name]), (level) => then(() => memory.change((work) => chooseLevel(work, level, levels)))());
  const next = button("Next question", then(() => memory.change((work) => moveOn(work, levels)), true), "once");
  const reveal = button("Show the working", () => keep({ shown: true }, { right: false }), "plain");
  const [again, undo] = [button("Start again", then(memory.startAgain), "plain"), button("Undo", then(memory.undo), "plain")];
  const buttons = box("row", next, reveal);
  let working = null;

  function keep(change, mark) {
    memory.change((work) => {
      const isOpen = work.now.outcome === "open";
      Object.assign(work.now, change, { words: plainWords(asked.querySelector(".question")) });
      if (mark && isOpen && change.typed) work.now.given = change.typed[0];
      if (mark && mark.right !== null) record(work, mark.right);
    });
    showProgress();
    if (!mark) return;
    if (!next.hidden) next.focus({ preventScroll: true });
    bringIntoView(change.shown ? working : buttons);
  }

  function showProgress() {
    const work = memory.get();
    const { now, run } = work;
    levelRow.show(now.level);
    const stars = now.passes ? RUN : run;
    status.textContent = `${"★".repeat(stars)}${"☆".repeat(RUN - stars)} ${standing(work) || `Get ${RUN} in a row right first time.`}`;
    cheer.textContent = now.passes ? `That is ${RUN} in a row! ${work.level > now.level ? `You go up to ${built.levels[work.level - 1]}.` : "You have finished this skill."}` : "";
    next.hidden = now.outcome === "open";
    working.hidden = !now.shown;
    reveal.hidden = now.shown || !now.tried;
    again.disabled = !attempts(work).length;
    undo.hidden = !(again.disabled && memory.canUndo());
    fill(history, recordTable(work));
  }

  function showQuestion() {
    if (linkedLevel && memory.get().linked !== linkedLevel) {
      memory.change((work) => chooseLevel(Object.assign(work, { linked: linkedLevel }), linkedLevel, levels));
    }
    if (!questionOf(memory.get())) memory.change((work) => moveOn(work, levels));
    const work = memory.get();
    const question = questionOf(work);
    const onChange = ({ typed, fraction, tried }, mark) => keep({ typed, fraction, tried }, mark);
    const room = question.options ? optionButtons(question.options, work.now, onChange) : answerBox(question.marking, work.now, onChange);
    const hasBoxes = /ds-blank|scratch/.test(question.figure);
    const advice = hasBoxes ? "The empty boxes are for your working, and are not marked." : question.needsPaper && "Do your drawing and working on paper.";
    const tip = advice && paragraph(`${advice} Give your answer here.`, "tip");
    working = workingBox(question.working);
    fill(asked, taskCard(`Question ${work.done.length + 1}`, question, tip, room, cheer, working, buttons));
    asked.querySelectorAll(".figure .ds-blank").forEach(makeTypeable);
    asked.querySelectorAll(".scratch").forEach((square, n) => {
      square.value = work.now.squares[n] || "";
      square.oninput = () => memory.change(({ now }) => (now.squares[n] = square.value));
    });
    showProgress();
  }

  cheer.classList.add("talk");
  asked.tabIndex = -1;
  showQuestion();
  const words = fold("Key words", ...built.lessons[skill.lesson].words.map((word) => markup("question", word)));
  const tools = box("row tools", again, button("Print", () => print(), "plain"), undo);
  return box("practice", box("bar-of-steps", levelRow.view, status), asked, words, history, tools);
}
