// Undo and redo. The history is the server's, so they are barriers, but for a step that is still in
// the outbox: the page has shown that one, and can show what was there before.
import { covers, parseAddress, parseArea } from "../../shared/addresses.js";
import { byId } from "../../shared/dom.js";
import { reveal } from "../grid/board.js";
import { refresh } from "../grid/inputs.js";
import * as typing from "../grid/typing.js";
import { emit, on, state } from "../page.js";
import { notify } from "../panels/notices.js";
import { whenSaved } from "./barrier.js";
import { expectedText, isShown, pendingTexts, textsOf } from "./expected.js";
import * as outbox from "./outbox.js";
import * as refused from "./refused.js";

const LABELS = { undo: "Undo", redo: "Redo" };
const OPPOSITE = { undo: "redo", redo: "undo" };

/** Shown steps: { step, texts }, with the texts that taking it back gives, as far as known. */
const stacks = { undo: [], redo: [] };

const pendingSteps = () => new Set(outbox.pending().map(outbox.stepOf));

function noteStep(edit) {
  const step = outbox.stepOf(edit);
  if (stacks.undo.at(-1)?.step !== step) {
    const pending = pendingSteps();
    stacks.undo = [...stacks.undo.filter((each) => pending.has(each.step)), { step, texts: {} }];
  }
  stacks.redo = [];
  const [top, before] = [stacks.undo.at(-1), pendingTexts(outbox.pending().slice(0, -1))];
  top.isPartlyUnknown ||= Boolean(edit.area) && !covers(state.window, parseArea(edit.area));
  for (const [place] of textsOf(edit)) top.texts[place] ??= expectedText(place, before);
}

/** False if there is no such step. */
function takeBackShownStep(direction) {
  const top = stacks[direction].at(-1);
  if (!top || top.isPartlyUnknown || !pendingSteps().has(top.step)) return false;
  const { step, texts } = stacks[direction].pop();
  const [places, pending] = [Object.keys(texts), pendingTexts()];
  const now = Object.fromEntries(places.map((place) => [place, expectedText(place, pending)]));
  // The server keeps no step that changed nothing.
  if (places.every((place) => texts[place] === now[place])) return takeBackShownStep(direction);
  stacks[OPPOSITE[direction]].push({ step, texts: now });
  outbox.add({ kind: direction, step, texts });
  const room = parseAddress(places[0]);
  if (room) reveal(room);
  return true;
}

/** If the last thing that she did was to type a bad text, that is what she takes back. */
function takeBackRefusedText() {
  const latest = refused.places().at(-1);
  if (!outbox.isEmpty() || refused.get(latest)?.revision !== state.revision) return false;
  refused.clear(latest);
  refresh();
  emit("progress");
  return true;
}

export function takeBack(direction) {
  if ((direction === "undo" && takeBackRefusedText()) || takeBackShownStep(direction)) return;
  whenSaved(LABELS[direction], () => {
    if (!state[direction]) return notify(`There is nothing to ${direction}.`);
    const { step, label } = state[direction];
    outbox.add({ kind: direction, step, label: `${LABELS[direction]} “${label}”` });
  });
}

function showButtons() {
  const isSettled = outbox.isEmpty() && !typing.hasUnsentText();
  for (const [direction, label] of Object.entries(LABELS)) {
    const mayComeOfEdits = direction === "undo" || Boolean(outbox.pending().at(-1)?.step);
    const disabled = !state[direction] && (isSettled || !mayComeOfEdits);
    const title = state[direction] && isSettled ? `${label}: ${state[direction].label}` : label;
    Object.assign(byId(direction), { disabled, title });
  }
}

on("outbox", (edit) => {
  if (edit && !isShown(edit)) Object.assign(stacks, { undo: [], redo: [] });
  else if (edit && !edit.step) noteStep(edit);
  showButtons();
});
on("progress", showButtons);
