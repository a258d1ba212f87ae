// What the page was built with. Questions come after the script, and are unpacked only when they are wanted.

export const built = JSON.parse(document.getElementById("data").textContent);

export function unpacked(name) {
  let text = "";
  for (const [fresh, start, length] of JSON.parse(document.getElementById(`packed-${name}`).textContent)) {
    text += fresh;
    text += text.slice(start, start + length);
  }
  return JSON.parse(text);
}
