// The four small things that ipywidgets cannot do; parts.py says why each is needed.

function follow(model, name, show) {
  model.on(`change:${name}`, show);
  show();
}

// A widget is drawn before it is put on the page.
function whenOnPage(el, action) {
  if (el.isConnected) action();
  else setTimeout(() => whenOnPage(el, action), 30);
}

function intoView(el) {
  if (!window.diceSportsBoard) el.closest(".ds-panel")?.scrollIntoView({ block: "nearest" });
}

// ipywidgets gives a slider's handle no name for a screen reader.
function nameSliders(el) {
  for (const handle of el.closest(".ds-panel")?.querySelectorAll(".noUi-handle") ?? []) {
    handle.setAttribute("aria-label", handle.closest(".widget-slider").querySelector(".widget-label").textContent);
  }
}

function redrawScenes(el, drawings) {
  el.closest(".jp-Notebook").redrawn = drawings;
  window.diceSportsScenes?.redraw();
}

function coverTheAnswers() {
  document.querySelectorAll("details.ds-answer").forEach((answer) => (answer.open = false));
  window.diceSportsScenes?.startAgain();
}

// It comes out when the box is touched.
function addKeypad(el, box, enter) {
  const focusTheBox = () => {
    box.focus({ preventScroll: true });
    return box;
  };
  const keypad = newKeypad(el, focusTheBox, enter);
  keypad.offer([".", "/", "%"]);
  box.addEventListener("pointerdown", () => keypad.show(true));
  box.inputMode = "none"; // or the screen's own keyboard would cover the board
}

const kinds = {
  entry(model, el) {
    const label = make(el, "label");
    const words = make(label, "span");
    const box = make(label, "input", { type: "text", autocomplete: "off", spellcheck: false });
    const view = Math.random();
    let [unanswered, givenBack] = [0, ""];
    if (model.get("keypad")) el.classList.add("ds-numbers");
    if (model.get("keypad") && window.diceSportsBoard) addKeypad(el, box, enter);
    follow(model, "label", () => (words.textContent = model.get("label")));
    follow(model, "hint", () => (box.placeholder = model.get("hint")));
    follow(model, "secret", () => box.classList.toggle("ds-secret", model.get("secret")));
    box.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && !event.repeat && enter());
    function enter() {
      if (window.diceSportsBoard?.lost) return box.select(); // the line stays, under the board's warning
      model.send({ text: box.value, view });
      [box.value, givenBack] = ["", ""];
      unanswered += 1;
      intoView(el);
    }
    model.on("msg:custom", (message) => {
      if (message.focus) box.focus({ preventScroll: true });
      if (message.drop_refused && box.value === givenBack) box.value = givenBack = "";
      if (message.view !== view) return;
      unanswered -= 1;
      if (!message.restore || unanswered || box.value || document.activeElement !== box) return;
      box.value = givenBack = message.restore;
      box.select();
    });
  },

  picture(model, el) {
    const image = make(el, "img");
    follow(model, "alt", () => (image.alt = model.get("alt")));
    follow(model, "png", () => {
      const [old, png] = [image.src, model.get("png")];
      image.hidden = !png?.byteLength;
      if (!image.hidden) image.src = URL.createObjectURL(new Blob([png], { type: "image/png" }));
      if (old) setTimeout(() => URL.revokeObjectURL(old), 5000);
    });
  },

  note(model, el) {
    const line = make(el, "p", { tabIndex: 0 });
    line.setAttribute("role", "status");
    follow(model, "text", () => (line.textContent = model.get("text")));
    follow(model, "tone", () => (line.className = `ds-${model.get("tone")}`));
    try {
      model.send({ shown: true });
    } catch {} // the page is being closed
    if (window.diceSportsBoard) whenOnPage(el, () => window.diceSportsBoard.connect(el, model));
    follow(model, "scenes", () => Object.keys(model.get("scenes")).length && whenOnPage(el, () => redrawScenes(el, model.get("scenes"))));
    setTimeout(() => nameSliders(el), 500);
    model.on("msg:custom", (message, buffers) => {
      if (message.to_top) return setTimeout(() => el.closest(".jp-WindowedPanel-outer")?.scrollTo(0, 0), 200);
      if (message.cover) return coverTheAnswers();
      if (message.into_view) return setTimeout(() => intoView(el), 400);
      if (!message.download) return;
      const href = URL.createObjectURL(new Blob(buffers));
      Object.assign(document.createElement("a"), { href, download: message.download }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60000);
    });
  },

  upload(model, el) {
    const button = make(el, "button", { className: "jupyter-button", textContent: "Upload a file" });
    const chooser = make(el, "input", { type: "file", hidden: true });
    button.onclick = () => chooser.click();
    chooser.onchange = async () => {
      const [file] = chooser.files;
      if (file?.size > model.get("most")) model.send({ too_big: true });
      else if (file) model.send({}, undefined, [await file.arrayBuffer()]);
      chooser.value = "";
    };
  },
};

export default {
  render({ model, el }) {
    el.classList.add(`ds-${model.get("kind")}`);
    kinds[model.get("kind")](model, el);
  },
};
