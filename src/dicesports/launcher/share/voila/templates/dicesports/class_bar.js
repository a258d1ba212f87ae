// The class and its rules are the kit's to change. From a choice until the kit's answer, no table takes any typing.
// If no answer comes, the lists go back to what the tables still name.

const classLists = () => [...document.querySelectorAll("[data-kind=class] select")];
let agreed = []; // what each list showed when the kit last had every choice
let awaited = 0; // the ping that follows the last choice, until it is answered

function awaitTheKit(ping) {
  awaited = ping;
  document.body.classList.toggle("ds-changing-class", !!ping);
}

function putTheListsBack() {
  if (!awaited) return;
  classLists().forEach((list, n) => {
    if (list.selectedIndex === agreed[n]) return;
    list.selectedIndex = agreed[n];
    list.dispatchEvent(new Event("change", { bubbles: true }));
  });
  awaitTheKit(0);
}

function showTheClass() {
  if (awaited) return;
  agreed = classLists().map((list) => list.selectedIndex);
  const name = classLists()[0]?.selectedOptions[0]?.textContent.replace(/\s/g, " ");
  if (!name || byId("class").textContent === `: ${name}`) return;
  if (byId("class").textContent) restartTimers();
  byId("class").textContent = `: ${name}`;
  // After a new class is named, the next line is a result and not another name.
  if (document.activeElement.matches("[data-kind=class] input") && !document.activeElement.value) document.activeElement.blur();
}

document.addEventListener("change", async ({ target }) => {
  if (!classLists().includes(target)) return;
  awaitTheKit(ping());
  if (!(await fetch(kernelUrl).catch(() => null))) warn(STOPPED);
});
setInterval(showTheClass, 300);
