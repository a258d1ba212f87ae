// What does not fit on the board, and any words for the class that are smaller than they should be.
(least => {
  const shown = [...document.querySelectorAll("#ds-strip, #ds-strip *, #ds-aside, .ds-on-show *")].filter(
    (part) => part.checkVisibility() && !part.closest("svg, .ds-unseen, .ds-arena, .ds-mystery, [data-layout=list] .ds-tile-place, details:not([open]) > div")
  );
  const trouble = [];
  for (const part of shown) {
    const [box, style] = [part.getBoundingClientRect(), getComputedStyle(part)];
    const name = `${part.tagName} ${part.className.replace(/lm-\S+|jupyter-\S+/g, "")} ${part.textContent.slice(0, 25)}`;
    const clips = style.overflowY !== "visible" && !part.matches("button, select, textarea, input, label, #ds-step, [data-layout=list] > .ds-tile-grid");
    if (box.bottom > innerHeight + 1 || box.right > innerWidth + 1) trouble.push(`off the screen: ${name}`);
    if (clips && (part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1)) {
      trouble.push(`cut off: ${name}`);
    }
    if (part.matches("button, select, .ds-entry input") && Math.min(box.width, box.height) < 43.5) {
      trouble.push(`too small to touch: ${name}`);
    }
    const forClass = part.matches(":is(.jp-RenderedMarkdown, .ds-scroll, .ds-answer, .ds-key-words) :is(p, li)") && !part.closest(".ds-for-teacher, .ds-teacher");
    if (forClass && part.textContent && parseFloat(style.fontSize) < least - 0.1) {
      trouble.push(`words of ${Math.round(parseFloat(style.fontSize))} px: ${name}`);
    }
  }
  return trouble;
})
