// What a pupil has done on one skill, and when they go up a level.
import { noAnswer } from "./answer.js";
import { undoable } from "./memory.js";

export const RUN = 4; // right first time in a row
export const OUTCOMES = { first: "Right first time", hint: "Right after a hint", shown: "Working shown", open: "Not finished" };
const [SECURE_AT, TOP_LEVEL, MOST_KEPT] = [2, 3, 200];

// `passed` is the highest level with a whole run. `now` is the question in hand, and `done` has those before it.
// `linked` is the level that a link last chose, so that the same link does not hold a pupil back.
const fresh = () => ({ level: 1, linked: 0, run: 0, passed: 0, last: {}, now: null, done: [] });

export const progressOf = (skill) => undoable(`dicesports practice skill ${skill.name}`, fresh);
export const standing = ({ passed }) => (passed === TOP_LEVEL ? "★ Secure, with stretch" : passed >= SECURE_AT ? "✓ Secure" : "");
export const attempts = ({ done, now }) => (now && (now.tried || now.shown) ? [...done, now] : done);

// The next question of the level. Each pupil starts somewhere different, so that neighbours cannot copy.
export function moveOn(work, levels) {
  const questions = levels[work.level - 1];
  const last = work.level in work.last ? work.last[work.level] : Math.floor(Math.random() * questions.length);
  work.done = attempts(work).slice(-MOST_KEPT);
  work.last[work.level] = (last + 1) % questions.length;
  work.now = Object.assign(noAnswer(), { id: questions[work.last[work.level]].id, level: work.level, outcome: "open", squares: {} });
}

// A question's outcome is settled by its first right answer or by showing the working, whichever comes first.
export function record(work, right) {
  const { now } = work;
  if (now.outcome !== "open") return;
  if (right) now.outcome = now.missed ? "hint" : "first";
  else if (now.shown) now.outcome = "shown";
  else now.missed = true;
  work.run = now.outcome === "first" ? work.run + 1 : 0;
  if (work.run < RUN) return;
  Object.assign(work, { run: 0, passed: Math.max(work.passed, now.level), level: Math.min(TOP_LEVEL, now.level + 1) });
  now.passes = true;
}

export function chooseLevel(work, level, levels) {
  if (work.now && work.now.level === level && work.level === level) return;
  Object.assign(work, { level, run: 0 });
  moveOn(work, levels);
}
