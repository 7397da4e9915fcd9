// Pencil marks: a small number or a cross in any room. While the pencil is out, it has a cursor.
import { address, clamp } from "../shared/addresses.js";
import { byId } from "../shared/dom.js";
import { report } from "./panel.js";
import { CROSS, pencilReport } from "./words.js";

const MOST_MARK_DIGITS = 4;

export class Pencil {
  #level;
  #board;
  #progress;
  #cursor = null;
  /** The first digit after he picks a room replaces its mark, and later ones add to it. */
  #isWriting = false;

  constructor(level, board, progress) {
    [this.#level, this.#board, this.#progress] = [level, board, progress];
  }

  get isOut() {
    return this.#cursor !== null;
  }

  pick({ row, column }) {
    [this.#cursor, this.#isWriting] = [{ row, column }, false];
    this.#show();
  }

  shift(across, down) {
    this.pick({
      row: clamp(this.#cursor.row + down, 0, this.#level.rows - 1),
      column: clamp(this.#cursor.column + across, 0, this.#level.columns - 1),
    });
    this.#board.reveal(this.#cursor);
  }

  /** `sign` is a digit, "x" for the cross, or "erase". */
  write(sign) {
    const room = address(this.#cursor);
    const { [room]: old = "", ...marks } = this.#progress.now.marks;
    const isDigit = /^\d$/.test(sign);
    if (isDigit) marks[room] = ((this.#isWriting ? old : "") + sign).slice(0, MOST_MARK_DIGITS);
    else if (sign === "x" && old !== CROSS) marks[room] = CROSS;
    this.#isWriting = isDigit;
    this.#progress.save({ marks });
    this.#show();
  }

  putAway() {
    this.#cursor = null;
    this.#show();
  }

  #show() {
    const [cursor, { marks }] = [this.#cursor, this.#progress.now];
    if (!cursor && byId("keypad").contains(document.activeElement))
      byId("board").focus({ preventScroll: true });
    byId("pencil").setAttribute("aria-pressed", this.isOut);
    [byId("keypad").hidden, byId("moves").hidden] = [!this.isOut, this.isOut];
    this.#board.jot({ marks, cursor });
    if (cursor) report(pencilReport(this.#level, cursor, marks[address(cursor)]));
  }
}
