// The board's part in a scene: the teacher's notes for it, and its place after a reload.

const sceneIn = (cell) => cell.querySelector(".ds-scene");
const sceneName = (scene) => `scene ${cells.indexOf(scene.closest(".ds-cell"))}`;
const NOTES = ".ds-on-show :is(.ds-notes, .ds-page:not([hidden]) .ds-page-notes) p:not([display=none])";

function drawNotes() {
  const notes = [...document.querySelectorAll(NOTES)].map((note) => note.textContent.replace(/^\s*Notes:/, ""));
  const paragraph = (textContent) => Object.assign(document.createElement("p"), { textContent });
  byId("notes").replaceChildren(...(notes.length ? notes : ["This screen has no notes."]).map(paragraph));
}

function openNotes(isOpen) {
  byId("notes").hidden = !isOpen;
  byId("show-notes").setAttribute("aria-expanded", isOpen);
  remember("notes", isOpen);
}

openNotes(!!memory.notes);
byId("show-notes").onclick = () => {
  openNotes(byId("notes").hidden);
  fitSoon();
  focusTheBox();
};

document.addEventListener("ds-staged", ({ target }) => {
  remember(sceneName(target), [target.dataset.drawing, target.trail]);
  drawNotes();
});

// A scene that has been drawn again, for another class or other rules, starts from its beginning.
function resumeScenes() {
  for (const scene of document.querySelectorAll(".ds-scene")) {
    const [drawing, trail] = memory[sceneName(scene)] ?? [];
    if (!scene.trail && drawing === scene.dataset.drawing) window.diceSportsScenes?.show(scene, trail);
  }
}
