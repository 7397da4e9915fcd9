// The player's progress on a level, kept in his browser only: { moves, rescued }.

const storageName = (key) => `dungeon-play:${key}`;

/** `shelf` names the storage: even looking one up throws in an iframe that may keep nothing. */
export function loadProgress(key, shelf = "localStorage") {
  let saved;
  try {
    saved = JSON.parse(window[shelf].getItem(storageName(key)));
  } catch {
    saved = null;
  }
  return {
    moves: typeof saved?.moves === "string" ? saved.moves : "",
    rescued: saved?.rescued === true,
  };
}

export function saveProgress(key, progress, shelf = "localStorage") {
  try {
    window[shelf].setItem(storageName(key), JSON.stringify(progress));
  } catch {
    // Blocked or full. The game goes on, and starts afresh after a reload.
  }
}
