// One sitting at a level: what each of the player's actions does.
import { sentences } from "../shared/say.js";
import { Board } from "./board.js";
import { aidFor, noteHelp } from "./help.js";
import { bestTrail, hintsFor, leastHealth, loadSignposts } from "./hints.js";
import { flashRibbon, report, showPanel, showWhy } from "./panel.js";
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

  /** `page` holds the data attributes of templates/play/_game.html. */
  constructor(level, page) {
    [this.#level, this.#page, this.#asks] = [level, page, "asks" in page];
    this.#progress = new Progress(page);
    const { moves, health } = this.#progress.now;
    const trail = walk(level, moves, this.#asks ? health : level.health);
    this.#view = { trail, route: null, wrongTurn: null };
    this.board = new Board(level, this.#view);
    this.pencil = new Pencil(level, this.board, this.#progress);
    this.#showJottings();
    this.#show();
    // A level of one room is won without a move.
    const isWonAtOnce = this.fate === "rescued" && !this.#asks && trail.length === 1;
    if (isWonAtOnce && !this.#progress.now.rescued) this.#keepAsUnjudged();
    this.judge();
    addEventListener("online", () => this.judge());
    // Another tab may be playing, and Back may bring this page out of the browser's cache.
    for (const name of ["storage", "pageshow"]) addEventListener(name, () => this.#showJottings());
  }

  get fate() {
    return fateAt(this.#level, this.#here);
  }

  /** Whether the route is still a secret that it would cost him his rescue to see. */
  get hasStake() {
    const { gaveUp, rescued } = this.#progress.now;
    return !gaveUp && !rescued && !("playtest" in this.#page);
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
    const trail = walk(this.#level, "", health);
    this.#dispatch("named", { moves: "", health });
    this.#advance(trail);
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
    this.#noteHelp("hint");
    this.#dispatch("hint");
  }

  async toggleRoute() {
    const isWanted = !this.#view.route;
    if (!(await this.#fetchSignposts())) return;
    const route = isWanted ? bestTrail(this.#level, this.#signposts) : null;
    this.#view = { ...this.#view, route };
    if (!route) return this.#show();
    if (!this.#progress.now.rescued) {
      this.#progress.save({ gaveUp: true });
      this.#dispatch("gave-up");
    }
    this.#noteHelp("answer");
    const least = this.#asks && leastHealth(this.#level, this.#signposts);
    this.#show(routeReport(movesOf(route), least));
  }

  /** Gives each rescue its mark if it has earned one, even if he has moved on or reloaded since. */
  async judge() {
    if (this.fate !== "rescued" && !this.#progress.now.unjudged.length) return;
    if (this.#asks && !(await this.#fetchSignposts(REPORTS.unjudged))) return;
    this.#creditRescues();
    this.#show();
  }

  #hasSpare(health) {
    return this.#asks && health > leastHealth(this.#level, this.#signposts);
  }

  #keepAsUnjudged() {
    const rescue = { moves: movesOf(this.#view.trail), health: this.#health };
    const { unjudged } = this.#progress.now;
    // The aid is noted now, since he may take a hint before the server can judge.
    const aid = "playtest" in this.#page ? "unaided" : aidFor(this.#page);
    this.#progress.save({ unjudged: [...unjudged, { ...rescue, aid }] });
    this.#dispatch("reached", { ...rescue, aid });
  }

  #creditRescues() {
    const { unjudged } = this.#progress.now;
    if (unjudged.length) this.#progress.save({ unjudged: [] });
    for (const rescue of unjudged) {
      if (this.#hasSpare(rescue.health)) continue;
      const { gaveUp, rescued } = this.#progress.now;
      const kind = gaveUp && !rescued ? "gave-up" : "won";
      if (kind === "won" && !rescued)
        this.#progress.save({ rescued: true, sawAnswer: rescue.aid === "saw-answer" });
      this.#dispatch(kind, rescue);
    }
  }

  #noteHelp(kind) {
    if (!("playtest" in this.#page)) noteHelp(this.#page.rooms, kind);
  }

  async #fetchSignposts(failure = REPORTS.noAnswer) {
    if (this.#signposts) return true;
    report(REPORTS.working);
    try {
      this.#signposts = await loadSignposts(this.#page);
      // A rescue that the server's silence left unjudged came before what he asks for now.
      this.#creditRescues();
    } catch ({ cause }) {
      report([404, 410].includes(cause) ? REPORTS.withdrawn : failure);
    }
    return Boolean(this.#signposts);
  }

  /** He enters the last room of this trail. */
  async #advance(trail) {
    const step = trail.at(-1);
    this.#setTrail(trail, { entered: step });
    if (step.move) this.#dispatch("move");
    if (this.fate === "dead" || this.fate === "stuck") this.#keepAsFailed();
    if (this.fate === "rescued") {
      this.#keepAsUnjudged();
      await this.judge();
    }
    if (step === this.#here) flashRibbon(this.#outcome);
  }

  #backTo(trail) {
    const isRestart = trail.length === 1;
    const isAbandoned = this.fate === "playing" && (isRestart || this.#view.wrongTurn);
    if (isAbandoned && this.#here.move) this.#keepAsFailed();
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
    this.#dispatch("failed", { moves, health: this.#health });
    if (!moves) return;
    const others = this.#progress.now.failed.filter((other) => other !== moves);
    this.#progress.save({ failed: [...others, moves].slice(-MOST_FAILED_TRAILS) });
    this.#showJottings();
  }

  /** For whoever counts results. Only what he does now is told, never what a reload restores. */
  #dispatch(kind, facts = {}) {
    document.dispatchEvent(new CustomEvent("play", { detail: { ...facts, kind } }));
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
    const isOver = Boolean(route) || outcome === "rescued" || outcome === "guided";
    showWhy(isOver && (this.#asks ? leastHealth(level, this.#signposts) : this.#page.least));
    const facts = { wasAsked: this.#asks, sawAnswer: this.#progress.now.sawAnswer };
    words ??= this.fate === "rescued" ? winReport(trail, outcome, facts) : stepReport(level, here);
    report(words, sentences(waysOn(level, here), advised && routeAdvice(advised)));
    this.board.show(this.#view, entered);
  }
}
