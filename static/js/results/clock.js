// Counts the time for which the board is in view.

export class Clock {
  #isStarted;
  #isInView = true;
  #since = null;
  #seconds = 0;

  /** In an embed he may be reading the page around it, so there the clock waits for `start`. */
  constructor(board) {
    this.#isStarted = window.top === window;
    document.addEventListener("visibilitychange", () => this.#tick());
    if (!this.#isStarted)
      new IntersectionObserver((entries) => {
        this.#isInView = entries.at(-1).isIntersecting;
        this.#tick();
      }).observe(board);
    this.#tick();
  }

  start() {
    this.#isStarted = true;
    this.#tick();
  }

  /** The seconds since they were last taken. */
  take() {
    this.#tick();
    const seconds = this.#seconds;
    this.#seconds = 0;
    return seconds;
  }

  #tick() {
    const now = performance.now();
    if (this.#since !== null) this.#seconds += (now - this.#since) / 1000;
    this.#since = this.#isStarted && this.#isInView && !document.hidden ? now : null;
  }
}
