// Mouse, pen and finger on the grid.

import { address, holds, sameRoom } from "../../shared/addresses.js";
import { byId } from "../../shared/dom.js";
import { on, state } from "../page.js";
import { openMenu } from "../panels/menus.js";
import { inTurn, isUp } from "../saving/barrier.js";
import { board, isDrawing, roomAt } from "./board.js";
import { beginStroke, brushText } from "./brush.js";
import { cursor, extendTo, far, focusGrid, moveTo, selection, showCursor } from "./cursor.js";
import { isRoomInput } from "./inputs.js";
import { editInPlace } from "./keys.js";
import * as typing from "./typing.js";

let drag = null;
let pointerType = "mouse";

const isOnSheet = (target) => byId("sheet").contains(target);
const headerAt = (target) => target.closest("th, .corner");
const isBeingTyped = (target) => isRoomInput(target) && typing.current?.place === target.name;
/** Unless asked to select, paint or draw, a finger scrolls and taps as it does anywhere. */
const isPlainTouch = () =>
  pointerType === "touch" && !board.matches(".dragging-selects, .painting, .drawing");

/** Select from the pressed room, or whole rows or columns from a header. */
function beginSelecting(event, focus, pressed = roomAt(event)) {
  const header = headerAt(event.target);
  const allRows = header && header.scope !== "row";
  const allColumns = header && header.scope !== "col";
  const stretched = ({ row, column }) => ({
    row: allRows ? state.rows : row,
    column: allColumns ? state.columns : column,
  });
  const from = event.shiftKey ? cursor : pressed;
  const start = { row: allRows ? 0 : from.row, column: allColumns ? 0 : from.column };
  moveTo(start, { corner: stretched(pressed), scroll: false, focus });
  return (room) => sameRoom(stretched(room), far) || extendTo(stretched(room), false);
}

/** The route follows the cursor. Once it has reached the princess, the rest of the drag does nothing. */
function beginDrawing(pressed, focus) {
  const reach = (room) => isDrawing() && moveTo(room, { scroll: false, focus });
  reach(pressed);
  return (room) => sameRoom(room, cursor) || reach(room);
}

/** Returns what to do as it reaches further rooms. Behind the barrier, the whole stroke waits. */
function press(event, { focus, text }) {
  const [pressed, further] = [roomAt(event), []];
  let reach = (room) => sameRoom(room, further.at(-1) ?? pressed) || further.push(room);
  const begin = () => {
    if (isDrawing()) reach = beginDrawing(pressed, focus);
    else if (text) {
      moveTo(pressed, { scroll: false, focus });
      reach = beginStroke(pressed, text);
    } else reach = beginSelecting(event, focus, pressed);
    for (const room of further) reach(room);
  };
  if (focus && isUp()) focusGrid();
  inTurn(`a click on ${address(pressed)}`, begin, { isAimed: true });
  return (room) => reach(room);
}

/** While the pointer is held past an edge, the board scrolls that way. */
function follow() {
  if (!drag) return;
  const { clientX, clientY } = drag.event;
  const { left, right, top, bottom } = board.getBoundingClientRect();
  const past = (at, low, high) => (Math.min(at - low, 0) + Math.max(at - high, 0)) / 3;
  board.scrollBy(past(clientX, left, right), past(clientY, top, bottom));
  drag.reach(roomAt(drag.event));
  requestAnimationFrame(follow);
}

board.addEventListener("pointerdown", (event) => {
  ({ pointerType } = event);
  const { target } = event;
  if (event.button || !isOnSheet(target) || isPlainTouch() || isBeingTyped(target)) return;
  const text = headerAt(target) ? "" : brushText();
  const wasDragging = drag;
  drag = {
    event,
    width: byId("sheet").offsetWidth,
    reach: press(event, { focus: pointerType !== "touch", text }),
  };
  if (!wasDragging) requestAnimationFrame(follow);
});
addEventListener("pointermove", (event) => {
  if (!drag) return;
  drag.event = event;
  drag.reach(roomAt(event));
});
for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => (drag = null));
// Another room would slide under the pointer.
on("sized", () => {
  if (drag?.width !== byId("sheet").offsetWidth) drag = null;
});
on("outbox", (edit) => {
  if (edit?.step || edit?.label) drag = null;
});

// Otherwise the browser would put a caret in the text, and typing would no longer replace it.
board.addEventListener("mousedown", (event) => {
  const { target } = event;
  if (!isOnSheet(target) || isBeingTyped(target)) return;
  event.preventDefault();
  if (!isPlainTouch() || event.button) return;
  const focus = !headerAt(target);
  press(event, { focus });
  if (focus) showCursor();
});

board.addEventListener("dblclick", ({ target }) => {
  const isOnCursor = isRoomInput(target) && target === document.activeElement;
  if (isOnCursor && !typing.current && !brushText() && !isDrawing() && !isUp()) editInPlace();
});

board.addEventListener("contextmenu", (event) => {
  if (!isOnSheet(event.target) || isBeingTyped(event.target)) return;
  event.preventDefault();
  if (isUp()) return;
  const isByPointer = event.button === 2;
  if (isByPointer && !holds(selection(), roomAt(event))) beginSelecting(event, true);
  openMenu("grid", { left: event.clientX, bottom: event.clientY });
});
