// @ts-check
// The cursor (the room that takes typing), the selection around it, and the focus.

import { areaBetween, areaText, clamp, isOneRoom } from "../../shared/addresses.js";
import { say } from "../../shared/say.js";
import { cue } from "./notices.js";
import { addEdit } from "./outbox.js";
import { finishIfLeft, finishTyping } from "./typing.js";
import { extendRoute } from "./wish.js";

/** The figures of a room are asked for once the cursor has rested this long. */
const REST = 60;

/** @type {Query<Area>} */
export const selection = ({ cursor, far }) => areaBetween(cursor, far);

/** @type {Query<Room, [Room]>} */
export const inside = ({ saved }, { row, column }) => ({
  row: clamp(row, 0, saved.rows - 1),
  column: clamp(column, 0, saved.columns - 1),
});

/**
 * Put the cursor on a room, selecting up to `corner`.
 * @type {Change<[Room, { corner?: Room, scrolls?: boolean }?]>}
 */
export function moveTo(state, room, { corner = room, scrolls = true } = {}) {
  state.cursor = inside(state, room);
  select(state, state.tool === "route" ? room : corner);
  if (scrolls) cue(state, { reveal: { room: state.cursor } });
  if (state.tool === "route") extendRoute(state, state.cursor);
  state.askAt = Math.max(state.askAt, state.now + REST);
}

/** @type {Change<[Room, scrolls?: boolean]>} */
export function extendTo(state, room, scrolls = true) {
  if (state.tool === "route") return moveTo(state, room, { scrolls });
  select(state, room);
  if (scrolls) cue(state, { reveal: { room: state.far } });
}

/** @type {Change<[corner: Room]>} */
function select(state, corner) {
  finishTyping(state);
  state.far = inside(state, corner);
  state.tabs = null;
  const area = selection(state);
  if (!isOneRoom(area)) cue(state, { announce: say("{area} selected", { area: areaText(area) }) });
}

/** @type {Change<[text: string]>} */
export function fillSelection(state, text) {
  addEdit(state, { kind: "fill", area: areaText(selection(state)), text });
}

/** @type {Change<[Partial<Pick<State, "tool" | "strength" | "fingerSelects">>]>} */
export const setTool = (state, choices) => void Object.assign(state, choices);

/** @type {Change<[State["focus"]]>} */
export function focusOn(state, focus) {
  state.focus = focus;
  finishIfLeft(state);
  // Not on leaving the field: a phone's Done key does that, and Resize is still to be tapped.
  if (focus === "grid" && Object.keys(state.size).length) state.size = {};
}

/**
 * After a button's work. On a phone that would call up the keyboard uninvited.
 * @type {Change}
 */
export function returnToGrid(state) {
  if (!state.space.isTouch) focusOn(state, "grid");
}
