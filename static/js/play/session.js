// One sitting at a level: what each of the player's actions does.
import { Board } from "./board.js";
import { bestTrail, loadSignposts, losingTurn } from "./hints.js";
import { flashRibbon, report, showPanel } from "./panel.js";
import { loadProgress, saveProgress } from "./progress.js";
import { fateAt, movesOf, nextStep, walk } from "./rules.js";
import {
  blockedReport,
  hintReport,
  routeAdvice,
  routeReport,
  stepReport,
  waysOn,
} from "./words.js";

export class Session {
  #level;
  #page;
  #shelf;
  #view;
  #hasRescued;
  #signposts;
  /** The trail before a restart or a jump back, which Undo restores until he moves on. */
  #abandoned = null;

  /** `page` holds the data attributes of templates/play/_game.html. */
  constructor(level, page) {
    [this.#level, this.#page] = [level, page];
    // A designer's trials stay in the tab, and do not count as having played the level.
    this.#shelf = "playtest" in page ? "sessionStorage" : "localStorage";
    const saved = loadProgress(page.key, this.#shelf);
    this.#hasRescued = saved.rescued;
    this.#view = { trail: walk(level, saved.moves), route: null, wrongTurn: null };
    this.board = new Board(level, this.#view);
    this.#show(stepReport(level, this.#here));
    if (this.fate === "rescued") this.#save(); // A level of one room is won without a move.
  }

  get fate() {
    return fateAt(this.#level, this.#here);
  }

  get #here() {
    return this.#view.trail.at(-1);
  }

  move(move) {
    if (this.fate !== "playing") return;
    const step = nextStep(this.#level, this.#here, move);
    if (!step) return this.#show(blockedReport(this.#level, this.#here, move));
    this.#setTrail([...this.#view.trail, step], { entered: step });
  }

  /** Back along his trail, or ahead in a straight line for as long as he can. */
  goTo({ row, column }) {
    const { trail } = this.#view;
    const [down, across] = [row - this.#here.row, column - this.#here.column];
    if (!down && !across) return;
    if (trail[row + column]?.row === row) return this.#backTo(row + column);
    if (Math.min(down, across) !== 0) return this.remindOfRules();
    for (let count = 0; count < down + across; count++) this.move(down ? "D" : "R");
  }

  remindOfRules() {
    if (this.fate === "playing")
      this.#show({ message: "He moves straight right or down. Undo takes a move back." });
  }

  undo() {
    const { trail } = this.#view;
    if (this.#abandoned || trail.length > 1) this.#setTrail(this.#abandoned ?? trail.slice(0, -1));
  }

  restart() {
    this.#backTo(0);
  }

  rewind() {
    if (this.#view.wrongTurn) this.#backTo(this.#view.wrongTurn - 1);
  }

  async hint() {
    if (this.fate === "rescued" || !(await this.#fetchSignposts())) return;
    const { trail } = this.#view;
    const wrongTurn = losingTurn(this.#level, this.#signposts, trail);
    this.#view = { ...this.#view, wrongTurn };
    this.#show(hintReport(trail, wrongTurn));
  }

  async toggleRoute() {
    const isWanted = !this.#view.route;
    if (!(await this.#fetchSignposts())) return;
    const route = isWanted ? bestTrail(this.#level, this.#signposts) : null;
    this.#view = { ...this.#view, route };
    this.#show(route ? routeReport(movesOf(route)) : stepReport(this.#level, this.#here));
  }

  async #fetchSignposts() {
    if (this.#signposts) return true;
    report({ message: "Working it out…" });
    try {
      this.#signposts = await loadSignposts(this.#page);
    } catch {
      report({
        headline: "No answer from the server.",
        message: "Play on, and ask again in a moment.",
      });
    }
    return Boolean(this.#signposts);
  }

  #backTo(index) {
    const { trail } = this.#view;
    if (index < trail.length - 1) this.#setTrail(trail.slice(0, index + 1), { abandoned: trail });
  }

  #setTrail(trail, { entered, abandoned = null } = {}) {
    this.#abandoned = abandoned;
    this.#view = { ...this.#view, trail, wrongTurn: null };
    this.#save();
    this.#show(stepReport(this.#level, this.#here), entered);
    flashRibbon(this.fate);
  }

  #save() {
    this.#hasRescued ||= this.fate === "rescued";
    saveProgress(
      this.#page.key,
      { moves: movesOf(this.#view.trail), rescued: this.#hasRescued },
      this.#shelf,
    );
  }

  #show(words, entered) {
    const { trail, route } = this.#view;
    const isOnRoute = route?.[trail.length - 1].row === this.#here.row;
    const advised = isOnRoute && route[trail.length]?.move;
    showPanel(this.#level, this.#view, Boolean(this.#abandoned) || trail.length > 1);
    report(words, waysOn(this.#level, this.#here) + (advised ? ` ${routeAdvice(advised)}` : ""));
    this.board.show(this.#view, entered);
  }
}
