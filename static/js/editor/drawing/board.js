// @ts-check
// The board's size and scrolling, and what shows where she is on a large level.
import { clamp, columnName, covers } from "../../shared/addresses.js";
import { element, sizeBoard } from "../../shared/dom.js";
import { HEADER_HEIGHT, headerWidth, roomSize } from "../core/layout.js";
import { range } from "../core/moves.js";
import { board, inputOf, part, standIn } from "../page.js";

/** @type {(node: Element, attributes: object) => void} */
export function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
}

/**
 * The style sheet lays it over this area of the sheet.
 * @type {(node: HTMLElement, area: Partial<Area>) => void}
 */
export function layOver(node, area) {
  for (const [name, value] of Object.entries(area))
    node.style.setProperty(`--at-${name}`, `${value}`);
}

/**
 * Scroll no further than it takes to show the room, or put it in the middle.
 * @type {Query<void, [Room, inMiddle?: boolean]>}
 */
function reveal(state, room, inMiddle) {
  const size = roomSize(state);
  /** @type {(now: number, index: number, span: number) => number} */
  const scrolled = (now, index, span) => {
    const [least, most] = [(index + 1) * size - span, index * size];
    return inMiddle ? (least + most) / 2 : clamp(now, least, most);
  };
  const top = scrolled(board.scrollTop, room.row, board.clientHeight - HEADER_HEIGHT);
  const left = scrolled(board.scrollLeft, room.column, board.clientWidth - headerWidth(state));
  if (top !== board.scrollTop || left !== board.scrollLeft) board.scrollTo(left, top);
}

/** @type {Draw} */
export function drawBoard(state, before) {
  const { saved, view } = state;
  const hasNewLayout = saved.layout !== before.saved?.layout;
  const hasNewSize = !before.saved || roomSize(state) !== roomSize(/** @type {Shown} */ (before));
  // Unsent edits began a copy from another version than the one drawn here.
  if (state.origin !== before.origin) board.inert = state.origin.source !== saved.source;
  if (hasNewLayout || hasNewSize) {
    sizeBoard(board, saved, roomSize(state), headerWidth(state), 36);
    const { top, left } = saved.window;
    Object.assign(part("window").style, { top: `${top}em`, left: `${left}em` });
    setAttributes(part("overlay-shift"), { transform: `translate(${-left} ${-top})` });
  }
  if (hasNewSize) reveal(state, state.cursor);
  if (view && (view !== before.view || hasNewLayout)) {
    drawRulers(state, view.visible);
    drawOverview(state, view);
  }
}

/**
 * Rooms that have not arrived yet still have their addresses.
 * @type {Query<void, [Area]>}
 */
function drawRulers({ saved }, visible) {
  part("rulers").hidden = covers(saved.window, visible);
  if (part("rulers").hidden) return;
  const [letters, numbers] = part("rulers").children;
  layOver(part("rulers"), visible);
  const { top, left, rows, columns } = visible;
  letters.replaceChildren(...range(left, columns).map((at) => element("b", {}, columnName(at))));
  numbers.replaceChildren(...range(top, rows).map((at) => element("b", {}, at + 1)));
}

/** @type {Query<void, [View]>} */
function drawOverview({ saved: { rows, columns } }, { visible, scrolls }) {
  part("navigator").hidden = !scrolls;
  // A single row or column would be too thin to see or press.
  const isThin = Math.max(rows / columns, columns / rows) > 4;
  const preserveAspectRatio = isThin ? "none" : "xMidYMid";
  setAttributes(part("overview"), { viewBox: `0 0 ${columns} ${rows}`, preserveAspectRatio });
  const frame = { x: visible.left, y: visible.top, width: visible.columns, height: visible.rows };
  setAttributes(part("overview-frame"), frame);
}

/** @type {Draw} */
export function scrollAsCued(state) {
  const { cues, space, view } = state;
  if (cues.reveal) {
    const { room, inMiddle } = cues.reveal;
    // Asking for the scroll position makes the browser lay the page out early.
    if (view?.scrolls !== false || inMiddle) reveal(state, room, inMiddle);
    // There the page scrolls too, or has a keypad over it.
    if (space.isNarrow || space.isTouch)
      (inputOf(state, room) ?? standIn).scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  if (cues.showBoard && space.isNarrow) board.scrollIntoView({ block: "nearest" });
}
