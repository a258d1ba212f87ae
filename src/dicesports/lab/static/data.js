// What the page was built with. Questions come after the script, and are unpacked only when they are wanted.

export const built = JSON.parse(document.getElementById("data").textContent);

export function unpacked(name) {
  const [pieces, order] = JSON.parse(document.getElementById(`packed-${name}`).textContent);
  return JSON.parse(order.map((place) => pieces[place]).join(""));
}
