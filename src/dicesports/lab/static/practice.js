// A lesson's practice sheet. Questions with a number for an answer mark themselves.
import { answerBoxes, markOf, noAnswer, workingBox } from "./answer.js";
import { box, button, element, fill, markup, paragraph, statusLine } from "./dom.js";
import { remembered, undoable } from "./memory.js";

// Work is saved by each question's id, and a square by its question's id and its place in that question.
// Release 1.0.0 saved both by their places on the sheet, and its work is where a pupil starts from.
function practiceMemory({ lesson, firstSaved }) {
  const blank = () => ({ answers: {}, squares: {} });
  const key = `dicesports practice lesson ${lesson}`;
  const renamed = (byPlace, names) => Object.keys(byPlace).reduce((byId, place) => Object.assign(byId, { [names[place]]: byPlace[place] }), {});
  const carried = (work) => ({ answers: renamed(work.answers, [null, ...firstSaved.questions]), squares: renamed(work.squares, firstSaved.squares) });
  if (firstSaved && !remembered(key, () => null).get()) {
    const old = `dicesports practice ${firstSaved.key}`;
    const work = remembered(old, () => null).get();
    if (work) remembered(`${key} before`).set(remembered(`${old} before`, () => []).get().map(carried));
    if (work) remembered(key).set(carried(work));
  }
  return undoable(key, blank);
}

const isBlank = ({ answers, squares }) => !Object.keys(answers).length && !Object.keys(squares).length;

export function practiceScore(sheet) {
  const { answers } = practiceMemory(sheet).get();
  const marked = sheet.items.filter((item) => item.marking);
  const isRight = ({ marking, id }) => answers[id] && answers[id].fraction && markOf(marking, ...answers[id].fraction).right;
  return { right: marked.filter(isRight).length, of: marked.length };
}

function card(heading, item, ...more) {
  const words = box("", element("h3", {}, heading), markup("question", item.text), item.tip && markup("tip", item.tip));
  const figure = item.figure && markup("figure", item.figure);
  return element("section", { className: figure ? "task pictured" : "task" }, words, figure, box("", ...more));
}

export function practiceScreen(sheet, keyWords) {
  const memory = practiceMemory(sheet);
  const [score, list] = [statusLine(), box("tasks")];

  function showScore() {
    const { right, of } = practiceScore(sheet);
    score.textContent = right === of ? `★ Full marks! You have all ${of} right.` : `You have ${right} of ${of} right so far.`;
    again.disabled = isBlank(memory.get());
    undo.hidden = !(again.disabled && memory.canUndo());
  }

  function rememberSquare(square, name) {
    const content = square.type === "checkbox" ? "checked" : "value";
    square[content] = memory.get().squares[name] || "";
    square.oninput = square.onchange = () => {
      memory.change((work) => (work.squares[name] = square[content]));
      showScore();
    };
  }

  function question(item) {
    const answer = memory.get().answers[item.id] || noAnswer();
    const working = workingBox(item.working);
    const keep = () => {
      memory.change((work) => (work.answers[item.id] = answer));
      showWorking();
      showScore();
    };
    const reveal = button(item.marking ? "Show the working" : "Show the answer", () => {
      answer.shown = true;
      keep();
      working.focus();
    }, "plain");
    const showWorking = () => {
      working.hidden = !answer.shown;
      reveal.hidden = answer.shown || Boolean(item.marking && !answer.tried);
    };
    working.tabIndex = -1;
    showWorking();
    const room = item.marking ? answerBoxes(item.marking, answer, keep) : paragraph("Decide on your answer, or write it on paper. Then check it yourself.", "tip");
    const shown = card(`Question ${item.number}`, item, room, reveal, working);
    shown.querySelectorAll(".scratch").forEach((square, n) => rememberSquare(square, `${item.id} ${n}`));
    return shown;
  }

  function show() {
    const example = card("Worked example", sheet.example, workingBox(sheet.example.working));
    const words = box("working", element("h3", {}, "Key words"), ...keyWords.map((word) => markup("question", word)));
    fill(list, words, example, ...sheet.items.map((item) => (item.heading ? element("h2", {}, item.heading) : question(item))));
    showScore();
  }

  const undo = button("Undo", () => {
    memory.undo();
    show();
  }, "plain");
  const again = button("Start again", () => {
    memory.startAgain();
    show();
  }, "plain");
  show();
  return box("practice", box("bar-of-steps", score), list, box("row tools", again, button("Print", () => print(), "plain"), undo));
}
