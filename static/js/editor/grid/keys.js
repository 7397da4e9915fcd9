// The keyboard.

import { areaText, isOneRoom } from "../../shared/addresses.js";
import { byId } from "../../shared/dom.js";
import { run } from "../commands.js";
import { emit } from "../page.js";
import { openMenu } from "../panels/menus.js";
import { expectedShape } from "../saving/expected.js";
import * as refused from "../saving/refused.js";
import { board, visibleArea } from "./board.js";
import { paintSelection } from "./brush.js";
import { cursor, cursorInput, extendTo, far, focusGrid, moveTo, selection } from "./cursor.js";
import { isRoomInput, refresh, typeIn } from "./inputs.js";
import * as typing from "./typing.js";

const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const CARET_KEYS = ["ArrowLeft", "ArrowRight", "Home", "End"];
const COMMANDS = { z: "undo", y: "redo", g: "go-to", b: "bottleneck" };

export function step(key, from = cursor, distance = 1) {
  const [down, right] = STEPS[key];
  return { row: from.row + down * distance, column: from.column + right * distance };
}

function destination(key, from, isFar) {
  if (key in STEPS) return step(key, from, isFar ? 1000 : 1);
  if (key === "Home") return { row: isFar ? 0 : from.row, column: 0 };
  if (key === "End") return { row: isFar ? Infinity : from.row, column: Infinity };
  if (key !== "PageUp" && key !== "PageDown") return null;
  return step(key.replace("Page", "Arrow"), from, Math.max(visibleArea().rows - 1, 1));
}

/** Past the first or last room, Tab leaves the grid as usual. */
function tab(backwards) {
  const { rows, columns } = expectedShape();
  const index = cursor.row * columns + cursor.column + (backwards ? -1 : 1);
  if (index < 0 || index >= rows * columns) return false;
  moveTo({ row: Math.floor(index / columns), column: index % columns });
}

/** Drop what was typed in this input. False if there was nothing to drop. */
function cancel(input) {
  if (!typing.current && !refused.get(input.name)) return false;
  refused.clear(input.name);
  typing.cancel();
  refresh();
  emit("progress");
  return true;
}

export function editInPlace() {
  const input = cursorInput();
  typeIn(input, true);
  input.setSelectionRange(input.value.length, input.value.length);
}

function fillSelection() {
  if (!typing.current) return;
  typing.spreadOver(areaText(selection()));
}

/** Returns false to leave the key to the browser. */
function inGrid({ key, shiftKey, target }, withControl) {
  if (key === "Tab") return tab(shiftKey);
  if (key === "Enter")
    return withControl ? fillSelection() : moveTo(step(shiftKey ? "ArrowUp" : "ArrowDown"));
  if (key === "Escape") return cancel(target) || byId("hint").focus();
  if (key === "F2") return editInPlace();
  if (key === "ContextMenu" || (key === "F10" && shiftKey))
    return openMenu("grid", target.getBoundingClientRect());
  if (typing.current?.usesCaret && CARET_KEYS.includes(key)) return false;
  const room = destination(key, shiftKey ? far : cursor, withControl);
  if (room) return shiftKey ? extendTo(room) : moveTo(room);
  if (typing.current) return false;
  if (key === "Delete" || (key === "Backspace" && !isOneRoom(selection()))) return run("clear");
  if (key === " ")
    return withControl ? run("select-columns") : shiftKey ? run("select-rows") : paintSelection();
  if (withControl && key.toLowerCase() === "a") return run("select-all");
  return false;
}

function inCaption({ key, target }) {
  if (key === "Escape") return void cancel(target);
  if (key !== "Enter") return false;
  focusGrid();
}

function anywhere({ key, shiftKey, target }, withControl) {
  const isOtherText =
    target.matches("textarea, input:not([type=radio], [type=checkbox])") && !isRoomInput(target);
  if (key === "?" && !isOtherText && !typing.current) return run("shortcuts");
  const command = withControl && COMMANDS[key.toLowerCase()];
  if (!command || (isOtherText && target.form !== board)) return false;
  run(command === "undo" && shiftKey ? "redo" : command);
}

// A listener of its own: the request then leaves, and the server works, while the cursor moves.
board.addEventListener("keydown", ({ key, target, isComposing, ctrlKey, metaKey }) => {
  const commits = ["Tab", "Enter", "ArrowUp", "ArrowDown"].includes(key) && !ctrlKey && !metaKey;
  if (commits && !isComposing && isRoomInput(target)) typing.flush();
});

document.addEventListener("keydown", (event) => {
  const { target } = event;
  if (event.isComposing || event.altKey || !event.key || target.closest("dialog, .menu")) return;
  const withControl = event.ctrlKey || event.metaKey;
  const local = isRoomInput(target) ? inGrid : target.closest(".names") ? inCaption : () => false;
  if (local(event, withControl) !== false || anywhere(event, withControl) !== false)
    event.preventDefault();
});

// Some phone keyboards submit the form instead of sending Enter.
board.addEventListener("submit", (event) => {
  event.preventDefault();
  if (isRoomInput(document.activeElement)) moveTo(step("ArrowDown"));
});
