// @ts-check
// The commands that change the level or the selection. A command is a name and its arguments.

import { areaText, covers, firstRoom, lastRoom } from "../../shared/addresses.js";
import { say } from "../../shared/say.js";
import { focusOn, moveTo, returnToGrid, selection } from "./cursor.js";
import { wholeLevel } from "./layout.js";
import { cue, notify } from "./notices.js";
import { addEdit } from "./outbox.js";
import { isShown } from "./texts.js";
import { finishTyping } from "./typing.js";
import { takeBack } from "./undo.js";
import { ask, inOrder, isAllSaved, whenSaved } from "./waiting.js";

/** @type {(area: Area, axis: string) => { axis: string, at: number, count: number }} */
const linesOf = ({ top, left, rows, columns }, axis) =>
  axis === "row" ? { axis, at: top, count: rows } : { axis, at: left, count: columns };

/** @type {Record<string, (area: Area, ...given: string[]) => EditFields>} */
const EDITS = {
  insert(area, axis, side) {
    const lines = linesOf(area, axis);
    return { kind: "insert", ...lines, at: lines.at + (side === "after" ? lines.count : 0) };
  },
  delete: (area, axis) => ({ kind: "delete", ...linesOf(area, axis) }),
  turn: (_, how) => ({ kind: "turn", how }),
  clear: (area) => ({ kind: "fill", area: areaText(area), text: "" }),
};

/** @type {Record<string, Change>} */
const OTHERS = {
  undo: (state) => takeBack(state, "undo"),
  redo: (state) => takeBack(state, "redo"),
  "select-all": (state) => selectLines(state, true, true),
  "select-rows": (state) => selectLines(state, false, true),
  "select-columns": (state) => selectLines(state, true, false),
  bottleneck: (state) =>
    isAllSaved(state)
      ? goToBottleneck(state)
      : whenSaved(state, say("Go to bottleneck"), goToBottleneck),
};

/** @type {(name: string) => boolean} */
export const isCoreCommand = (name) => name in EDITS || name in OTHERS;

/**
 * Take a command in its order. It acts on the selection that she sees, unless keys or clicks that
 * wait before it will move the cursor. One that is `likeKey` is always for the grid to come.
 * @type {Change<[label: string, act: Change<[Aim]>, likeKey?: boolean]>}
 */
export function command(state, label, act, likeKey = false) {
  const aim = () => ({ area: selection(state), seen: state.saved.revision });
  const early = !likeKey && state.waiting.every(({ kind }) => kind === "command") && aim();
  inOrder(state, { name: label, kind: "command", act: () => act(state, early || aim()) });
}

/** @type {Change<[text: string, label: string]>} */
export function run(state, text, label) {
  const [name, ...given] = text.split(" ");
  command(state, label, (_, { area, seen }) => {
    finishTyping(state);
    if (name in OTHERS) OTHERS[name](state);
    else makeEdit(state, label, { ...EDITS[name](area, ...given), seen });
  });
}

/** @type {Change<[label: string, EditFields]>} */
export function makeEdit(state, label, edit) {
  if (isShown(edit)) addEdit(state, edit);
  else ask(state, label, edit);
}

/** @type {Change<[allRows: boolean, allColumns: boolean]>} */
export function selectLines(state, allRows, allColumns) {
  const { cursor, far } = state;
  const room = { row: allRows ? 0 : cursor.row, column: allColumns ? 0 : cursor.column };
  const corner = { row: allRows ? Infinity : far.row, column: allColumns ? Infinity : far.column };
  moveTo(state, room, { corner, scrolls: false });
}

/** @type {Change<[Area]>} */
export function goTo(state, area) {
  if (!covers(wholeLevel(state), area))
    return notify(state, say("{area} is outside the level.", { area: areaText(area) }));
  moveTo(state, firstRoom(area), { corner: lastRoom(area) });
  cue(state, { reveal: { room: state.cursor, inMiddle: true } });
  focusOn(state, "grid");
}

/** @type {Change} */
function goToBottleneck(state) {
  const { cursor, saved } = state;
  const next =
    saved.bottlenecks.find(([row, column]) => row + column > cursor.row + cursor.column) ??
    saved.bottlenecks[0];
  if (next) goTo(state, { top: next[0], left: next[1], rows: 1, columns: 1 });
  else
    notify(
      state,
      say("There is no bottleneck: no room on the route leaves the knight with just 1 health."),
    );
}

/** @type {Change<[State["size"]]>} */
export function typeSize(state, size) {
  state.size = size;
}

/**
 * A size applies only when it is confirmed, by Enter or Resize.
 * @type {Change}
 */
export function resize(state) {
  const { size, saved } = state;
  if (!Object.keys(size).length)
    return notify(state, say("Type a number of rows or columns first."));
  state.size = {};
  const { rows = `${saved.rows}`, columns = `${saved.columns}` } = size;
  const label = say("Resize to {rows} × {columns}", { rows, columns });
  ask(state, label, { kind: "resize", ...size });
  returnToGrid(state);
}
