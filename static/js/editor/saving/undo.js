// Undo and redo. The history is the server's; the page names the step that it means.

import { byId } from "../../shared/dom.js";
import { board } from "../grid/board.js";
import { refresh } from "../grid/inputs.js";
import * as typing from "../grid/typing.js";
import { emit, on, state } from "../page.js";
import * as outbox from "./outbox.js";
import * as refused from "./refused.js";

const isTakeBack = (edit) => edit.kind === "undo" || edit.kind === "redo";

export function takeBack(direction) {
  if (typing.current) {
    const { place, text } = typing.current;
    const couldBeSaved = /^(-?\d{0,9}|#)$/.test(text) && text !== "-" && !refused.get(place);
    if (direction === "undo" && !couldBeSaved && /\d/.test(place)) {
      refused.clear(place);
      return typing.cancel();
    }
    typing.finish();
  }
  const latest = refused.places().at(-1);
  if (
    direction === "undo" &&
    outbox.isEmpty() &&
    refused.get(latest)?.revision === state.revision
  ) {
    // The last thing that she did was to type this, so that is what she takes back.
    refused.clear(latest);
    refresh();
    return emit("progress");
  }
  if (isPossible(direction)) outbox.add({ kind: direction, step: stepToTakeBack(direction) });
}

function isPossible(direction) {
  const last = outbox.pending().at(-1);
  return last ? direction === "undo" || isTakeBack(last) : Boolean(state[direction]);
}

/** Empty when it depends on edits whose result is still to come. */
function stepToTakeBack(direction) {
  const last = outbox.pending().at(-1);
  if (!last) return state[direction].step;
  return isTakeBack(last) || last.kind === "cancel"
    ? ""
    : `${last.page}:${last.joins ?? last.number}`;
}

function movesRooms(edit) {
  return (
    ["insert", "delete", "turn", "replace"].includes(edit.kind) ||
    (isTakeBack(edit) && state[edit.kind]?.moves)
  );
}

export function showButtons() {
  for (const direction of ["undo", "redo"]) {
    const button = byId(direction);
    button.disabled = !isPossible(direction) && !(direction === "undo" && typing.hasUnsentText());
    button.title =
      button.ariaLabel +
      (state[direction] && outbox.isEmpty() ? `: ${state[direction].label}` : "");
  }
  board.classList.toggle("rearranging", outbox.pending().some(movesRooms));
}

on("outbox", showButtons);
on("progress", showButtons);
