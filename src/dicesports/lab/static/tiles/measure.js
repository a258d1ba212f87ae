// Tells a grid's styles how big its tiles are, so that their type can fill them.

// Gives a function to call with one of the tiles, whenever they are laid out. Safari 12 keeps a fixed size.
export function tileMeasurer(grid) {
  if (!window.ResizeObserver) return () => {};
  // eslint-disable-next-line compat/compat
  const observer = new ResizeObserver(([{ contentRect }]) => {
    if (!contentRect.width) return; // it is not on show
    grid.style.setProperty("--w", `${contentRect.width / 100}px`);
    grid.style.setProperty("--h", `${contentRect.height / 100}px`);
  });
  let measured = null;
  return (tile) => {
    if (tile === measured) return;
    observer.disconnect();
    grid.classList.toggle("ds-measured", Boolean((measured = tile)));
    if (tile) observer.observe(tile);
  };
}
