// What the page was built with. Lessons, questions and fonts are unpacked only when they are wanted.
import { inflate } from "./inflate.js";

export const built = JSON.parse(document.getElementById("data").textContent);

export function unpackedBytes(name) {
  const { textContent, dataset } = document.getElementById(`packed-${name}`);
  const letters = atob(textContent);
  const bytes = new Uint8Array(letters.length).map((_, n) => letters.charCodeAt(n));
  return inflate(bytes, Number(dataset.size));
}

export const unpacked = (name) => JSON.parse(new TextDecoder().decode(unpackedBytes(name)));
