// Making and changing parts of a page. A string is always text; only `markup` takes HTML, and only the package's.

export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (/^(aria-|role$|inputmode$)/.test(name)) made.setAttribute(name, value);
    else made[name] = value;
  }
  return children.length ? fill(made, ...children) : made;
}

export function fill(parent, ...children) {
  parent.textContent = "";
  parent.append(...children.filter((child) => child || child === 0));
  return parent;
}

export const box = (className, ...children) => element("div", { className }, ...children);
export const markup = (className, innerHTML) => element("div", { className, innerHTML });
export const paragraph = (words, className = "") => element("p", { className }, words);
export const button = (words, onclick, className = "") => element("button", { type: "button", onclick, className }, words);
export const statusLine = () => element("p", { className: "status", role: "status" });
export const option = (value, words, disabled = false) => element("option", { value, disabled }, words);
export const choice = (words, select) => element("label", { className: "choice" }, words, select);
export const fold = (summary, ...children) => element("details", {}, element("summary", {}, summary), ...children);

// A row of buttons of which one is on. `choices` maps each value to its words.
export function switches(label, choices, onChoose) {
  const buttons = [...choices].map(([value, words]) => [value, button(words, () => onChoose(value), "plain")]);
  const view = element("div", { className: "row", role: "group", "aria-label": label }, ...buttons.map(([, one]) => one));
  const show = (chosen, allowed = () => true) => {
    for (const [value, one] of buttons) {
      one.setAttribute("aria-pressed", value === chosen);
      one.disabled = !allowed(value);
    }
  };
  return { view, show };
}

export function table(head, rows, markedRows = []) {
  const row = ([first, ...rest], number) =>
    element(
      "tr",
      { className: markedRows.includes(number) ? "ds-hit" : "" },
      element("th", { scope: "row" }, first),
      ...rest.map((cell) => element("td", {}, cell)),
    );
  const headings = element("tr", {}, ...head.map((words) => element("th", { scope: "col" }, words)));
  return element("table", { className: "ds-table" }, headings, ...rows.map(row));
}
