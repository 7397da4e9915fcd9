// One sitting at a level: what each of the player's actions does.
import { Board } from "./board.js";
import { bestTrail, hintsFor, leastHealth, loadSignposts } from "./hints.js";
import { flashRibbon, report, showPanel } from "./panel.js";
import { Pencil } from "./pencil.js";
import { Progress } from "./progress.js";
import { fateAt, movesOf, nextStep, readHealth, startingHealth, walk } from "./rules.js";
import {
  blockedReport,
  REPORTS,
  routeAdvice,
  routeReport,
  stepReport,
  waysOn,
  winReport,
} from "./words.js";

const MOST_FAILED_TRAILS = 8;

export class Session {
  #level;
  #page;
  /** Whether he names the starting health himself. */
  #asks;
  #progress;
  #view;
  #signposts;
  /** How many hints he has had since he last moved. */
  #hintCount = 0;
  /** The trail before a restart or a jump back, which Undo restores until he moves on. */
  #abandoned = null;
  /** The trail of a rescue that he has just made, until it is judged. */
  #unreportedWin = null;

  /** `page` holds the data attributes of templates/play/_game.html. */
  constructor(level, page) {
    [this.#level, this.#page, this.#asks] = [level, page, "asks" in page];
    // A designer's trials stay in the tab, and do not count as having played the level.
    this.#progress = new Progress(page.key, "playtest" in page ? "sessionStorage" : "localStorage");
    const { moves, health } = this.#progress.now;
    const trail = walk(level, moves, this.#asks ? health : level.health);
    this.#view = { trail, route: null, wrongTurn: null };
    this.board = new Board(level, this.#view);
    this.pencil = new Pencil(level, this.board, this.#progress);
    this.#showJottings();
    this.#show();
    this.judge(); // A level of one room is won without a move.
    // Another tab may be playing, and Back may bring this page out of the browser's cache.
    for (const name of ["storage", "pageshow"]) addEventListener(name, () => this.#showJottings());
  }

  get fate() {
    return fateAt(this.#level, this.#here);
  }

  get #here() {
    return this.#view.trail.at(-1);
  }

  get #health() {
    return startingHealth(this.#view.trail);
  }

  /** His fate, but a rescue may be "unjudged" as yet, have health to "spare", or be "guided". */
  get #outcome() {
    if (this.fate !== "rescued") return this.fate;
    if (this.#asks && !this.#signposts) return "unjudged";
    if (this.#hasSpare(this.#health)) return "spare";
    const { gaveUp, rescued } = this.#progress.now;
    return gaveUp && !rescued ? "guided" : "rescued";
  }

  setOut(text) {
    const health = readHealth(text);
    if (!health) return report(REPORTS.badHealth);
    this.#advance(walk(this.#level, "", health));
  }

  move(move) {
    if (this.fate !== "playing") return this.remindOfRules();
    const step = nextStep(this.#level, this.#here, move);
    if (!step) return this.#show(blockedReport(this.#level, this.#here, move));
    this.#advance([...this.#view.trail, step]);
  }

  /** Back along his trail, or ahead in a straight line for as long as he can. */
  goTo({ row, column }) {
    const { trail } = this.#view;
    const [down, across] = [row - this.#here.row, column - this.#here.column];
    if (!down && !across) return;
    if (trail[row + column]?.row === row) return this.#backTo(trail.slice(0, row + column + 1));
    if (Math.min(down, across) !== 0) return this.remindOfRules();
    for (let count = 0; count < down + across; count++) this.move(down ? "D" : "R");
  }

  remindOfRules() {
    if (this.fate === "playing") this.#show(REPORTS.rules);
    if (this.fate === "waiting") this.#show(REPORTS.healthFirst);
  }

  undo() {
    const { trail } = this.#view;
    if (this.#abandoned || trail.length > 1) this.#setTrail(this.#abandoned ?? trail.slice(0, -1));
  }

  /** Where the game asks for the health, it asks again. */
  restart() {
    if (this.#asks ? this.#health : this.#here.move) this.#backTo(walk(this.#level, ""));
  }

  rewind() {
    const { trail, wrongTurn } = this.#view;
    if (wrongTurn) this.#backTo(trail.slice(0, wrongTurn));
  }

  togglePencil() {
    if (!this.pencil.isOut) return this.pencil.pick(this.#here);
    this.pencil.putAway();
    this.#show();
  }

  async hint() {
    if (this.fate === "rescued" || !(await this.#fetchSignposts())) return;
    if (this.fate === "rescued") return this.#show(); // He won while they were fetched.
    const hints = hintsFor(this.#level, this.#signposts, this.#view.trail);
    const { wrongTurn = null, ...words } = hints[this.#hintCount++] ?? hints.at(-1);
    this.#view = { ...this.#view, wrongTurn };
    this.#show(words);
    this.#dispatch("hint");
  }

  async toggleRoute() {
    const isWanted = !this.#view.route;
    if (!(await this.#fetchSignposts())) return;
    const route = isWanted ? bestTrail(this.#level, this.#signposts) : null;
    this.#view = { ...this.#view, route };
    if (!route) return this.#show();
    // A rescue that the server's silence left unjudged came before he saw the route.
    if (this.fate === "rescued") this.#credit(this.#health);
    if (this.#outcome !== "rescued") {
      this.#progress.save({ gaveUp: true });
      this.#dispatch("gave-up");
    }
    const least = this.#asks && leastHealth(this.#level, this.#signposts);
    this.#show(routeReport(movesOf(route), least));
  }

  /** Gives a rescue its mark if it has earned one, even if he has moved on by the time it is known. */
  async judge() {
    if (this.fate !== "rescued") return;
    const health = this.#health;
    if (this.#asks && !(await this.#fetchSignposts(REPORTS.unjudged))) return;
    this.#credit(health);
    this.#show();
  }

  #hasSpare(health) {
    return this.#asks && health > leastHealth(this.#level, this.#signposts);
  }

  #credit(health) {
    if (!this.#hasSpare(health) && !this.#progress.now.gaveUp)
      this.#progress.save({ rescued: true });
    const trail = this.#unreportedWin;
    this.#unreportedWin = null;
    if (trail) this.#dispatch(this.#hasSpare(startingHealth(trail)) ? "spare" : "won", trail);
  }

  async #fetchSignposts(failure = REPORTS.noAnswer) {
    if (this.#signposts) return true;
    report(REPORTS.working);
    try {
      this.#signposts = await loadSignposts(this.#page);
    } catch {
      report(failure);
    }
    return Boolean(this.#signposts);
  }

  /** He enters the last room of this trail. */
  async #advance(trail) {
    const step = trail.at(-1);
    this.#setTrail(trail, { entered: step });
    if (step.move) this.#dispatch("move");
    if (this.fate === "dead" || this.fate === "stuck") this.#keepAsFailed();
    if (this.fate === "dead") this.#dispatch("lost");
    if (this.fate === "rescued") {
      this.#unreportedWin = trail;
      await this.judge();
    }
    if (step === this.#here) flashRibbon(this.#outcome);
  }

  #backTo(trail) {
    const isRestart = trail.length === 1;
    if (this.#here.move && this.fate !== "dead" && this.fate !== "rescued") {
      if (isRestart || this.#view.wrongTurn) this.#keepAsFailed();
      if (isRestart) this.#dispatch("abandoned");
    }
    this.#setTrail(trail, { abandoned: this.#view.trail });
  }

  #setTrail(trail, { entered, abandoned = null } = {}) {
    [this.#abandoned, this.#hintCount] = [abandoned, 0];
    this.#view = { ...this.#view, trail, wrongTurn: null };
    this.#progress.save({ moves: movesOf(trail), health: this.#asks ? this.#health : null });
    this.#show(undefined, entered);
  }

  #keepAsFailed() {
    const moves = movesOf(this.#view.trail);
    if (!moves) return;
    const others = this.#progress.now.failed.filter((other) => other !== moves);
    this.#progress.save({ failed: [...others, moves].slice(-MOST_FAILED_TRAILS) });
    this.#showJottings();
  }

  /** For whoever counts results. Only what he does now is told, never what a reload restores. */
  #dispatch(kind, trail = this.#view.trail) {
    const detail = { kind, moves: movesOf(trail), health: startingHealth(trail) ?? 0 };
    document.dispatchEvent(new CustomEvent("play", { detail }));
  }

  #showJottings() {
    const { marks, failed } = this.#progress.now;
    this.board.jot({ marks, failed });
  }

  /** Without words, it tells where he stands. */
  #show(words, entered) {
    const [level, here, outcome] = [this.#level, this.#here, this.#outcome];
    const { trail, route } = this.#view;
    const isOnRoute = route?.[trail.length - 1].row === here.row;
    const advised = isOnRoute && route[trail.length]?.move;
    showPanel(level, this.#view, outcome, Boolean(this.#abandoned) || trail.length > 1);
    words ??=
      this.fate === "rescued" ? winReport(trail, outcome, this.#asks) : stepReport(level, here);
    report(words, waysOn(level, here) + (advised ? ` ${routeAdvice(advised)}` : ""));
    this.board.show(this.#view, entered);
  }
}
