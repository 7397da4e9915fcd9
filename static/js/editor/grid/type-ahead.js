// Keys typed while the barrier is up wait there, and then go to the grid that has arrived, or to
// the field that they were typed in.
import { byId } from "../../shared/dom.js";
import { on, WORDS } from "../page.js";
import { dropTurns, inTurn, isUp } from "../saving/barrier.js";
import { board } from "./board.js";
import { focusGrid } from "./cursor.js";
import { isRoomInput, takesTyping } from "./inputs.js";

/** Where she is working, and where the latest replayed key was typed. */
let [focused, replayedIn] = [null, null];

const focus = (node) => (node === board || isRoomInput(node) ? focusGrid() : node.focus());

export function keyInTurn(name, act) {
  const { activeElement } = document;
  const place = WORDS.includes(activeElement.id) ? activeElement : board;
  const replay = () => {
    // A run of keys goes on wherever its own keys take the focus.
    if (focused && replayedIn !== place) focus(place);
    replayedIn = place;
    if (document.activeElement.matches("input, textarea")) act();
    else dropTurns("The keys had left the grid.", name);
  };
  inTurn(name, replay, { isKey: true });
}

on("replaying", () => {
  // A room's input may be gone by the end.
  focused = isRoomInput(document.activeElement) ? board : document.activeElement;
  replayedIn = null;
});
on("replayed", () => {
  if (takesTyping(document.activeElement)) focus(focused);
  focused = null;
});
// Without the focus, the rest of what she was typing cannot land in a room that she did not mean.
on("dropped", () => {
  if (isRoomInput(document.activeElement)) byId("hint").focus({ preventScroll: true });
});

// execCommand is the one way to edit an input as a key does, with its selection and its events.
export const typeText = (text) => document.execCommand("insertText", false, text);

/** What the browser would have done with a key that the grid leaves to it. */
export function actAsBrowser(key) {
  const input = document.activeElement;
  const { selectionStart: start, selectionEnd: end, value } = input;
  const caret = { ArrowLeft: start - 1, ArrowRight: end + 1, Home: 0, End: value.length }[key];
  const deletion = { Backspace: "delete", Delete: "forwardDelete" }[key];
  if (key === "Tab") byId("hint").focus();
  else if (key === "Enter") input.form?.requestSubmit();
  else if (key === "Escape") input.closest("dialog")?.close();
  else if (key === " ") typeText(key);
  else if (deletion) document.execCommand(deletion);
  else if (caret >= 0 && start !== null) input.setSelectionRange(caret, caret);
}

const isHeld = ({ target }) => isUp() && takesTyping(target);
const wait = (text) => text && keyInTurn(text, () => typeText(text));

document.addEventListener("beforeinput", (event) => {
  const { inputType, data, isComposing } = event;
  if (!isHeld(event) || isComposing) return;
  event.preventDefault();
  const key = inputType.endsWith("Forward") ? "Delete" : "Backspace";
  if (inputType.startsWith("delete")) keyInTurn(key, () => actAsBrowser(key));
  else wait(inputType === "insertLineBreak" ? "\n" : data);
});

// An input method cannot be stopped, so its text is taken out of the input again when it ends.
let textBefore = null;
const first = { capture: true };
addEventListener("compositionstart", (event) => {
  textBefore = isHeld(event) ? event.target.value : null;
});
addEventListener("input", (event) => textBefore !== null && event.stopPropagation(), first);
addEventListener("compositionend", takeComposition, first);

function takeComposition(event) {
  if (textBefore === null) return;
  event.stopPropagation();
  event.target.value = textBefore;
  textBefore = null;
  focus(event.target);
  wait(event.data);
}

/** Before a reply rewrites the input, which would drop the composition without a word. */
export function endHeldComposition() {
  if (textBefore !== null) document.activeElement.blur();
}
