// The cursor (the room that takes typing), the selection around it, and the focus.
import {
  address,
  areaBetween,
  areaText,
  clamp,
  isOneRoom,
  parseAddress,
  sameRoom,
} from "../../shared/addresses.js";
import { announce, byId } from "../../shared/dom.js";
import { emit, on, state } from "../page.js";
import * as refused from "../saving/refused.js";
import { board, isDrawing, narrow, place, reveal } from "./board.js";
import { inputInWindow, isRoomInput, refresh, scout } from "./inputs.js";
import * as typing from "./typing.js";

export let cursor = (isRoomInput(document.activeElement) &&
  parseAddress(document.activeElement.name)) || { row: 0, column: 0 };
/** The selection's opposite corner. */
export let far = cursor;

const touch = matchMedia("(pointer: coarse)");
let tabStop = null;

export const selection = () => areaBetween(cursor, far);

function inside({ row, column }) {
  return { row: clamp(row, 0, state.rows - 1), column: clamp(column, 0, state.columns - 1) };
}

/** Put the cursor on `room`, selecting up to `corner`. */
export function moveTo(room, { corner = room, scroll = true, focus = true } = {}) {
  [cursor, far] = [inside(room), inside(isDrawing() ? room : corner)];
  if (scroll) reveal(cursor);
  // The focus goes first, so that the room that is left is not laid out again just to select it.
  if (focus && document.activeElement !== scout) cursorInput().focus({ preventScroll: true });
  typing.finish();
  if (focus) focusGrid();
  if (scroll) showCursor();
  moved();
}

/** Where the page scrolls too, or has a keypad over it. */
export function showCursor(room = cursor) {
  if (narrow.matches || touch.matches)
    (inputInWindow(room) ?? cursorInput()).scrollIntoView({ block: "nearest", inline: "nearest" });
}

export function extendTo(room, scroll = true) {
  if (isDrawing()) return moveTo(room, { scroll });
  typing.finish();
  far = inside(room);
  if (scroll) reveal(far);
  if (scroll && inputInWindow(far)) showCursor(far);
  moved();
}

export function focusGrid() {
  const input = cursorInput();
  if (touch.matches) input.inputMode = "numeric";
  input.focus({ preventScroll: true });
  if (!typing.current) input.select();
}

/** After a button's work. On a phone that would call up the keyboard uninvited. */
export function returnToGrid() {
  if (!touch.matches) focusGrid();
}

export function cursorInput() {
  const isComposingInScout = typing.current?.isComposing && document.activeElement === scout;
  return (!isComposingInScout && inputInWindow(cursor)) || placeScout();
}

function placeScout() {
  place(scout, areaBetween(cursor, cursor), false);
  scout.hidden = false;
  if (scout.name !== address(cursor)) {
    scout.name = scout.ariaLabel = address(cursor);
    refresh();
  }
  return scout;
}

/** Pass the focus between the scout and the room's own input, with any half-typed text. */
function handOver(from, to) {
  if (from === to) return;
  const { value, selectionStart, selectionEnd } = from;
  to.inputMode = from.inputMode;
  to.focus({ preventScroll: true });
  if (typing.current?.place !== to.name) return to.select();
  to.value = value;
  to.setSelectionRange(selectionStart, selectionEnd);
}

function moved() {
  draw();
  if (!isOneRoom(selection())) announce(`${areaText(selection())} selected`);
  emit("cursor");
}

function draw() {
  const [area, input] = [selection(), cursorInput()];
  if (input !== scout && !scout.hidden) {
    if (document.activeElement === scout) handOver(scout, input);
    Object.assign(scout, { hidden: true, name: "", ariaLabel: null });
  }
  if (tabStop !== input) {
    if (tabStop) tabStop.tabIndex = -1;
    tabStop = input;
    input.tabIndex = 0;
  }
  place(byId("selection"), area);
  byId("selection").hidden = false;
  byId("selection").classList.toggle("range", !isOneRoom(area));
  drawHeaders(area);
  drawCallout();
}

function drawHeaders({ top, left, rows, columns }) {
  const [head, ...body] = byId("rooms").rows;
  const light = (headers, first, count) => {
    for (const [index, header] of headers.entries())
      header.classList.toggle("current", index >= first && index < first + count);
  };
  light([...head.cells].slice(1), left - state.window.left, columns);
  const rowHeaders = body.map((row) => row.cells[0]);
  light(rowHeaders, top - state.window.top, rows);
}

/** The reason beside the cursor's refused text, or else beside the latest. */
function drawCallout() {
  const callout = byId("callout");
  const at = refused.get(address(cursor))
    ? address(cursor)
    : refused.places().findLast(parseAddress);
  callout.hidden = !at;
  if (!at) return;
  const room = parseAddress(at);
  callout.textContent = refused.get(at).reason;
  place(callout, areaBetween(room, room), false);
  const overhang =
    callout.offsetLeft + callout.offsetWidth - (board.scrollLeft + board.clientWidth);
  const lift = Math.min(callout.offsetHeight, callout.offsetTop);
  callout.style.translate = `${-clamp(overhang, 0, callout.offsetWidth)}px ${-lift}px`;
}

/** One Tab enters the grid, at the cursor. */
function closeOtherTabStops() {
  for (const input of byId("rooms").querySelectorAll("input")) {
    input.tabIndex = -1;
    if (touch.matches) input.inputMode = "numeric";
  }
  tabStop = null;
}

board.addEventListener("focusin", ({ target }) => {
  if (!isRoomInput(target)) return;
  const room = parseAddress(target.name);
  if (!sameRoom(room, cursor)) moveTo(room);
  else if (!typing.current) target.select();
});

on("displaced", () => handOver(document.activeElement, placeScout()));
on("sized", draw);
on("progress", drawCallout);

export function keepCursorInside(before) {
  if (before.layout === state.layout && sameRoom(cursor, inside(cursor))) return;
  closeOtherTabStops();
  const hasFocus = isRoomInput(document.activeElement);
  if (!sameRoom(cursor, inside(cursor))) moveTo(cursor, { focus: hasFocus });
  far = inside(far);
  if (hasFocus) handOver(document.activeElement, cursorInput());
  draw();
}

closeOtherTabStops();
