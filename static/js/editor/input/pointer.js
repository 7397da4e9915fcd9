// @ts-check
// Mouse, pen and finger on the grid, the overview and the keypad.
import { clamp, holds, sameRoom } from "../../shared/addresses.js";
import { focusOn, selection, setTool } from "../core/cursor.js";
import { pressKey, pressKeypad } from "../core/keys.js";
import { HEADER_HEIGHT, headerWidth, roomSize } from "../core/layout.js";
import { cue } from "../core/notices.js";
import { dragTo, press } from "../core/pointer.js";
import { act, state } from "../editor.js";
import { board, focused, isRoomInput, part, targetOf } from "../page.js";
import { openMenu } from "./menus.js";

/**
 * `begin` is there until the press has counted.
 * @type {{ event: MouseEvent, room: Room, size: number, begin?: () => void } | null}
 */
let drag = null;
let isFinger = false;

/** Unless asked to select, paint or draw, a finger scrolls and taps as it does anywhere. */
const isPlainTouch = () => isFinger && !state.tool && !state.fingerSelects;

/**
 * In text that is being typed, the pointer places the caret.
 * @type {(event: Event) => boolean}
 */
function isOnRooms(event) {
  const target = targetOf(event);
  return part("sheet").contains(target) && !(state.typing && state.typing.place === target.name);
}

/** @type {(event: MouseEvent) => Room} */
function roomAt({ clientX, clientY }) {
  const [{ top, left }, size] = [part("sheet").getBoundingClientRect(), roomSize(state)];
  return {
    row: clamp(Math.floor((clientY - top - HEADER_HEIGHT) / size), 0, state.saved.rows - 1),
    column: clamp(
      Math.floor((clientX - left - headerWidth(state)) / size),
      0,
      state.saved.columns - 1,
    ),
  };
}

/** @type {(event: MouseEvent, focuses: boolean, paints?: boolean) => void} */
function pressAt(event, focuses, paints) {
  const cell = targetOf(event).closest("th, .corner");
  const header = /** @type {Press["header"]} */ (
    cell ? (cell.getAttribute("scope") ?? "corner") : undefined
  );
  act((state) => {
    if (focuses && !(header && isFinger)) focusOn(state, "grid");
    press(state, { room: roomAt(event), header, shift: event.shiftKey }, paints);
    if (focuses && isFinger && !header) cue(state, { reveal: { room: state.cursor } });
  });
}

function reach() {
  // At another size, another room has slid under the pointer.
  if (drag?.size !== roomSize(state)) drag = null;
  if (!drag) return;
  const room = roomAt(drag.event);
  if (sameRoom(room, drag.room)) return;
  drag.begin?.();
  drag = { ...drag, room, begin: undefined };
  act(dragTo, room);
}

/** While the pointer is held past an edge, the board scrolls that way. */
function scrollPastEdge() {
  if (!drag) return;
  const { left, right, top, bottom } = board.getBoundingClientRect();
  /** @type {(at: number, low: number, high: number) => number} */
  const past = (at, low, high) => (at - clamp(at, low, high)) / 3;
  board.scrollBy(past(drag.event.clientX, left, right), past(drag.event.clientY, top, bottom));
  reach();
  requestAnimationFrame(scrollPastEdge);
}

addEventListener("pointerdown", (event) => {
  isFinger = event.pointerType === "touch";
  drag = null;
  if (event.button || !event.isPrimary || !isOnRooms(event) || isPlainTouch()) return;
  // A finger counts once it lifts or reaches another room. Until then it may be half of a pinch.
  const begin = () => pressAt(event, !isFinger);
  drag = { event, room: roomAt(event), size: roomSize(state), begin: isFinger ? begin : undefined };
  if (!isFinger) begin();
  requestAnimationFrame(scrollPastEdge);
});
addEventListener("pointermove", (event) => {
  if (drag) drag.event = event;
  reach();
});
addEventListener("pointerup", () => {
  drag?.begin?.();
  drag = null;
});
addEventListener("pointercancel", () => (drag = null));

// Otherwise the browser would put a caret in the text, and typing would no longer replace it.
board.addEventListener("mousedown", (event) => {
  if (!isOnRooms(event)) return;
  event.preventDefault();
  if (isPlainTouch() && !event.button) pressAt(event, true);
});
board.addEventListener("dblclick", ({ target }) => {
  const isOnCursor = target === focused() && isRoomInput(focused());
  if (isOnCursor && !state.typing && !state.tool) act(pressKey, { key: "F2" });
});
board.addEventListener("contextmenu", (event) => {
  if (!isOnRooms(event)) return;
  event.preventDefault();
  if (event.button === 2 && !holds(selection(state), roomAt(event))) pressAt(event, true, false);
  openMenu({ left: event.clientX, bottom: event.clientY });
});

const map = /** @type {SVGSVGElement & HTMLElement} */ (part("overview"));
for (const name of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
  map.addEventListener(name, (/** @type {PointerEvent} */ { pointerId, clientX, clientY }) => {
    if (name === "pointerdown") map.setPointerCapture(pointerId);
    if (!map.hasPointerCapture(pointerId)) return;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM()?.inverse());
    const room = { row: Math.floor(y), column: Math.floor(x) };
    act((state) => {
      if (name === "pointerup") press(state, { room }, false);
      if (name === "pointerup" && !isFinger) focusOn(state, "grid");
      cue(state, { reveal: { room, inMiddle: true } });
    });
  });
}

// The room keeps the focus, or the phone's own keyboard would close.
part("keypad").addEventListener("mousedown", (event) => event.preventDefault());
part("keypad").addEventListener("click", (event) => {
  const { dataset, textContent } = targetOf(event);
  if (dataset.key === "select") act(setTool, { fingerSelects: !state.fingerSelects });
  else if (dataset.key) act(pressKeypad, dataset.key, textContent);
});
