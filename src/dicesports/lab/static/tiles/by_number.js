// The little box that a # brings up, to go to a tile by its number. It takes no result itself.
import { element } from "../dom.js";

const NUMBERED = /^#\s*(\d+)[\s:.)]+(.*)$/;

// `goTo` is given the number and whatever was typed after it, and says whether there is such a tile.
// `giveUp` is given the words to show, if any.
export function byNumber(goTo, giveUp) {
  const input = element("input", { type: "text", hidden: true, autocomplete: "off", className: "ds-by-number", "aria-label": "Go to number" });

  function follow(text) {
    const [, number, rest] = text.match(NUMBERED) || [];
    return Number(number) > 0 && goTo(String(Number(number)), rest);
  }

  function open(text) {
    [input.hidden, input.value] = [false, text];
    input.focus();
    follow(text);
  }

  input.oninput = () => (input.value ? follow(input.value) : giveUp(""));
  input.onblur = () => (input.hidden = true);
  input.onkeydown = ({ key }) => {
    if (key === "Escape") giveUp("");
    if (key === "Enter" && !follow(`${input.value} `)) giveUp(`No tile has that number, so “${input.value.slice(0, 12)}” was not saved.`);
  };
  return { view: input, open };
}
