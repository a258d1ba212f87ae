// The four small things that ipywidgets cannot do; widgets.py says why each is needed.

function make(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function follow(model, name, show) {
  model.on(`change:${name}`, show);
  show();
}

const SLOW = 700; // milliseconds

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

const kinds = {
  // A line is sent with the aim that the box named when it was typed. So the label holds still while there is
  // text in the box, and moves on by itself for someone who types faster than the kit answers.
  entry(model, el) {
    const label = make(el, "label");
    const words = make(label, "span");
    const box = make(label, "input", { type: "text", autocomplete: "off", spellcheck: false });
    const missed = make(el, "p", { className: "ds-missed" });
    const view = Math.random();
    if (model.get("keypad")) el.classList.add("ds-numbers");
    let [prompts, unanswered, givenBack] = [[], 0, ""];
    // Refused lines that no prompt will ask for again, and that could not be given back.
    let lost = [];
    const sent = [];
    const board = window.diceSportsBoard;
    const showKeys = board && model.get("keypad") ? addKeypad(el, box, () => enter()) : () => {};
    let slow = false; // whether a line has waited for its answer longer than is usual
    const describe = ({ text, prompt }) => `“${text.slice(0, 24)}”${prompt && !prompt.spare && !text.includes("#") ? ` for ${prompt.name}` : ""}`;
    // The board lists these after a reload. Only lines of figures are kept, so never a name.
    function keepUnsaved() {
      const lines = [...sent, { text: box.value, prompt: prompts[0] }].filter(({ text }) => /^[\d\s#+-]+$/.test(text));
      if (model.get("prompts").length && model.get("keypad")) board?.keepUnsaved(el, lines.map(describe));
    }
    const whose = (text) => text.match(/^\s*#\s*\d+/)?.[0].replace(/\s/g, "") ?? text.trim();
    const catchUp = () => {
      lost = lost.filter(({ prompt }) => prompt.start === model.get("prompts")[0]?.start);
      const lines = lost.slice(-4).map(({ text }) => `“${text.slice(0, 12)}”`).join(", ");
      missed.textContent = [
        model.get("missed"),
        lines && `Not saved: ${lines}`,
        slow && sent.length && `Not saved yet: ${sent.map(describe).join(", ")}`,
      ].filter(Boolean).join(". ");
      if (!unanswered && (!box.value || box.value === givenBack)) prompts = [...model.get("prompts")];
      words.textContent = prompts[0]?.label ?? model.get("label");
      if (el.isConnected) keepUnsaved();
      showKeys(prompts[0]?.question ? "question" : model.get("keypad"));
    };
    follow(model, "label", catchUp);
    follow(model, "prompts", catchUp);
    follow(model, "missed", catchUp);
    follow(model, "hint", () => (box.placeholder = model.get("hint")));
    follow(model, "secret", () => box.classList.toggle("ds-secret", model.get("secret")));
    box.addEventListener("input", () => {
      givenBack = "";
      catchUp();
    });
    box.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && !event.repeat && enter());
    function enter() {
      if (board?.lost) return; // the line stays in the box, under the board's warning
      const text = box.value;
      model.send({ text, view, prompt: prompts[0] });
      const line = { text, prompt: prompts[0] };
      sent.push(line);
      setTimeout(() => {
        slow ||= sent.includes(line);
        catchUp();
      }, SLOW);
      lost = lost.filter((line) => whose(line.text) !== whose(text));
      const usesItsTurn = !prompts[0]?.question && !/^\s*(#|(y|yes|n|no)\s*$)/i.test(text);
      if (usesItsTurn && prompts.length > 1) prompts.shift();
      [box.value, givenBack] = ["", ""];
      unanswered += 1;
      catchUp();
      intoView(el);
    }
    model.on("msg:custom", (message) => {
      if (message.focus) box.focus({ preventScroll: true });
      if (message.drop_refused && box.value === givenBack) box.value = givenBack = "";
      if (message.view !== view) return;
      unanswered -= 1;
      const line = sent.shift();
      slow &&= sent.length > 0;
      if (message.restore && !unanswered && !box.value && document.activeElement === box) {
        box.value = givenBack = message.restore;
        box.select();
      } else if (message.restore && line?.prompt && (line.prompt.spare || line.prompt.question || /^\s*#/.test(line.text))) {
        lost.push(line);
      }
      catchUp();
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
    setTimeout(() => nameSliders(el), 500);
    model.on("msg:custom", (message, buffers) => {
      if (message.to_top) return setTimeout(() => el.closest(".jp-WindowedPanel-outer")?.scrollTo(0, 0), 200);
      if (message.cover) return document.querySelectorAll("details.ds-answer").forEach((answer) => (answer.open = false));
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
