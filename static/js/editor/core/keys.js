// @ts-check
// What keys and text do in the grid.

import { address, areaText, clamp, isOneRoom } from "../../shared/addresses.js";
import { say, sayIn } from "../../shared/say.js";
import { selectLines } from "./commands.js";
import { extendTo, fillSelection, focusOn, moveTo, selection } from "./cursor.js";
import { LONGEST_SIDE } from "./layout.js";
import { cue } from "./notices.js";
import { brushText } from "./pointer.js";
import { clearRefused, isWord, shownText } from "./texts.js";
import { cancelTyping, finishTyping, setText, spreadTyping, typeIn } from "./typing.js";
import { dropWaiting, inOrder, isHolding, waitFor, withdraw } from "./waiting.js";

/** @type {Record<string, number[]>} */
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const CARET_KEYS = ["ArrowLeft", "ArrowRight", "Home", "End"];
/**
 * The other keys have their names printed on them.
 * @type {Record<string, string>}
 */
const KEY_NAMES = {
  ArrowLeft: sayIn("a key", "Left"),
  ArrowRight: sayIn("a key", "Right"),
  ArrowUp: sayIn("a key", "Up"),
  ArrowDown: sayIn("a key", "Down"),
  " ": sayIn("a key", "Space"),
  a: say("Select all"),
};
const GRID_KEYS = /^(Arrow.+|Page.+|Home|End|Tab|Enter|Escape|Delete|Backspace|F2| )$/;

/** @type {Query<Room | null, [key: string, from: Room, isFar?: boolean]>} */
function destination(state, key, { row, column }, isFar) {
  if (key === "Home") return { row: isFar ? 0 : row, column: 0 };
  if (key === "End") return { row: isFar ? Infinity : row, column: Infinity };
  const step = STEPS[key.replace("Page", "Arrow")];
  if (!step) return null;
  const screen = Math.max((state.view?.visible.rows ?? 0) - 1, 1);
  const distance = key in STEPS ? (isFar ? LONGEST_SIDE : 1) : screen;
  return { row: row + step[0] * distance, column: column + step[1] * distance };
}

/**
 * Past the first or last room, Tab leaves the grid as usual.
 * @type {Change<[backwards?: boolean], false | void>}
 */
function tab(state, backwards) {
  const { saved, cursor, tabs } = state;
  const index = cursor.row * saved.columns + cursor.column + (backwards ? -1 : 1);
  if (index < 0 || index >= saved.rows * saved.columns) return false;
  const column = index % saved.columns;
  moveTo(state, { row: Math.floor(index / saved.columns), column });
  state.tabs = { column: tabs?.column ?? cursor.column, hasWrapped: !backwards && !column };
}

/** @type {Change<[backwards?: boolean]>} */
function enter(state, backwards) {
  const { cursor, tabs, typing } = state;
  const down = backwards ? -1 : tabs?.hasWrapped && !typing ? 0 : 1;
  moveTo(state, { row: cursor.row + down, column: tabs?.column ?? cursor.column });
}

/**
 * Drop what was typed in a place. It is false if there was nothing to drop.
 * @type {Change<[Place], boolean>}
 */
export function cancelText(state, place) {
  if (!state.typing && !state.refused.has(place)) return false;
  clearRefused(state, [place]);
  cancelTyping(state);
  return true;
}

/** @type {Change} */
function leaveGrid(state) {
  finishTyping(state);
  if (state.focus === "grid") focusOn(state, "hint");
  if (state.waiting[0]?.kind === "key") dropWaiting(state, say("The cursor had left the grid."));
}

/**
 * For a key that starts from the room's text, which may still be on its way.
 * @type {Change<[name: string, act: (place: Place, text: string) => void]>}
 */
function withRoomText(state, name, act) {
  const place = () => address(state.cursor);
  const actOnText = () => act(place(), shownText(state, place()) ?? "");
  cue(state, { reveal: { room: state.cursor } });
  if (shownText(state, place()) !== undefined) actOnText();
  else waitFor(state, { name, kind: "key", needs: "room", act: actOnText });
}

/**
 * It is false for a key that is left to the browser.
 * @type {Change<[Key], false | void>}
 */
function takeKey(state, { key, shift, control }) {
  // To enter the text that she sees makes hers the later edit. Merely to leave the room does not.
  if (state.typing?.isReplaced && ["Tab", "Enter"].includes(key))
    state.typing = { ...state.typing, isSent: false };
  if (key === "Tab") return tab(state, shift);
  if (key === "Enter")
    return control ? spreadTyping(state, areaText(selection(state))) : enter(state, shift);
  if (key === "Escape") return void (cancelText(state, address(state.cursor)) || leaveGrid(state));
  if (key === "F2")
    return withRoomText(state, key, (place, { length }) => {
      typeIn(state, place, { usesCaret: true, caret: [length, length] });
    });
  if (state.typing?.usesCaret && CARET_KEYS.includes(key)) return false;
  const room = destination(state, key, shift ? state.far : state.cursor, control);
  if (room) return shift ? extendTo(state, room) : moveTo(state, room);
  if (state.typing) return false;
  if (key === "Delete" || (key === "Backspace" && !isOneRoom(selection(state))))
    return fillSelection(state, "");
  if (key === "a") return selectLines(state, true, true);
  if (key !== " ") return false;
  if (control || shift) selectLines(state, Boolean(control), !control);
  else if (brushText(state)) fillSelection(state, brushText(state));
}

/**
 * Put text in place of the room's selected text, and of so many characters on either side.
 * @type {Change<[text: string, before?: number, after?: number]>}
 */
export function splice(state, text, before = 0, after = 0) {
  const place = address(state.cursor);
  const typed = state.typing?.place === place ? state.typing : null;
  const old = typed?.text ?? "";
  let [start, end] = typed?.caret ?? [old.length, old.length];
  if (start === end) [start, end] = [Math.max(start - before, 0), end + after];
  const caret = start + text.length;
  setText(state, place, old.slice(0, start) + text + old.slice(end), [caret, caret]);
}

/**
 * The browser no longer acts on a key that has waited, so this does what it would have done.
 * @type {Change<[key: string]>}
 */
export function actAsBrowser(state, key) {
  const { typing } = state;
  if (key === "Tab") leaveGrid(state);
  else if (key === " ") splice(state, key);
  else if (key === "Backspace") splice(state, "", 1);
  else if (key === "Delete") splice(state, "", 0, 1);
  else if (typing?.caret && CARET_KEYS.includes(key)) {
    const [start, end] = typing.caret;
    const wanted = [start - 1, end + 1, 0, Infinity][CARET_KEYS.indexOf(key)];
    const caret = clamp(wanted, 0, typing.text.length);
    typeIn(state, typing.place, { caret: [caret, caret] });
  }
}

/**
 * It is false for a key that is left to the browser.
 * @type {Change<[Key], boolean>}
 */
export function pressKey(state, press) {
  const { key, control } = press;
  if (!GRID_KEYS.test(key) && !(control && key === "a")) return false;
  if (!isHolding(state)) return takeKey(state, press) !== false;
  const act = () => takeKey(state, press) === false && actAsBrowser(state, key);
  inOrder(state, { name: KEY_NAMES[key] ?? key, kind: "key", act });
  return true;
}

/**
 * Escape cancels a wait for a server that is away, or else ends drawing. It is false otherwise.
 * @type {Change<[], boolean>}
 */
export function interrupt(state) {
  if (withdraw(state)) return true;
  if (state.tool !== "route" || state.typing) return false;
  state.tool = "";
  return true;
}

/**
 * Type in the cursor's room text that the browser has not put there.
 * @type {Change<[text: string]>}
 */
export function typeText(state, text) {
  if (text)
    inOrder(state, { name: text, isText: true, kind: "key", act: () => splice(state, text) });
}

/**
 * The browser has changed the text of an input.
 * @type {Change<[Place, text: string]>}
 */
export function takeText(state, place, text) {
  if (isWord(place)) {
    // While it waits, the field's latest text takes the place of the one before.
    if (state.waiting.at(-1)?.word === place) state.waiting = state.waiting.slice(0, -1);
    inOrder(state, {
      name: text,
      word: place,
      kind: "key",
      act: () => setText(state, place, text),
    });
  } else if (
    state.composing !== "held" &&
    state.focus !== "hint" &&
    place === address(state.cursor)
  ) {
    setText(state, place, text);
    cue(state, { reveal: { room: state.cursor } });
  }
}

/**
 * An input method begins or ends. It cannot be held up, so its text waits only once it has ended.
 * @type {Change<[ended?: { place: Place, value: string, added: string }]>}
 */
export function compose(state, ended) {
  const wasHeld = state.composing === "held";
  state.composing = ended ? null : isHolding(state) ? "held" : "live";
  if (ended && wasHeld && !isWord(ended.place)) typeText(state, ended.added);
  else if (ended) takeText(state, ended.place, ended.value);
}

/**
 * After digits, ± changes their sign. Before any, it changes the room's, and starts a negative.
 * @type {Change}
 */
function changeSign(state) {
  withRoomText(state, "±", (place, shown) => {
    const [{ typing }, old] = [state, shown.normalize("NFKC")];
    const wasTyping = typing && typing.caret?.[0] === typing.caret?.[1];
    const digits = old.replace(/^[-+−]|#/, "");
    const text = (/^[-−]/.test(old) ? "" : "-") + digits;
    typeIn(state, place, { isMinusAhead: false });
    setText(state, place, text, [wasTyping || !digits ? text.length : 0, text.length]);
    typeIn(state, place, { isMinusAhead: !wasTyping && !typing?.isMinusAhead && digits !== "" });
  });
}

/**
 * The keys that a phone's keypad lacks: "sign", "wall" and the arrows.
 * @type {Change<[key: string, name: string]>}
 */
export function pressKeypad(state, key, name) {
  if (key === "sign") focusOn(state, "grid");
  const act = () => {
    if (key === "sign") return changeSign(state);
    if (key !== "wall") {
      const room = destination(state, key, state.fingerSelects ? state.far : state.cursor);
      return room && (state.fingerSelects ? extendTo : moveTo)(state, room);
    }
    cancelTyping(state);
    fillSelection(state, "#");
  };
  inOrder(state, { name, kind: "key", act });
}
