// Text typed while the barrier is up waits there, and is then typed into the grid that has arrived.
// Other keys take their turn in keys.js.
import { byId } from "../../shared/dom.js";
import { on } from "../page.js";
import { inTurn, isUp } from "../saving/barrier.js";
import { board } from "./board.js";
import { focusGrid } from "./cursor.js";
import { isRoomInput } from "./inputs.js";

const DELETIONS = {
  deleteContentBackward: ["Backspace", "delete"],
  deleteContentForward: ["Delete", "forwardDelete"],
};
let elsewhere = null;

// execCommand is the one way to edit an input as a key does, with its selection and its events.
export const typeText = (text) => document.execCommand("insertText", false, text);

/** What the browser would have done with a key that the grid leaves to it. */
export function actAsBrowser(key) {
  const input = document.activeElement;
  const { selectionStart: start, selectionEnd: end, value } = input;
  const caret = { ArrowLeft: start - 1, ArrowRight: end + 1, Home: 0, End: value?.length }[key];
  const deletion = Object.values(DELETIONS).find(([name]) => name === key);
  if (key === "Tab") byId("hint").focus();
  else if (key === " ") typeText(key);
  else if (deletion) document.execCommand(deletion[1]);
  else if (caret >= 0) input.setSelectionRange?.(caret, caret);
}

const isHeld = ({ target }) => isUp() && isRoomInput(target);
const wait = (text) => text && inTurn(text, () => typeText(text), { isKey: true });

board.addEventListener("beforeinput", (event) => {
  if (!isHeld(event) || event.isComposing) return;
  event.preventDefault();
  const [key] = DELETIONS[event.inputType] ?? [];
  if (key) inTurn(key, () => actAsBrowser(key), { isKey: true });
  else wait(event.data);
});

// An input method cannot be stopped, so its text is taken out of the room again when it ends.
let textBefore = null;
board.addEventListener("compositionstart", (event) => {
  textBefore = isHeld(event) ? event.target.value : null;
});
board.addEventListener("input", (event) => textBefore !== null && event.stopPropagation());
board.addEventListener("compositionend", (event) => {
  if (textBefore === null) return;
  event.stopPropagation();
  event.target.value = textBefore;
  textBefore = null;
  focusGrid();
  wait(event.data);
});

/** Before a reply rewrites the input, which would drop the composition without a word. */
export function endHeldComposition() {
  if (textBefore !== null) document.activeElement.blur();
}

on("replaying", () => {
  if (isRoomInput(document.activeElement)) return;
  elsewhere = document.activeElement;
  focusGrid();
});
on("replayed", () => {
  if (isRoomInput(document.activeElement)) elsewhere?.focus();
  elsewhere = null;
});
// Without the focus, keys that were meant for the clicked room cannot land in the cursor's.
on("misaimed", () => byId("hint").focus({ preventScroll: true }));
