// What the toolbar, the menus and the shortcuts can do. A command is a name and its arguments.

import { areaBetween, areaText } from "../shared/addresses.js";
import { byId } from "../shared/dom.js";
import { board } from "./grid/board.js";
import { copy, pasteFromMenu } from "./grid/clipboard.js";
import { cursor, far, moveTo, returnToGrid, selection } from "./grid/cursor.js";
import * as typing from "./grid/typing.js";
import { state } from "./page.js";
import { clearResult, goTo, openChange, openDialog } from "./panels/dialogs.js";
import { download } from "./panels/exporting.js";
import { notify } from "./panels/notices.js";
import { ask, inTurn, whenCurrent } from "./saving/barrier.js";
import * as outbox from "./saving/outbox.js";
import { takeBack } from "./saving/undo.js";

function selectedLines(axis) {
  const { top, left, rows, columns } = selection();
  return axis === "row" ? { axis, at: top, count: rows } : { axis, at: left, count: columns };
}

function insert(axis, side) {
  const lines = selectedLines(axis);
  return { kind: "insert", ...lines, at: lines.at + (side === "after" ? lines.count : 0) };
}

function select(from, to) {
  moveTo({ ...cursor, ...from }, { corner: { ...far, ...to }, scroll: false, focus: false });
  returnToGrid();
}

function nextBottleneck() {
  const rooms = state.bottlenecks.map(([row, column]) => ({ row, column }));
  const next =
    rooms.find(({ row, column }) => row + column > cursor.row + cursor.column) ?? rooms[0];
  if (next) goTo(areaBetween(next, next));
  else notify("This level has no bottleneck: no room of the route leaves him with just 1 health.");
}

function visit(path) {
  location.assign(`${path}?${new URLSearchParams({ source: state.source })}`);
}

function share() {
  clearResult(byId("share-form"));
  openDialog("share");
}

function showHistory() {
  if (state.address) location.assign(`${state.address}/history`);
  else notify("There is no history yet: it starts with your first edit.");
}

/** Each gives an edit that the page cannot show. */
const EDITS = {
  insert,
  delete: (axis) => ({ kind: "delete", ...selectedLines(axis) }),
  turn: (how) => ({ kind: "turn", how }),
};

/** These work on the level as it is saved. */
const ON_SAVED = {
  share,
  export: download,
  playtest: () => visit("/playtest"),
  explain: () => visit("/explain"),
  print: () => visit("/print"),
  history: showHistory,
};

const AT_ONCE = {
  undo: () => takeBack("undo"),
  redo: () => takeBack("redo"),
  cut: () => copy(true),
  copy: () => copy(false),
  paste: pasteFromMenu,
  clear: () => outbox.add({ kind: "fill", area: areaText(selection()), text: "" }),
  "select-all": () => select({ row: 0, column: 0 }, { row: state.rows, column: state.columns }),
  "select-rows": () => select({ column: 0 }, { column: state.columns }),
  "select-columns": () => select({ row: 0 }, { row: state.rows }),
  bottleneck: nextBottleneck,
  change: openChange,
};

const ON_SELECTION = ["insert", "delete", "cut", "copy", "paste", "clear", "change"];

function labelOf(command) {
  const button = document.querySelector(`[data-command="${command}"]`);
  const text = [...(button?.childNodes ?? [])].findLast((node) => node.data?.trim())?.data;
  return button?.ariaLabel || button?.title || text?.trim().replace("…", "") || command;
}

/** Any other command opens the dialog of its name. */
export function run(command, { isAimed = false } = {}) {
  const [[name, ...parts], label] = [command.split(" "), labelOf(command)];
  const act = () => {
    typing.finish();
    if (name in EDITS) ask(label, EDITS[name](...parts));
    else if (name in ON_SAVED) whenCurrent(label, () => ON_SAVED[name](...parts));
    else if (name in AT_ONCE) AT_ONCE[name](...parts);
    else openDialog(name);
  };
  inTurn(label, act, { isCommand: true, isAimed: isAimed && ON_SELECTION.includes(name) });
}

for (const button of document.querySelectorAll("[data-command]")) {
  button.type = "button"; // Without scripts, some of them submit the form.
  button.addEventListener("click", ({ detail: clicks }) => {
    const [menu, dialog] = [button.closest(".menu"), button.closest("dialog")];
    menu?.hidePopover();
    dialog?.close();
    if (menu || dialog) returnToGrid();
    run(button.dataset.command, { isAimed: true });
    // After a click, typing goes on in the grid; whoever came by keyboard may want to press again.
    if (clicks && button.form === board) returnToGrid();
  });
}
