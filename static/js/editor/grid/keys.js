// The keyboard.

import { areaText, isOneRoom } from "../../shared/addresses.js";
import { byId } from "../../shared/dom.js";
import { isComposing, keyName } from "../../shared/keys.js";
import { run } from "../commands.js";
import { emit, on, state } from "../page.js";
import { openMenu } from "../panels/menus.js";
import { setDrawing } from "../panels/tuner.js";
import * as barrier from "../saving/barrier.js";
import * as refused from "../saving/refused.js";
import { board, isDrawing, visibleArea } from "./board.js";
import { paintSelection } from "./brush.js";
import { cursor, cursorInput, extendTo, far, focusGrid, moveTo, selection } from "./cursor.js";
import { isRoomInput, refresh, typeIn } from "./inputs.js";
import { actAsBrowser, keyInTurn } from "./type-ahead.js";
import * as typing from "./typing.js";

const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const CARET_KEYS = ["ArrowLeft", "ArrowRight", "Home", "End"];
const GRID_KEYS = /^(Arrow.+|Page.+|Home|End|Tab|Enter|Escape|Delete|Backspace|F2|ContextMenu| )$/;
const COMMANDS = { z: "undo", y: "redo", g: "go-to", b: "bottleneck" };

/** The present run of Tabs: the column where it began, and whether the last one began a row. */
let tabs = null;
on("cursor", () => (tabs = null));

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
  const { rows, columns } = state;
  const index = cursor.row * columns + cursor.column + (backwards ? -1 : 1);
  if (index < 0 || index >= rows * columns) return false;
  const start = tabs?.column ?? cursor.column;
  moveTo({ row: Math.floor(index / columns), column: index % columns });
  tabs = { column: start, hasWrapped: !backwards && cursor.column === 0 };
}

function enter(backwards) {
  const down = tabs?.hasWrapped && !typing.current ? 0 : 1;
  moveTo({ row: cursor.row + (backwards ? -1 : down), column: tabs?.column ?? cursor.column });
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

const withControl = ({ ctrlKey, metaKey }) => ctrlKey || metaKey;
const selectsAll = (event) => withControl(event) && keyName(event) === "a";
const opensMenu = ({ key, shiftKey }) => key === "ContextMenu" || (key === "F10" && shiftKey);

/** Returns false to leave the key to the browser. */
function inGrid(event) {
  const { key, shiftKey } = event;
  const control = withControl(event);
  if (key === "Tab") return tab(shiftKey);
  if (key === "Enter") return control ? fillSelection() : enter(shiftKey);
  if (key === "Escape") return cancel(cursorInput()) || byId("hint").focus();
  if (key === "F2") return editInPlace();
  if (opensMenu(event)) return openMenu("grid", cursorInput().getBoundingClientRect());
  if (typing.current?.usesCaret && CARET_KEYS.includes(key)) return false;
  const room = destination(key, shiftKey ? far : cursor, control);
  if (room) return shiftKey ? extendTo(room) : moveTo(room);
  if (typing.current) return false;
  if (key === "Delete" || (key === "Backspace" && !isOneRoom(selection()))) return run("clear");
  if (key === " ")
    return control ? run("select-columns") : shiftKey ? run("select-rows") : paintSelection();
  return selectsAll(event) && run("select-all");
}

/** Characters wait in type-ahead.js. */
function aheadOfGrid(event) {
  if (!GRID_KEYS.test(event.key) && !selectsAll(event) && !opensMenu(event)) return false;
  const name = { " ": "Space" }[event.key] ?? event.key.replace("Arrow", "");
  const act = () => {
    if (!isRoomInput(document.activeElement) || inGrid(event) === false) actAsBrowser(event.key);
  };
  keyInTurn(selectsAll(event) ? "Select all" : name, act);
}

function inCaption({ key, target }) {
  if (key === "Escape") return void cancel(target);
  if (key !== "Enter") return false;
  focusGrid();
}

/** Text fields keep their own keys, undo included. */
function outsideFields(event) {
  const { key, shiftKey, target } = event;
  if (target.matches("textarea, input:not([type=radio], [type=checkbox])") && !isRoomInput(target))
    return false;
  if (key === "?" && !typing.current) return run("shortcuts");
  const command = withControl(event) && COMMANDS[keyName(event)];
  if (!command) return false;
  run(command === "undo" && shiftKey ? "redo" : command);
}

/** Half-typed text is cancelled first. */
function stopDrawing() {
  if (!isDrawing() || typing.current) return false;
  setDrawing(false);
  return true;
}

function handlerFor(target) {
  if (isRoomInput(target)) return barrier.isUp() ? aheadOfGrid : inGrid;
  return target.closest(".names") ? inCaption : () => false;
}

// A listener of its own: the request then leaves, and the server works, while the cursor moves.
board.addEventListener("keydown", (event) => {
  const commits = ["Tab", "Enter", "ArrowUp", "ArrowDown"].includes(event.key);
  if (commits && !withControl(event) && !isComposing(event)) typing.flush();
});

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  // Safari's Enter that has ended a composition would go on to submit the form.
  if (key === "Enter" && isComposing(event) && !event.isComposing) event.preventDefault();
  if (isComposing(event) || event.altKey || !key || target.closest("dialog, .menu")) return;
  const isTaken =
    (key === "Escape" && (barrier.withdraw() || stopDrawing())) ||
    handlerFor(target)(event) !== false ||
    outsideFields(event) !== false;
  if (isTaken) event.preventDefault();
});

// Some phone keyboards submit the form instead of sending Enter.
board.addEventListener("submit", (event) => {
  event.preventDefault();
  if (isRoomInput(document.activeElement)) keyInTurn("Enter", enter);
});
