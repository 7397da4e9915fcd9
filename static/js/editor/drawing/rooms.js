// @ts-check
// The inputs: which has the focus, what each shows, and the selection and errors over them.

import { address, clamp, isOneRoom, parseAddress } from "../../shared/addresses.js";
import { element } from "../../shared/dom.js";
import { fullStop, say } from "../../shared/say.js";
import { selection } from "../core/cursor.js";
import { changedRooms, pendingTexts, savedText, shownText, WORDS } from "../core/texts.js";
import {
  all,
  board,
  field,
  focused,
  handOver,
  inputOf,
  isRoomInput,
  part,
  rebuildAround,
  standIn,
  table,
} from "../page.js";
import { layOver } from "./board.js";

/** @type {Draw} */
export function drawCursor(state, before) {
  const { cursor, far, saved, focus, composing, space } = state;
  const hasNewLayout = saved.layout !== before.saved?.layout;
  if (hasNewLayout) {
    for (const input of all(".rooms input, .stand-in")) {
      input.tabIndex = -1;
      if (space.isTouch) input.inputMode = "numeric";
    }
  }
  const hasMoved = hasNewLayout || cursor !== before.cursor;
  if (hasMoved || focus !== before.focus || composing !== before.composing)
    drawFocus(state, before);
  if (!hasMoved && far === before.far) return;

  const area = selection(state);
  layOver(part("selection"), area);
  Object.assign(part("selection"), {
    hidden: false,
    className: `selection${isOneRoom(area) ? "" : " range"}`,
  });
  const [head, ...body] = table.rows;
  /** @type {(headers: Element[], first: number, count: number) => void} */
  const light = (headers, first, count) => {
    for (const [index, header] of headers.entries())
      header.classList.toggle("current", index >= first && index < first + count);
  };
  light([...head.cells].slice(1), area.left - saved.window.left, area.columns);
  light(
    body.map((row) => row.cells[0]),
    area.top - saved.window.top,
    area.rows,
  );
}

/** @type {Draw} */
function drawFocus(state, before) {
  const { cursor, focus, composing } = state;
  const [name, from] = [address(cursor), focused()];
  // Moving the focus would end an input method's work. So if her room has moved, its input does.
  const hasMovedUnderHer = (state.typing || composing === "live") && state.saved !== before.saved;
  if (hasMovedUnderHer && focus === "grid" && table.contains(from) && from.name !== name) {
    const twin = /** @type {Element} */ (table.cloneNode(true)).querySelector(`[name="${name}"]`);
    if (twin) rebuildAround(from, twin);
    // The room has left the window. The next window will have it, and finds its input by name.
    else if (composing) from.name = name;
  }
  const input = (composing && from.name === name ? from : inputOf(state, cursor)) ?? standIn;
  if (input === standIn) {
    Object.assign(standIn, { name, ariaLabel: name, hidden: false });
    layOver(standIn, { top: cursor.row, left: cursor.column });
  }
  if (focus === "hint" && before.focus !== focus) part("hint").focus({ preventScroll: true });
  else if (focus === "grid" && from !== input && from.name === name) handOver(from, input);
  else if (focus === "grid") input.focus({ preventScroll: true });
  if (input !== standIn && standIn.name) Object.assign(standIn, { name: "", hidden: true });
  // One Tab enters the grid, at the cursor.
  const last = before.cursor && inputOf(state, before.cursor);
  if (last) last.tabIndex = -1;
  input.tabIndex = 0;
}

/**
 * The places that may show something else than the server's text.
 * @type {(state: Partial<Shown>, pending: Map<Place, string>) => Place[]}
 */
const unsettled = ({ cursor, typing, refused }, pending) => [
  ...(cursor ? [address(cursor)] : []),
  ...(typing ? [typing.place] : []),
  ...(refused?.keys() ?? []),
  ...pending.keys(),
];

/**
 * It runs on every key, so it visits only the places that may have changed.
 * @type {Draw}
 */
export function drawTexts(state, before) {
  const pending = pendingTexts(state);
  const places = new Set([
    ...WORDS,
    ...unsettled(state, pending),
    ...unsettled(before, before.saved ? pendingTexts(/** @type {Shown} */ (before)) : pending),
    ...changedRooms(state.saved, before.saved),
  ]);
  for (const place of places) {
    const room = parseAddress(place);
    const input = room ? inputOf(state, room) : field(place);
    if (input) drawText(state, before, input, pending);
  }
  if (standIn.name) drawText(state, before, standIn, pending);
  if (state.refused !== before.refused) listProblems(state, before);
  if (state.refused.size || before.refused?.size) drawCallout(state, before);
}

/** @type {Query<void, [Partial<Shown>, HTMLInputElement, Map<Place, string>]>} */
function drawText(state, before, input, pending) {
  const [place, hasFocus] = [input.name, input === focused()];
  const [typing, mark] = [state.typing?.place === place && state.typing, state.refused.get(place)];
  const text = shownText(state, place, pending) ?? "";
  if (mark || input.ariaInvalid) {
    const reasons = {
      "aria-invalid": "true",
      "aria-describedby": `problem-${place}`,
      title: mark?.reason,
    };
    for (const [name, value = ""] of Object.entries(reasons))
      mark ? input.setAttribute(name, value) : input.removeAttribute(name);
  }
  input.classList.toggle("typing", Boolean(typing));
  if (hasFocus && state.composing) return;
  if (input.value !== text) {
    const { selectionStart, selectionEnd } = input;
    input.value = text;
    // Someone else may have changed the words in which her caret rests.
    if (hasFocus && !isRoomInput(input)) input.setSelectionRange(selectionStart, selectionEnd);
  }
  if (!isRoomInput(input)) return;

  // The style sheet knows by these two whether a wall is drawn under the text.
  const saved = savedText(state, place) ?? "";
  if (input.defaultValue !== saved) Object.assign(input, { value: text, defaultValue: saved });
  input.classList.toggle("changed", text !== saved);
  // A long text is set smaller, in its own room only.
  const length = `${Math.min(text.length, 11)}`;
  if (text.length <= 3) delete input.dataset.length;
  else if (input.dataset.length !== length) input.dataset.length = length;

  if (!hasFocus) return;
  // Until she types, all of the text is selected, so that typing replaces it.
  const [start, end] = (typing ? typing.caret : [0, text.length]) ?? [];
  const isSet = typing
    ? typing.caret === before.typing?.caret
    : input.selectionStart === start && input.selectionEnd === end;
  if (start !== undefined && !isSet) input.setSelectionRange(start, end ?? start);
}

/** @type {Draw} */
function listProblems({ refused }) {
  const items = [...refused].map(([field, { text, reason: cause }]) => {
    // The refusal of a title, a note or a wall names its place already.
    const isNamed = WORDS.includes(field) || /^\s*[#＃]\s*$/.test(text);
    const line = isNamed ? cause : say("{field}: {cause}", { field, cause });
    return element("li", { id: `problem-${field}` }, fullStop(line));
  });
  part("problems").replaceChildren(...items);
}

/**
 * The reason stands beside the cursor's refused text, or else beside the latest.
 * @type {Draw}
 */
function drawCallout({ refused, cursor }) {
  const callout = part("callout");
  const place = refused.has(address(cursor))
    ? address(cursor)
    : [...refused.keys()].findLast(parseAddress);
  const room = place && parseAddress(place);
  callout.hidden = !room;
  if (!room) return;
  callout.textContent = refused.get(place)?.reason ?? "";
  layOver(callout, { top: room.row, left: room.column });
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = callout;
  const overhang = offsetLeft + offsetWidth - (board.scrollLeft + board.clientWidth);
  callout.style.translate = `${-clamp(overhang, 0, offsetWidth)}px ${-Math.min(offsetHeight, offsetTop)}px`;
}
