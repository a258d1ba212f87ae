// Files to save, and the lines that say what the browser is not keeping safe.
import { rowsOf } from "./class_store.js";
import { box, button, element, statusLine } from "./dom.js";
import { damagedWork, remembered } from "./memory.js";

function saveFile(name, text, type) {
  const link = element("a", { href: URL.createObjectURL(new Blob([text], { type })), download: name });
  document.body.append(link);
  link.click();
  link.remove();
}

// The button that saves the class on show, and a line that stays until each class is in a file as it now stands.
export function classFile(key, { csv, file }, tab) {
  const filed = remembered(`${key} filed`, () => ({}), { mend: Object });
  const lines = (one) => rowsOf(one).map((row) => `${row.join(",")}\r\n`).join("");
  const line = statusLine();
  const save = button("Save as CSV", () => {
    const { group } = tab.state.place;
    const text = lines(tab.classes()[group]);
    saveFile(group ? file.replace(/\.csv$/, `-class-${group + 1}.csv`) : file, csv + text, "text/csv");
    filed.change((texts) => (texts[group] = text));
    show();
  });

  function show() {
    const [classes, texts, { place }, isFull] = [tab.classes(), filed.get(), tab.state, tab.writes.unstored().length > 0];
    const due = classes.map((_, n) => n).filter((n) => lines(classes[n]) && lines(classes[n]) !== texts[n]);
    const why = isFull ? "This browser's storage is full or blocked, so results are not saved." : "Browsers clear what they keep.";
    const which = due.includes(place.group) ? "Press" : `Choose class ${due[0] + 1} and press`;
    line.textContent = due.length ? `${why} ${which} Save as CSV before you leave.` : "";
    line.className = `safety ${isFull ? "bad" : "noted"}`;
    save.className = due.includes(place.group) ? "" : "plain";
    save.disabled = !lines(classes[place.group]);
  }

  return { save, line, show };
}

// A line that stays until all the damaged work is in a file.
export function damageNotice() {
  const rescued = remembered("dicesports rescued", () => 0, { mend: Number });
  const save = button("Save the damaged work", () => {
    saveFile("dice-lab-damaged.txt", damagedWork().join("\r\n\r\n"), "text/plain");
    rescued.set(damagedWork().length);
  }, "plain");
  const view = box("bad", "Some work that this browser kept is damaged, so it is left out. It has not been deleted. ", save);
  return { view, show: () => (view.hidden = damagedWork().length <= rescued.get()) };
}
