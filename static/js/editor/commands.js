// What the toolbar, the menus and the shortcuts can do. A command is a name and its arguments.

import { areaBetween, areaText } from "../shared/addresses.js";
import { byId } from "../shared/dom.js";
import { board } from "./grid/board.js";
import { copy, pasteFromMenu } from "./grid/clipboard.js";
import { cursor, far, moveTo, returnToGrid, selection } from "./grid/cursor.js";
import { resize } from "./grid/size.js";
import * as typing from "./grid/typing.js";
import { state } from "./page.js";
import { clearResult, goTo, openChange, openDialog } from "./panels/dialogs.js";
import { download } from "./panels/exporting.js";
import { notify } from "./panels/notices.js";
import { proposeUnique } from "./panels/tuner.js";
import * as outbox from "./saving/outbox.js";
import { whenSaved } from "./saving/status.js";
import { takeBack } from "./saving/undo.js";

function selectedLines(axis) {
  const { top, left, rows, columns } = selection();
  return axis === "row" ? { axis, at: top, count: rows } : { axis, at: left, count: columns };
}

function insert(axis, side) {
  const lines = selectedLines(axis);
  outbox.add({ kind: "insert", ...lines, at: lines.at + (side === "after" ? lines.count : 0) });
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

async function visit(path) {
  if (await whenSaved())
    location.assign(`${path}?${new URLSearchParams({ source: state.source })}`);
}

async function share() {
  if (!(await whenSaved())) return;
  clearResult(byId("share-form"));
  openDialog("share");
}

async function showHistory() {
  if (!(await whenSaved())) return;
  if (state.address) location.assign(`${state.address}/history`);
  else notify("There is no history yet: it starts with your first edit.");
}

const COMMANDS = {
  undo: () => takeBack("undo"),
  redo: () => takeBack("redo"),
  cut: () => copy(true),
  copy: () => copy(false),
  paste: pasteFromMenu,
  clear: () => outbox.add({ kind: "fill", area: areaText(selection()), text: "" }),
  insert,
  delete: (axis) => outbox.add({ kind: "delete", ...selectedLines(axis) }),
  turn: (how) => outbox.add({ kind: "turn", how }),
  resize,
  "select-all": () => select({ row: 0, column: 0 }, { row: state.rows, column: state.columns }),
  "select-rows": () => select({ column: 0 }, { column: state.columns }),
  "select-columns": () => select({ row: 0 }, { row: state.rows }),
  bottleneck: nextBottleneck,
  "make-unique": proposeUnique,
  change: openChange,
  share,
  export: download,
  playtest: () => visit("/playtest"),
  print: () => visit("/print"),
  history: showHistory,
  ...Object.fromEntries(
    ["new", "import", "generate", "go-to", "shortcuts"].map((name) => [
      name,
      () => openDialog(name),
    ]),
  ),
};

export function run(command) {
  const [name, ...parts] = command.split(" ");
  if (name !== "undo") typing.finish();
  COMMANDS[name](...parts);
}

for (const button of document.querySelectorAll("[data-command]")) {
  button.type = "button"; // Without scripts, some of them submit the form.
  button.addEventListener("click", ({ detail: clicks }) => {
    const menu = button.closest(".menu");
    menu?.hidePopover();
    if (menu) returnToGrid();
    run(button.dataset.command);
    // After a click, typing goes on in the grid; whoever came by keyboard may want to press again.
    if (clicks && button.form === board) returnToGrid();
  });
}
