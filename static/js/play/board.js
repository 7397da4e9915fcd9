// The board: how large a room is, which rooms are in the page, and where the knight stands.
import { clamp, covers, holds, parseAddress } from "../shared/addresses.js";
import { byId, sizeBoard } from "../shared/dom.js";
import { Camera, prefersCalm } from "./camera.js";
import {
  badgeMarkup,
  cursorMarkup,
  doorMarkup,
  failedMarkup,
  floorsMarkup,
  standMarkup,
  tableMarkup,
  trailMarkup,
  wrongTurnMarkup,
} from "./drawing.js";
import { nextStep, walk } from "./rules.js";
import { shortNumber, signed } from "./words.js";

const TOP = 22;
const MARGIN = 4;
const PAN_ROOMS = 3;
const [SMALLEST_ROOM, PHONE_ROOM, SCROLLING_ROOM, LARGEST_ROOM] = [24, 35, 48, 190];
const PIXELS_PER_DIGIT = 6.8;
/** On a low screen the page scrolls sooner than show fewer rows than these. */
const LEAST_ROWS = 10;

export class Board {
  element = byId("board");
  #camera = new Camera(this.element);
  #level;
  #view;
  #jottings = { marks: {}, failed: [], cursor: null };
  #frame;
  #side;
  #size;
  /** The rooms that are in the page. */
  #window;

  /** A view is { trail, route, wrongTurn }: two trails and an index, the last two often null. */
  constructor(level, view) {
    [this.#level, this.#view] = [level, view];
    this.#side = level.rows > 99 ? 34 : 22;
    this.#fit();
    new ResizeObserver(() => this.#fit()).observe(byId("room-for-board"));
    this.element.addEventListener("scroll", () => this.#coverVisibleRooms(), { passive: true });
  }

  /** Drawn once a frame, so that keys never queue up behind the drawing. */
  show(view, enteredStep) {
    this.#view = view;
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      this.#follow();
      if (!this.#coverVisibleRooms()) this.#drawView();
      if (enteredStep) this.#react(enteredStep);
    });
  }

  /** Change any of the pencil's marks, its cursor, and the moves of the failed trails. */
  jot(jottings) {
    Object.assign(this.#jottings, jottings);
    this.#drawJottings();
  }

  /** Scroll no further than it takes to show this room. */
  reveal({ row, column }) {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.element;
    const nearest = (offset, index, length) =>
      clamp(offset, (index + 1) * this.#size - length, index * this.#size);
    this.#camera.moveTo(
      nearest(scrollLeft, column, clientWidth - this.#side),
      nearest(scrollTop, row, clientHeight - TOP),
      { atOnce: true },
    );
  }

  /** Look around without moving him. */
  pan(across, down) {
    const { scrollLeft, scrollTop } = this.element;
    this.#camera.moveTo(
      scrollLeft + PAN_ROOMS * across * this.#size,
      scrollTop + PAN_ROOMS * down * this.#size,
      { atOnce: true },
    );
  }

  roomOf(cell) {
    return {
      row: this.#window.top + cell.parentElement.sectionRowIndex,
      column: this.#window.left + cell.cellIndex - 1,
    };
  }

  /** Let the room's value rise from the knight, and shake him if it hurt. */
  #react({ value }) {
    if (!value || prefersCalm()) return;
    Object.assign(byId("change"), {
      textContent: signed(value),
      className: `change ${value < 0 ? "loss" : "gain"}`,
    });
    byId("change").animate(
      { opacity: [1, 1, 0], translate: ["0 90%", "0 -10%"] },
      { duration: 800, easing: "ease-out" },
    );
    const motion =
      value < 0 ? { rotate: ["0deg", "-14deg", "10deg", "0deg"] } : { scale: [1, 1.2, 1] };
    byId("hero").firstElementChild.animate(motion, 280);
  }

  #fit() {
    const { rows, columns, digits } = this.#level;
    const legible = Math.ceil(Math.max(SMALLEST_ROOM, PIXELS_PER_DIGIT * digits));
    const leastHeight = TOP + 1 + Math.min(rows, LEAST_ROWS) * Math.min(legible, PHONE_ROOM);
    byId("game").style.setProperty("--least-board", `${leastHeight}px`);
    const { clientWidth, clientHeight } = byId("room-for-board");
    const fitting = Math.floor(
      Math.min(
        (clientWidth - this.#side - 1) / columns,
        (clientHeight - TOP - 1) / rows,
        LARGEST_ROOM,
      ),
    );
    const size = fitting >= legible ? fitting : Math.max(legible, SCROLLING_ROOM);
    this.#size = size;
    sizeBoard(this.element, this.#level, size, this.#side, 40);
    this.#window = null;
    this.#follow({ atOnce: true });
    this.#coverVisibleRooms();
  }

  #follow(options) {
    const { trail, wrongTurn } = this.#view;
    const step = trail.at(-1);
    byId("hero").style.translate = `${100 * step.column}% ${100 * step.row}%`;
    byId("hero-health").textContent = step.health > 0 ? shortNumber(step.health) : "";
    // Most of the board lies ahead of him, or of the wrong turn that a hint points at.
    const { row, column } = wrongTurn ? trail[wrongTurn] : step;
    const offset = (index, length) => (index + 0.5) * this.#size - 0.35 * length;
    const { clientWidth, clientHeight } = this.element;
    this.#camera.moveTo(
      offset(column, clientWidth - this.#side),
      offset(row, clientHeight - TOP),
      options,
    );
  }

  #visibleRooms(margin) {
    const { scrollTop, scrollLeft, clientHeight, clientWidth } = this.element;
    const first = (offset) => Math.max(0, Math.floor(offset / this.#size) - margin);
    const end = (offset, most) => Math.min(most, Math.ceil(offset / this.#size) + margin);
    const [top, left] = [first(scrollTop), first(scrollLeft)];
    const [bottom, right] = [
      end(scrollTop + clientHeight, this.#level.rows),
      end(scrollLeft + clientWidth, this.#level.columns),
    ];
    return { top, left, rows: bottom - top, columns: right - left };
  }

  /** Returns whether it had to draw. */
  #coverVisibleRooms() {
    if (this.#window && covers(this.#window, this.#visibleRooms(0))) return false;
    const area = this.#visibleRooms(MARGIN);
    this.#window = area;
    Object.assign(byId("window").style, { top: `${area.top}em`, left: `${area.left}em` });
    for (const layer of [byId("shading"), byId("marks")]) {
      layer.setAttribute("viewBox", `${area.left} ${area.top} ${area.columns} ${area.rows}`);
      Object.assign(layer.style, { width: `${area.columns}em`, height: `${area.rows}em` });
    }
    byId("floors").innerHTML = floorsMarkup(this.#level, area);
    byId("rooms").innerHTML = tableMarkup(this.#level, area);
    this.#drawView();
    this.#drawJottings();
    return true;
  }

  #drawJottings() {
    const { marks, failed, cursor } = this.#jottings;
    const trails = failed.map((moves) => walk(this.#level, moves, Infinity));
    byId("failed").innerHTML = trails.map(failedMarkup).join("");
    byId("cursor").innerHTML = cursor ? cursorMarkup(cursor) : "";
    for (const cell of byId("rooms").querySelectorAll("[data-mark]")) delete cell.dataset.mark;
    for (const [name, mark] of Object.entries(marks)) {
      const room = parseAddress(name);
      if (room && holds(this.#window, room)) this.#cellOf(room).dataset.mark = mark;
    }
  }

  #drawView() {
    const { trail, route, wrongTurn } = this.#view;
    const inWindow = (steps) => steps.filter((step) => step && holds(this.#window, step));
    const [here, behind] = [trail.at(-1), inWindow(trail.slice(0, -1))];
    const doors = inWindow([..."RD"].map((move) => nextStep(this.#level, here, move)));
    byId("answer").innerHTML = route ? trailMarkup(route, "route") : "";
    byId("trail").innerHTML =
      trailMarkup(trail, "walked") + inWindow([here]).map(standMarkup).join("");
    byId("signs").innerHTML = [
      ...doors.map(doorMarkup),
      ...behind.map(badgeMarkup),
      wrongTurn ? wrongTurnMarkup(trail[wrongTurn]) : "",
    ].join("");
    this.#markCells({ here: inWindow([here]), reachable: [...doors, ...behind] });
  }

  #markCells(stepsByClass) {
    for (const [name, steps] of Object.entries(stepsByClass)) {
      for (const cell of byId("rooms").querySelectorAll(`.${name}`)) cell.classList.remove(name);
      for (const step of steps) this.#cellOf(step).classList.add(name);
    }
  }

  #cellOf({ row, column }) {
    const { top, left } = this.#window;
    return byId("rooms").tBodies[0].rows[row - top].cells[column - left + 1];
  }
}
