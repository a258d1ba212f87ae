// Moves a scene that html.py has written. Its place is a trail of [page, stage], of which the last is on show.

window.diceSportsScenes = window.diceSportsScenes || (() => {
  const all = (within, selector) => [...within.querySelectorAll(selector)];
  const pageOf = (scene, name) => all(scene, ".ds-page").find((page) => page.dataset.page === name);
  const start = () => [["first", 0]];
  const trailOf = (scene) => scene.trail || start();

  function show(scene, trail) {
    const [name, stage] = trail[trail.length - 1];
    const page = pageOf(scene, name);
    if (!page || stage >= page.dataset.stages) return show(scene, start());
    scene.trail = trail;
    for (const other of all(scene, ".ds-page")) other.hidden = other !== page;
    for (const layer of all(page, "[data-first]")) {
      layer.setAttribute("display", layer.dataset.first <= stage && stage <= layer.dataset.last ? "inline" : "none");
    }
    scene.dispatchEvent(new CustomEvent("ds-staged", { bubbles: true }));
  }

  // The trail after one press of Next (1) or Back (-1), or null if that press leaves the scene.
  function after(scene, by) {
    const earlier = trailOf(scene).slice(0, -1);
    const [name, stage] = trailOf(scene)[earlier.length];
    const { stages, then } = pageOf(scene, name).dataset;
    if (stage + by >= 0 && stage + by < stages) return [...earlier, [name, stage + by]];
    if (by < 0 || then === "return") return earlier.length ? earlier : null;
    return then ? [...trailOf(scene), [then, 0]] : null;
  }

  function step(scene, by) {
    const trail = after(scene, by);
    if (trail) show(scene, trail);
    return !!trail;
  }

  function press(event) {
    const button = event.target.closest && event.target.closest(".ds-scene [data-to], .ds-shown [data-by]");
    if (!button || event.detail > 1 && button.dataset.to) return;
    if (event.type === "keydown" && !(button.dataset.to && ["Enter", " "].includes(event.key))) return;
    event.preventDefault();
    event.stopPropagation();
    const scene = button.closest(".ds-scene") || button.closest(".ds-shown").querySelector(".ds-scene");
    if (button.dataset.to) show(scene, [...trailOf(scene), [button.dataset.to, 0]]);
    else step(scene, Number(button.dataset.by));
  }

  // When a notebook's class or rules change, its first panel brings new drawings, by the ones that they replace.
  function redraw() {
    for (const holder of all(document, ".ds-shown")) {
      const notebook = holder.closest(".jp-Notebook");
      const markup = notebook && notebook.redrawn && notebook.redrawn[holder.dataset.drawn];
      const scene = holder.querySelector(".ds-scene");
      if (markup && !markup.includes(`data-drawing="${scene.dataset.drawing}"`)) scene.outerHTML = markup;
    }
  }

  addEventListener("click", press, true);
  addEventListener("keydown", press, true);
  return { show, step, after, trailOf, redraw, startAgain: () => all(document, ".ds-scene").forEach((scene) => show(scene, start())) };
})();
