// What the level will be once the outbox is applied, as far as the page can tell: its size, and
// the text of each place (a room of the window, or a field of the caption).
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

const isSide = (count) => Number.isInteger(count) && count >= 1 && count <= 1000;

function after({ rows, columns }, edit) {
  if (edit.kind === "resize")
    return { rows: Number(edit.rows ?? rows), columns: Number(edit.columns ?? columns) };
  if (edit.kind === "turn" && !edit.how.startsWith("flip")) return { rows: columns, columns: rows };
  const added = { insert: edit.count, delete: -edit.count }[edit.kind] ?? 0;
  return edit.axis === "row" ? { rows: rows + added, columns } : { rows, columns: columns + added };
}

/** So that keys typed ahead of a reply land right. */
export function expectedShape() {
  return outbox.pending().reduce((shape, edit) => {
    const next = after(shape, edit);
    return isSide(next.rows) && isSide(next.columns) ? next : shape;
  }, state);
}
