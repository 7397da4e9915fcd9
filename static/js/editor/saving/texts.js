// The text of each place (a room of the window, or a field of the caption), as far as it is known.
import { address, holds, parseAddress, parseArea } from "../../shared/addresses.js";
import { CAPTION, state } from "../page.js";
import * as outbox from "./outbox.js";

/** Undefined outside the window. */
export function savedText(place) {
  if (CAPTION.includes(place)) return state[place];
  const room = parseAddress(place ?? "");
  if (!room || !holds(state.window, room)) return undefined;
  return state.texts[room.row - state.window.top].split(" ")[room.column - state.window.left];
}

/** Maps places to the texts that edits in the outbox will give them. */
export function pendingTexts() {
  const texts = new Map();
  for (const edit of outbox.pending()) {
    if (edit.kind === "describe") texts.set(edit.field, edit.text);
    if (edit.kind === "cancel") texts.set(edit.typedIn, edit.text);
    if (edit.kind !== "fill" || edit.text === undefined) continue;
    const places = edit.area.includes(":") ? placesInWindow(parseArea(edit.area)) : [edit.area];
    for (const place of places) texts.set(place, edit.text.trim() || "0");
  }
  return texts;
}

export const expectedText = (place, pending = pendingTexts()) =>
  pending.get(place) ?? savedText(place);

/** The rooms of the window whose saved texts differ from those of an earlier state. */
export function changedSince(earlier) {
  if (earlier?.layout !== state.layout) return placesInWindow(state.window);
  const { top, left } = state.window;
  return state.texts.flatMap((line, y) => {
    if (line === earlier.texts[y]) return [];
    const old = earlier.texts[y].split(" ");
    return line
      .split(" ")
      .flatMap((text, x) => (text === old[x] ? [] : address({ row: top + y, column: left + x })));
  });
}

function placesInWindow(area) {
  const { top, left, rows, columns } = state.window;
  const rooms = Array.from({ length: rows * columns }, (_, index) => ({
    row: top + Math.floor(index / columns),
    column: left + (index % columns),
  }));
  return rooms.filter((room) => holds(area, room)).map(address);
}
