// The map of a level that is larger than the board.

import { byId } from "../../shared/dom.js";
import { reveal, visibleArea } from "../grid/board.js";
import { moveTo } from "../grid/cursor.js";
import { on, state } from "../page.js";
import { view } from "../saving/sync.js";

const map = byId("overview");

on("view", () => {
  byId("navigator").hidden = !view.overview;
  if (!view.overview) return;
  const { top, left, rows, columns } = visibleArea();
  map.setAttribute("viewBox", `0 0 ${state.columns} ${state.rows}`);
  // A single row or column would be too thin to see or press.
  const isThin = Math.max(state.rows / state.columns, state.columns / state.rows) > 4;
  map.setAttribute("preserveAspectRatio", isThin ? "none" : "xMidYMid");
  const frame = { x: left, y: top, width: columns, height: rows };
  for (const [name, value] of Object.entries(frame))
    byId("overview-frame").setAttribute(name, value);
});

function roomUnder({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM().inverse());
  return { row: Math.floor(y), column: Math.floor(x) };
}

map.addEventListener("pointerdown", (event) => {
  map.setPointerCapture(event.pointerId);
  reveal(roomUnder(event), true);
});
map.addEventListener(
  "pointermove",
  (event) => map.hasPointerCapture(event.pointerId) && reveal(roomUnder(event), true),
);
map.addEventListener("pointerup", (event) =>
  moveTo(roomUnder(event), { focus: event.pointerType !== "touch" }),
);
