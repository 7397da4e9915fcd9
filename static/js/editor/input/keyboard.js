// @ts-check
// Keys, text and the focus.
import { address, parseAddress } from "../../shared/addresses.js";
import { isComposing, keyName } from "../../shared/keys.js";
import { focusOn } from "../core/cursor.js";
import { cancelText, compose, interrupt, pressKey, takeText, typeText } from "../core/keys.js";
import { press } from "../core/pointer.js";
import { isWord } from "../core/texts.js";
import { sendTyping } from "../core/typing.js";
import { isHolding } from "../core/waiting.js";
import { act, state } from "../editor.js";
import { board, focused, isRoomInput, part, targetOf } from "../page.js";
import { runCommand } from "./commands.js";
import { openMenu } from "./menus.js";

/** @type {Record<string, string>} */
const COMMANDS = { z: "undo", y: "redo", g: "go-to", b: "bottleneck" };
const TEXT_FIELDS = "textarea, select, input:not([type=radio], [type=checkbox])";

/** Whether the focus came where it is by a click. A button or a checkbox then has no use for keys. */
let cameByPointer = false;
addEventListener("pointerdown", () => (cameByPointer = true), true);

/** @type {(event: KeyboardEvent) => boolean} */
function isMeantForGrid(event) {
  const target = targetOf(event);
  if (event.key === "Tab") cameByPointer = false;
  if (/^(Tab|Escape|Shift|Control|Meta)$/.test(event.key) || target.id === "hint") return false;
  if (keyName(event) === "c" && String(getSelection())) return false;
  return target === document.body || (cameByPointer && !target.matches(TEXT_FIELDS));
}

/**
 * It is false for a key that is left to the browser.
 * @type {(event: KeyboardEvent) => boolean | void}
 */
function takeKey(event) {
  const { key, shiftKey: shift } = event;
  const [control, input] = [event.ctrlKey || event.metaKey, focused()];
  if (key === "Escape" && act(interrupt)) return;
  if (isRoomInput(input)) {
    if (key === "ContextMenu" || (key === "F10" && shift))
      return openMenu(input.getBoundingClientRect());
    const isSelectAll = control && keyName(event) === "a";
    if (act(pressKey, { key: isSelectAll ? "a" : key, shift, control })) return;
  } else if (input.closest(".names")) {
    if (key === "Escape") return void act(cancelText, input.name);
    return key === "Enter" && act(focusOn, "grid");
  }
  // Text fields keep their own keys, undo included.
  else if (input.matches(TEXT_FIELDS)) return false;
  if (/^[?？]$/.test(key) && !state.typing) return runCommand("shortcuts");
  const command = control && COMMANDS[keyName(event)];
  return command ? runCommand(command === "undo" && shift ? "redo" : command) : false;
}

document.addEventListener("keydown", (event) => {
  const { key } = event;
  // Safari's Enter that has ended a composition would go on to submit the form.
  if (key === "Enter" && isComposing(event) && !event.isComposing) event.preventDefault();
  if (isComposing(event) || event.altKey || !key || targetOf(event).closest("dialog, .menu"))
    return;
  if (isMeantForGrid(event)) act(focusOn, "grid");
  if (takeKey(event) !== false) event.preventDefault();
});

// This listener comes first, so the request leaves, and the server works, while the cursor moves.
board.addEventListener("keydown", (event) => {
  const commits = /^(Tab|Enter|ArrowUp|ArrowDown)$/.test(event.key);
  if (commits && !event.ctrlKey && !event.metaKey && !isComposing(event)) act(sendTyping);
});

// Some phone keyboards submit the form instead of sending Enter.
board.addEventListener("submit", (event) => {
  event.preventDefault();
  if (isRoomInput(focused())) act(pressKey, { key: "Enter" });
});

/** @type {(node: HTMLInputElement) => boolean} */
export const takesTyping = (node) => isRoomInput(node) || isWord(node.id);

document.addEventListener("beforeinput", (event) => {
  const [{ inputType, data }, target] = [event, targetOf(event)];
  // A page has one undo stack for all its inputs, so a field's own would go on into the rooms.
  if (inputType.startsWith("history") && (isRoomInput(target) || target !== focused()))
    return event.preventDefault();
  if (!isRoomInput(target) || !isHolding(state) || event.isComposing) return;
  event.preventDefault();
  if (!inputType.startsWith("delete")) act(typeText, data ?? "");
  else act(pressKey, { key: inputType.endsWith("Forward") ? "Delete" : "Backspace" });
});
document.addEventListener("input", (event) => {
  const target = targetOf(event);
  if (takesTyping(target)) act(takeText, target.name, target.value);
});
document.addEventListener("compositionstart", (event) => {
  if (takesTyping(targetOf(event))) act(compose);
});
document.addEventListener("compositionend", (event) => {
  const { name, value } = targetOf(event);
  if (state.composing) act(compose, { place: name, value, added: event.data });
});

/** @type {Change<[HTMLInputElement]>} */
export function followFocus(state, node) {
  const room = isRoomInput(node) && parseAddress(node.name);
  focusOn(state, room ? "grid" : isWord(node.id) || node.id === "hint" ? node.id : null);
  if (room && node.name !== address(state.cursor)) press(state, { room }, false);
}

document.addEventListener("focusin", (event) => act(followFocus, targetOf(event)));
document.addEventListener("focusout", ({ target, relatedTarget }) => {
  // When the whole window loses the focus, the input keeps it, and typing may go on later.
  if (target === focused()) act(sendTyping);
  else if (!relatedTarget) act(focusOn, null);
});
part("skip").addEventListener("click", (event) => {
  event.preventDefault();
  act(focusOn, "grid");
});
