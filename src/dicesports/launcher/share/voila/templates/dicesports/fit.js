// Nothing on the board scrolls. Whatever is too big for its place is set smaller, down to a limit.

const FITTED = ".ds-left, .ds-right, .ds-scroll:not(:has(.ds-preview)), .ds-note p, .ds-answer, .jp-RenderedMarkdown";
const SMALLEST = 12; // pixels
const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

function fitAll() {
  const boxes = [...document.querySelectorAll(`.ds-on-show :is(${FITTED})`)];
  for (const box of boxes) box.style.removeProperty("font-size");
  for (const box of boxes.filter((box) => box.clientHeight)) {
    if (!overflows(box)) continue;
    for (let size = parseFloat(getComputedStyle(box).fontSize); overflows(box) && size > SMALLEST; ) {
      size = Math.max(SMALLEST, size * 0.95);
      box.style.setProperty("font-size", `${size}px`, "important");
    }
  }
}

let fitting = 0;
function fitSoon() {
  fitting ||= requestAnimationFrame(() => {
    fitting = 0;
    fitAll();
  });
}
addEventListener("resize", fitSoon);
