// Scrolls the board with the knight. Native smooth scrolling starts over at every key press,
// and so falls behind a held key.
import { clamp } from "../shared/addresses.js";

const SHARE_PER_FRAME = 0.25;

export const prefersCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Camera {
  #board;
  #frame;

  constructor(board) {
    this.#board = board;
    for (const name of ["wheel", "pointerdown"]) {
      board.addEventListener(name, () => cancelAnimationFrame(this.#frame), { passive: true });
    }
  }

  /** Glides if the place is near, and jumps otherwise. */
  moveTo(left, top, { atOnce = false } = {}) {
    const board = this.#board;
    cancelAnimationFrame(this.#frame);
    left = clamp(left, 0, board.scrollWidth - board.clientWidth);
    top = clamp(top, 0, board.scrollHeight - board.clientHeight);
    let [across, down] = [left - board.scrollLeft, top - board.scrollTop];
    const isFar =
      Math.abs(across) > board.clientWidth / 2 || Math.abs(down) > board.clientHeight / 2;
    if (atOnce || isFar || prefersCalm()) across = down = 0;
    const glide = () => {
      across = Math.trunc(across * (1 - SHARE_PER_FRAME));
      down = Math.trunc(down * (1 - SHARE_PER_FRAME));
      board.scrollTo(left - across, top - down);
      if (across || down) this.#frame = requestAnimationFrame(glide);
    };
    glide();
  }
}
