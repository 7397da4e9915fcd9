// The board's geometry: how large a room is, what is in view, and which window to ask for.
import { clamp, covers } from "../../shared/addresses.js";
import { byId, sizeBoard } from "../../shared/dom.js";
import { emit, on, state } from "../page.js";
import { sync, view } from "../saving/sync.js";

const TOP = 22;
const LARGEST_ROOM = 150;
const MARGIN = 5;
const LONGEST_WINDOW_SIDE = 100;

export const board = byId("level");
export const narrow = matchMedia("(width < 860px)");
let side = 30;
let size = 40;
let leastSize = 0;

export const wholeLevel = () => ({ top: 0, left: 0, rows: state.rows, columns: state.columns });

/** Whether the cursor draws the tuner's route. */
export const isDrawing = () => board.matches(".drawing");

/** Overlays with text need larger rooms. */
export function requireRoomSize(pixels) {
  if (leastSize === pixels) return;
  leastSize = pixels;
  fit();
}

let narrowScreen = {};

/** On a phone, the tallest that it has had at this width: a keyboard must not shrink the rooms. */
function heightForBoard(space) {
  if (!narrow.matches) return space.clientHeight;
  const height = Number.parseFloat(getComputedStyle(board).maxHeight);
  if (narrowScreen.width !== innerWidth || height > narrowScreen.height)
    narrowScreen = { width: innerWidth, height };
  return narrowScreen.height;
}

export function fit() {
  const space = byId("room-for-board");
  side = state.rows > 99 ? 34 : 24;
  const across = (space.clientWidth - side - 1) / state.columns;
  const down = (heightForBoard(space) - TOP - 1) / state.rows;
  const legible = Math.max(leastSize, 8 * state.digits + 2);
  const fitting = Math.floor(Math.min(across, down, LARGEST_ROOM));
  size = fitting >= Math.max(legible, narrow.matches ? 32 : 27) ? fitting : Math.max(legible, 44);
  sizeBoard(board, state, size, side, 36);
  placeWindow();
  followView();
  emit("sized");
}

/** Lay an element over an area of the sheet. */
export function place(element, { top, left, rows, columns }, withSize = true) {
  Object.assign(element.style, { top: `${TOP + top * size}px`, left: `${side + left * size}px` });
  if (withSize)
    Object.assign(element.style, { height: `${rows * size}px`, width: `${columns * size}px` });
}

/** The room nearest to a point of the screen. */
export function roomAt({ clientX, clientY }) {
  const sheet = byId("sheet").getBoundingClientRect();
  return {
    row: clamp(Math.floor((clientY - sheet.top - TOP) / size), 0, state.rows - 1),
    column: clamp(Math.floor((clientX - sheet.left - side) / size), 0, state.columns - 1),
  };
}

export function visibleArea() {
  const top = clamp(Math.floor(board.scrollTop / size), 0, state.rows - 1);
  const left = clamp(Math.floor(board.scrollLeft / size), 0, state.columns - 1);
  const bottom = Math.ceil((board.scrollTop + board.clientHeight - TOP) / size);
  const right = Math.ceil((board.scrollLeft + board.clientWidth - side) / size);
  return {
    top,
    left,
    rows: clamp(bottom - top, 1, state.rows - top),
    columns: clamp(right - left, 1, state.columns - left),
  };
}

/** Scroll no further than it takes to show the room, or put it in the middle. */
export function reveal({ row, column }, inMiddle = false) {
  const scrolled = (now, index, span) => {
    const [least, most] = [(index + 1) * size - span, index * size];
    return inMiddle ? (least + most) / 2 : clamp(now, least, most);
  };
  const top = scrolled(board.scrollTop, row, board.clientHeight - TOP);
  const left = scrolled(board.scrollLeft, column, board.clientWidth - side);
  if (top !== board.scrollTop || left !== board.scrollLeft) board.scrollTo(left, top);
}

export const scrollTo = ({ top, left }) => board.scrollTo(left * size, top * size);

/** On a phone, a control may be a screen away from the grid that it changes. */
export const bringIntoView = () => narrow.matches && board.scrollIntoView({ block: "nearest" });

function placeWindow() {
  const { top, left } = state.window;
  Object.assign(byId("window").style, { top: `${top * size}px`, left: `${left * size}px` });
  byId("overlay-shift").setAttribute("transform", `translate(${-left} ${-top})`);
}

function around({ top, left, rows, columns }, margin) {
  const [first, start] = [Math.max(top - margin, 0), Math.max(left - margin, 0)];
  return {
    top: first,
    left: start,
    rows: Math.min(
      Math.min(top + rows + margin, state.rows) - first,
      LONGEST_WINDOW_SIDE - MARGIN + margin,
    ),
    columns: Math.min(
      Math.min(left + columns + margin, state.columns) - start,
      LONGEST_WINDOW_SIDE - MARGIN + margin,
    ),
  };
}

function followView() {
  const visible = visibleArea();
  const scrolls =
    !covers(visible, wholeLevel()) ||
    board.scrollHeight > board.clientHeight + 1 ||
    board.scrollWidth > board.clientWidth + 1;
  const isServed = covers(state.window, around(visible, 1)) && scrolls <= view.overview;
  view.overview = scrolls;
  view.window = covers(state.window, around(visible, 1)) ? state.window : around(visible, MARGIN);
  if (!isServed) sync();
  emit("view");
}

board.addEventListener("scroll", followView, { passive: true });
on("outbox", (edit) => edit?.label && !board.matches(":focus-within") && bringIntoView());
new ResizeObserver(fit).observe(byId("room-for-board"));

export function refitBoard(before) {
  board.inert = false;
  if (["rows", "columns", "digits"].some((name) => before[name] !== state[name])) fit();
  else if (before.layout !== state.layout) {
    placeWindow();
    followView();
  }
}
