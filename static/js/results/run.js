// A run is one player's plays of one link. Its id is random, and nothing ties it to another link.
import { newPlayerSince, RUN } from "../play/progress.js";
import { shelf } from "../play/shelf.js";

const DECLINED = "dungeon-results:declined";

const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** Of every link. Reports of other runs are an earlier player's, from before New player. */
export const currentRuns = () => shelf.names(RUN).map((name) => shelf.get(name)?.id);

export class Run {
  #link;

  constructor(link) {
    this.#link = link;
  }

  /** `lastKey` names the progress of the play that he last reported. */
  get now() {
    return { name: "", number: 0, lastKey: null, ...shelf.get(RUN + this.#link) };
  }

  save(fields) {
    shelf.set(RUN + this.#link, { ...this.now, ...fields });
  }

  /** The id and the number for a new report. The clock keeps apart tabs that share no storage. */
  stamp(lastKey) {
    const { id = randomId(), startedAt = Date.now(), number: last } = this.now;
    const number = Math.max(last + 1, Date.now() - startedAt);
    this.save({ id, startedAt, number, lastKey });
    return { run: id, number };
  }

  /** It holds for every link that shares this storage, until a new player takes over that link. */
  get hasDeclined() {
    return Number(shelf.get(DECLINED)) > newPlayerSince(this.#link);
  }

  set hasDeclined(hasDeclined) {
    shelf.set(DECLINED, hasDeclined && Date.now());
  }
}
