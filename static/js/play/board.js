// The board: how large a room is, which rooms are in the page, and where the knight stands.
import { covers, holds } from "../shared/addresses.js";
import { byId, sizeBoard } from "../shared/dom.js";
import { Camera, prefersCalm } from "./camera.js";
import {
  badgeMarkup,
  doorMarkup,
  floorsMarkup,
  standMarkup,
  tableMarkup,
  trailMarkup,
  wrongTurnMarkup,
} from "./drawing.js";
import { nextStep } from "./rules.js";
import { shortNumber, signed } from "./words.js";

const TOP = 22;
const MARGIN = 4;
const PAN_ROOMS = 3;
const [SMALLEST_ROOM, SCROLLING_ROOM, LARGEST_ROOM] = [28, 48, 190];

export class Board {
  element = byId("board");
  #camera = new Camera(this.element);
  #level;
  #view;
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
    const { clientWidth, clientHeight } = byId("room-for-board");
    const legible = Math.max(SMALLEST_ROOM, 8 * digits);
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
    byId("hero-health").textContent =
      step.health > 0 && this.#level.health ? shortNumber(step.health) : "";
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
    return true;
  }

  #drawView() {
    const { trail, route, wrongTurn } = this.#view;
    const inWindow = (steps) => steps.filter((step) => step && holds(this.#window, step));
    const [here, behind] = [trail.at(-1), inWindow(trail.slice(0, -1))];
    const doors = this.#level.health
      ? inWindow([..."RD"].map((move) => nextStep(this.#level, here, move)))
      : [];
    byId("answer").innerHTML = route ? trailMarkup(route, "route") : "";
    byId("trail").innerHTML =
      trailMarkup(trail, "walked") + inWindow([here]).map(standMarkup).join("");
    byId("marks").innerHTML = [
      ...doors.map(doorMarkup),
      ...behind.map(badgeMarkup),
      wrongTurn ? wrongTurnMarkup(trail[wrongTurn]) : "",
    ].join("");
    this.#markCells({ here: inWindow([here]), reachable: [...doors, ...behind] });
  }

  #markCells(stepsByClass) {
    const { rows } = byId("rooms").tBodies[0];
    for (const [name, steps] of Object.entries(stepsByClass)) {
      for (const cell of byId("rooms").querySelectorAll(`.${name}`)) cell.classList.remove(name);
      for (const { row, column } of steps)
        rows[row - this.#window.top].cells[column - this.#window.left + 1].classList.add(name);
    }
  }
}
