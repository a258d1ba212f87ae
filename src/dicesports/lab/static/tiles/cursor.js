// Where the teacher is in one table. The tab remembers it, through a reload or a change of class.
// It only ever says where the focus should go next. What is typed goes to the tile that has the focus.

// `isOpen` says whether a tile still waits for a result, and `tiles` gives them all as they now are.
export function tableCursor(place, tiles, isOpen) {
  const name = `dicesports cursor ${JSON.stringify(place)}`;
  // `at` is the tile last entered, and `saw` is what it held. `home` is the last that was reached while it was empty.
  const state = { at: null, saw: null, home: null };
  try {
    Object.assign(state, JSON.parse(sessionStorage.getItem(name)));
  } catch (_) {
    // It starts from the top.
  }

  function set(changes) {
    Object.assign(state, changes);
    try {
      sessionStorage.setItem(name, JSON.stringify(state));
    } catch (_) {
      // It lasts as long as the page.
    }
  }

  // The first open tile from home onwards, going round to the start. Home itself comes first, or else last.
  function openTile(pastHome) {
    const home = tiles().findIndex(({ key }) => key === state.home);
    const start = home < 0 ? 0 : home + Number(pastHome);
    return [...tiles().slice(start), ...tiles().slice(0, start)].find(isOpen);
  }

  // Where Enter goes: on to the next empty tile, or after a correction back to where the teacher was.
  function onwardFrom(tile) {
    set({ saw: null });
    return openTile(tile.key === state.home);
  }

  // Where typing begins when no tile has the focus: where it stopped, unless that tile has been filled since.
  function lastPlace(needsMending) {
    const last = tiles().find(({ key }) => key === state.at);
    return last && (needsMending(last) || last.holds === state.saw) ? last : openTile(false);
  }

  const arrive = ({ key, holds }, isHome) => set({ at: key, saw: holds, home: isHome ? key : state.home });
  return { arrive, onwardFrom, lastPlace };
}
