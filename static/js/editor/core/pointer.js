// @ts-check
// A stroke of the pointer: it selects, paints or draws the route. Painting is one undo step.

import { address, firstRoom, lastRoom, sameRoom } from "../../shared/addresses.js";
import { fullStop, say } from "../../shared/say.js";
import { extendTo, moveTo } from "./cursor.js";
import { wholeLevel } from "./layout.js";
import { carryRoom, movesSince } from "./moves.js";
import { notify } from "./notices.js";
import { addEdit } from "./outbox.js";
import { dropWaiting, inOrder } from "./waiting.js";

/**
 * What the chosen brush puts in a room. It is empty without a brush.
 * @type {Query<string>}
 */
export function brushText({ tool, strength }) {
  const number =
    strength
      .normalize("NFKC")
      .trim()
      .replace(/^[-+−]/, "") || "1";
  return { demon: `-${number}`, orb: number, wall: "#", route: "", "": "" }[tool];
}

/**
 * From a header, a room stands for its whole row or column.
 * @type {(header: Press["header"], room: Room, edge: number) => Room}
 */
const stretched = (header, { row, column }, edge) => ({
  row: header && header !== "row" ? edge : row,
  column: header && header !== "col" ? edge : column,
});

/**
 * It is empty where a wall may stand. Asking here lets a stroke skip the room and go on.
 * @type {Query<string, [Room]>}
 */
function whyNoWall(state, room) {
  const [level, named] = [wholeLevel(state), { room: address(room) }];
  if (sameRoom(room, firstRoom(level)))
    return say("{room} is the knight's room and cannot be a wall", named);
  if (sameRoom(room, lastRoom(level)))
    return say("{room} is the princess's room and cannot be a wall", named);
  return "";
}

/** @type {Change<[Stroke, Room]>} */
function paint(state, stroke, room) {
  const { text, joins } = stroke;
  const refusal = text === "#" && whyNoWall(state, room);
  if (refusal) return notify(state, fullStop(refusal));
  const { number } = addEdit(state, { kind: "fill", area: address(room), text, joins });
  state.stroke = { ...stroke, joins: joins ?? number };
}

/**
 * If it has to wait behind keys, it is carried to where its room has gone by then.
 * @type {Change<[Press, paints?: boolean]>}
 */
export function press(state, pressed, paints = true) {
  const { header, shift } = pressed;
  const { tool, saved } = state;
  const [text, seen] = [paints && !header ? brushText(state) : "", saved.revision];
  /** @type {Waiting} */
  const click = {
    name: say("a click on {room}", { room: address(pressed.room) }),
    kind: "click",
    act() {
      const room = carryRoom(pressed.room, movesSince(state, seen));
      if (!room) return dropWaiting(state, say("The room that you clicked is gone."), click);
      const from = shift && !text && tool !== "route" ? state.cursor : room;
      const corner = stretched(header, room, Infinity);
      moveTo(state, stretched(header, from, 0), { corner, scrolls: false });
      state.stroke = { room, header, tool, text, seen };
      if (text) paint(state, state.stroke, room);
    },
  };
  inOrder(state, click);
}

/** @type {Change<[Room]>} */
export function dragTo(state, pointedAt) {
  const seen = state.saved.revision;
  const act = () => {
    const room = carryRoom(pointedAt, movesSince(state, seen));
    const { stroke } = state;
    // After a move, another room has slid under the pointer. A finished route takes no more.
    if (!stroke || !room || stroke.tool !== state.tool) return;
    if (seen !== stroke.seen && state.saved.moved > stroke.seen) return;
    state.stroke = { ...stroke, room };
    if (!stroke.text) return extendTo(state, stretched(stroke.header, room, Infinity), false);
    // The rooms between leave no gap, however fast the pointer is.
    const [down, right] = [room.row - stroke.room.row, room.column - stroke.room.column];
    const steps = Math.max(Math.abs(down), Math.abs(right));
    for (let step = 1; step <= steps; step++) {
      paint(state, state.stroke, {
        row: stroke.room.row + Math.round((down * step) / steps),
        column: stroke.room.column + Math.round((right * step) / steps),
      });
    }
  };
  if (state.waiting.length) inOrder(state, { name: "", kind: "click", act });
  else act();
}
