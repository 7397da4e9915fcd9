// The player's progress on a level, kept in his browser only: { moves, rescued }.
import { attempt } from "../shared/dom.js";

const storageName = (key) => `dungeon-play:${key}`;

/** `shelf` names the storage: even looking one up throws in an iframe that may keep nothing. */
export function loadProgress(key, shelf = "localStorage") {
  const saved = attempt(() => JSON.parse(window[shelf].getItem(storageName(key))));
  return {
    moves: typeof saved?.moves === "string" ? saved.moves : "",
    rescued: saved?.rescued === true,
  };
}

export function saveProgress(key, progress, shelf = "localStorage") {
  attempt(() => window[shelf].setItem(storageName(key), JSON.stringify(progress)));
}
