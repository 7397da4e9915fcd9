// The player's progress on a level, kept in his browser only.
import { attempt } from "../shared/dom.js";

const isMoves = (moves) => typeof moves === "string";

/** Whatever is missing or damaged reads as not yet done. */
function readProgress(text) {
  const { moves, health, rescued, gaveUp, failed, marks } = attempt(() => JSON.parse(text)) ?? {};
  return {
    moves: isMoves(moves) ? moves : "",
    // What he named for these moves, where the game asks for it.
    health: Number.isSafeInteger(health) && health > 0 ? health : null,
    rescued: rescued === true,
    gaveUp: gaveUp === true,
    failed: Array.isArray(failed) ? failed.filter(isMoves) : [],
    // Pencil marks, by the room's address.
    marks: Object.fromEntries(
      Object.entries(marks ?? {}).filter(([, mark]) => typeof mark === "string"),
    ),
  };
}

export class Progress {
  #name;
  #shelf;
  #storedText;
  #known = readProgress(null);

  /** `shelf` names the storage: even looking one up throws in an iframe that may keep nothing. */
  constructor(key, shelf = "localStorage") {
    [this.#name, this.#shelf] = [`dungeon-play:${key}`, shelf];
  }

  /** Read afresh, since another tab may have played. Without storage, this page remembers. */
  get now() {
    const text = attempt(() => window[this.#shelf].getItem(this.#name));
    if (text !== this.#storedText) [this.#storedText, this.#known] = [text, readProgress(text)];
    return this.#known;
  }

  /** Only the fields given change, so that an older page cannot erase what it never saw. */
  save(fields) {
    this.#known = { ...this.now, ...fields };
    const text = JSON.stringify(this.#known);
    attempt(() => {
      window[this.#shelf].setItem(this.#name, text);
      this.#storedText = text;
    });
  }
}

export const loadProgress = (key, shelf) => new Progress(key, shelf).now;
