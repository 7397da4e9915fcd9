// The text of each place (a room of the window, or one of the level's words): as it is saved, and as
// it will be once the outbox is applied. Only an edit that carries its texts can be shown early.
import { address, holds, parseAddress, parseArea } from "../../shared/addresses.js";
import { state, WORDS } from "../page.js";
import * as outbox from "./outbox.js";

/** Undefined outside the window. */
export function savedText(place) {
  if (WORDS.includes(place)) return state[place];
  const room = parseAddress(place ?? "");
  if (!room || !holds(state.window, room)) return undefined;
  return state.texts[room.row - state.window.top].split(" ")[room.column - state.window.left];
}

export const isShown = ({ kind, texts }) =>
  Boolean(texts) || ["fill", "describe", "cancel"].includes(kind);

/** Pairs of a place and the text that the edit gives it. */
export function textsOf(edit) {
  const { texts, text, area, typedIn } = edit;
  if (texts || text === undefined || !isShown(edit)) return Object.entries(texts ?? {});
  if (!area) return [[edit.field ?? typedIn, text]];
  const places = area.includes(":") ? placesInWindow(parseArea(area)) : [area];
  return places.map((place) => [place, text.trim() || "0"]);
}

export const pendingTexts = (edits = outbox.pending()) => new Map(edits.flatMap(textsOf));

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
