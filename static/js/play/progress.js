// The player's progress on one game, kept in his browser.
import { Shelf, shelf } from "./shelf.js";

export const PROGRESS = "dungeon-play:";
export const RUN = "dungeon-run:";

const isMoves = (moves) => typeof moves === "string";
const isHealth = (health) => Number.isSafeInteger(health) && health > 0;
const listOf = (items) => (Array.isArray(items) ? items : []);

/** Whatever is missing or damaged reads as not yet done. */
function readProgress(kept) {
  const { moves, health, rescued, gaveUp, sawAnswer, failed, unjudged, marks, record } = kept ?? {};
  return {
    moves: isMoves(moves) ? moves : "",
    // What he named for these moves, where the game asks for it.
    health: isHealth(health) ? health : null,
    rescued: rescued === true,
    gaveUp: gaveUp === true,
    // Whether he had seen the answer elsewhere before his first rescue.
    sawAnswer: sawAnswer === true,
    failed: listOf(failed).filter(isMoves),
    // Rescues for which it is not known yet whether less health would have done.
    unjudged: listOf(unjudged).filter((each) => isMoves(each?.moves) && isHealth(each.health)),
    // Pencil marks, by the room's address.
    marks: Object.fromEntries(
      Object.entries(marks ?? {}).filter(([, mark]) => typeof mark === "string"),
    ),
    // What goes to the designer. Only results/record.js looks inside.
    record: record ?? null,
  };
}

/** When New player was last pressed for a published link, or 0. What came before is not his. */
export const newPlayerSince = (link) => (link && shelf.get(RUN + link)?.newSince) || 0;

export class Progress {
  #place;
  #shelf;

  /** `place` holds the data attributes of templates/play/keys.html. */
  constructor(place) {
    this.#place = place;
    // A designer's trials stay in the tab, and do not count as having played the level.
    this.#shelf = "playtest" in place ? new Shelf("sessionStorage") : shelf;
  }

  get now() {
    return readProgress(this.#kept ?? this.#early);
  }

  /** Only the fields given change, so that an older page cannot erase what it never saw. */
  save(fields) {
    const isRecent = this.#kept ? this.#kept.isRecent : true;
    this.#shelf.set(PROGRESS + this.#place.key, { ...this.now, ...fields, isRecent });
  }

  get #kept() {
    return this.#shelf.get(PROGRESS + this.#place.key);
  }

  /**
   * A link from before schema 0005 kept its progress where a copy of its rooms does. Progress that
   * began there since then is marked `isRecent`, and is the copy's alone.
   */
  get #early() {
    const { earlyKey, link } = this.#place;
    const early = earlyKey && !newPlayerSince(link) ? shelf.get(PROGRESS + earlyKey) : null;
    return early?.isRecent ? null : early;
  }
}
