// Mouse, pen and finger on the grid.

import { holds, sameRoom } from "../../shared/addresses.js";
import { byId } from "../../shared/dom.js";
import { state } from "../page.js";
import { openMenu } from "../panels/menus.js";
import { board, roomAt } from "./board.js";
import { beginStroke, brushText } from "./brush.js";
import { cursor, extendTo, far, moveTo, selection } from "./cursor.js";
import { isRoomInput } from "./inputs.js";
import { editInPlace } from "./keys.js";
import * as typing from "./typing.js";

let drag = null;
let pointerType = "mouse";

const isOnSheet = (target) => byId("sheet").contains(target);
const isBeingTyped = (target) => isRoomInput(target) && typing.current?.place === target.name;
/** Unless asked to select or paint, a finger scrolls and taps as it does anywhere. */
const isPlainTouch = () =>
  pointerType === "touch" && !board.matches(".dragging-selects, .painting");

/** Select from the pressed room, or whole rows or columns from a header. */
function beginSelecting(event, focus) {
  const header = event.target.closest("th, .corner");
  const allRows = header && header.scope !== "row";
  const allColumns = header && header.scope !== "col";
  const stretched = ({ row, column }) => ({
    row: allRows ? state.rows : row,
    column: allColumns ? state.columns : column,
  });
  const pressed = roomAt(event);
  const from = event.shiftKey ? cursor : pressed;
  const start = { row: allRows ? 0 : from.row, column: allColumns ? 0 : from.column };
  moveTo(start, { corner: stretched(pressed), scroll: false, focus });
  return (room) => sameRoom(stretched(room), far) || extendTo(stretched(room), false);
}

function beginPainting(event, focus) {
  moveTo(roomAt(event), { scroll: false, focus });
  return beginStroke(cursor);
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
  const begin = brushText() && !target.closest("th, .corner") ? beginPainting : beginSelecting;
  const wasDragging = drag;
  drag = { event, reach: begin(event, pointerType !== "touch") };
  if (!wasDragging) requestAnimationFrame(follow);
});
addEventListener("pointermove", (event) => {
  if (!drag) return;
  drag.event = event;
  drag.reach(roomAt(event));
});
for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => (drag = null));

// Otherwise the browser would put a caret in the text, and typing would no longer replace it.
board.addEventListener("mousedown", (event) => {
  const { target } = event;
  if (!isOnSheet(target) || isBeingTyped(target)) return;
  event.preventDefault();
  if (!isPlainTouch() || event.button) return;
  if (target.closest("th, .corner")) beginSelecting(event, false);
  else moveTo(roomAt(event));
});

board.addEventListener("dblclick", ({ target }) => {
  if (isRoomInput(target) && !typing.current && !brushText() && target === document.activeElement)
    editInPlace();
});

board.addEventListener("contextmenu", (event) => {
  if (!isOnSheet(event.target) || isBeingTyped(event.target)) return;
  event.preventDefault();
  const isByPointer = event.button === 2;
  if (isByPointer && !holds(selection(), roomAt(event))) beginSelecting(event, true);
  openMenu("grid", { left: event.clientX, bottom: event.clientY });
});
