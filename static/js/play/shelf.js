// What a player's browser keeps, as JSON by name. Where storage is full or denied, as in some
// embeds, it goes into `window.name`, which outlives a reload and a move to the next level.
// Any site can write a window's name, so nothing read here is trusted to be a URL.
import { attempt } from "../shared/dom.js";

const SPILL_MARK = "dungeon-studio:";

function readSpilled() {
  const isOurs = window.name.startsWith(SPILL_MARK);
  return { ...(isOurs && attempt(() => JSON.parse(window.name.slice(SPILL_MARK.length)))) };
}

/** Without a text, it takes the name out. */
function spill(name, text) {
  const spilled = readSpilled();
  if (spilled[name] !== text)
    window.name = SPILL_MARK + JSON.stringify({ ...spilled, [name]: text });
}

export class Shelf {
  #storage;

  /** `storage` is a name, since even looking one up throws in a frame that may keep nothing. */
  constructor(storage) {
    this.#storage = storage;
  }

  /** Read afresh every time, since another tab may have played. */
  get(name) {
    const text =
      readSpilled()[`${this.#storage}/${name}`] ??
      attempt(() => window[this.#storage].getItem(name));
    return attempt(() => JSON.parse(text)) ?? null;
  }

  set(name, value) {
    const text = JSON.stringify(value);
    try {
      window[this.#storage].setItem(name, text);
      spill(`${this.#storage}/${name}`);
    } catch {
      spill(`${this.#storage}/${name}`, text);
    }
  }

  /** Whether it would be lost with this tab. */
  isSpilled(name) {
    return `${this.#storage}/${name}` in readSpilled();
  }

  remove(name) {
    attempt(() => window[this.#storage].removeItem(name));
    spill(`${this.#storage}/${name}`);
  }

  names(prefix) {
    const stored = attempt(() => Object.keys(window[this.#storage])) ?? [];
    const spilled = Object.keys(readSpilled()).map((key) => key.replace(`${this.#storage}/`, ""));
    return [...new Set([...stored, ...spilled])].filter((name) => name.startsWith(prefix));
  }
}

export const shelf = new Shelf("localStorage");
