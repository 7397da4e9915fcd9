// The demon, orb and wall brushes. One stroke is one undo step.

import { address, areaText, firstRoom, lastRoom, sameRoom } from "../../shared/addresses.js";
import { byId } from "../../shared/dom.js";
import * as outbox from "../saving/outbox.js";
import { board, wholeLevel } from "./board.js";
import { selection } from "./cursor.js";

/** What the chosen brush puts in a room; empty without a brush. */
export function brushText() {
  const strength =
    byId("strength")
      .value.trim()
      .replace(/^[-+−]/, "") || "1";
  return (
    { demon: `-${strength}`, orb: strength, wall: "#" }[
      byId("brushes").querySelector(":checked").value
    ] ?? ""
  );
}

export function paintSelection() {
  if (brushText()) outbox.add({ kind: "fill", area: areaText(selection()), text: brushText() });
}

/** Returns a function that paints on to a room, leaving no gaps however fast the pointer is. */
export function beginStroke(start, text) {
  const ends = [firstRoom(wholeLevel()), lastRoom(wholeLevel())];
  let [last, joins] = [start, undefined];
  const paint = (room) => {
    if (text === "#" && ends.some((end) => sameRoom(end, room))) return;
    const { number } = outbox.add({ kind: "fill", area: address(room), text, joins });
    joins ??= number;
  };
  paint(start);
  return (room) => {
    const [down, right] = [room.row - last.row, room.column - last.column];
    const steps = Math.max(Math.abs(down), Math.abs(right));
    for (let step = 1; step <= steps; step++) {
      paint({
        row: last.row + Math.round((down * step) / steps),
        column: last.column + Math.round((right * step) / steps),
      });
    }
    last = room;
  };
}

export function dropBrush() {
  byId("brushes").elements[0].checked = true;
  board.classList.remove("painting");
}

byId("brushes").addEventListener("change", () =>
  board.classList.toggle("painting", Boolean(brushText())),
);
