// @ts-check
// Undo and redo. The history is the server's, so they are awaited, but for a step that is still in
// the outbox: the page has shown that one, and can show what was there before.

import { parseAddress } from "../../shared/addresses.js";
import { say } from "../../shared/say.js";
import { cue, notify } from "./notices.js";
import { addEdit, pending, stepOf } from "./outbox.js";
import { carriedTexts, clearRefused, expectedText, pendingTexts } from "./texts.js";
import { hasUnsentText } from "./typing.js";
import { whenSaved } from "./waiting.js";

const LABELS = { undo: say("Undo"), redo: say("Redo") };
const NOTHING = { undo: say("There is nothing to undo."), redo: say("There is nothing to redo.") };

/** @type {(direction: Direction, step: string) => string} */
const labelFor = (direction, step) =>
  direction === "undo" ? say("Undo “{step}”", { step }) : say("Redo “{step}”", { step });

/**
 * It is false if there is no such step.
 * @type {Change<[Direction], boolean>}
 */
function takeBackShownStep(state, direction) {
  const top = state.steps[direction].at(-1);
  if (!top || top.isPartlyUnknown || !pending(state).map(stepOf).includes(top.step)) return false;
  state.steps = { ...state.steps, [direction]: state.steps[direction].slice(0, -1) };
  const [earlier, shown] = [carriedTexts(state, top.texts, top.seen), pendingTexts(state)];
  const now = Object.fromEntries(
    earlier.map(([place]) => [place, expectedText(state, place, shown) ?? ""]),
  );
  // The server keeps no step that changed nothing.
  if (earlier.every(([place, text]) => now[place] === text))
    return takeBackShownStep(state, direction);
  const opposite = direction === "undo" ? "redo" : "undo";
  const taken = { step: top.step, seen: state.saved.revision, texts: now };
  state.steps = { ...state.steps, [opposite]: [...state.steps[opposite], taken] };
  addEdit(state, { kind: direction, step: top.step, texts: Object.fromEntries(earlier) });
  const room = parseAddress(earlier[0][0]);
  if (room) cue(state, { reveal: { room } });
  return true;
}

/** @type {Change<[Direction]>} */
export function takeBack(state, direction) {
  const [place, mark] = [...state.refused].at(-1) ?? [];
  // If the last thing that she did was to type a bad text, that is what she takes back.
  const isBadText = !state.outbox.length && mark?.revision === state.saved.revision;
  if (direction === "undo" && place && isBadText) return clearRefused(state, [place]);
  if (takeBackShownStep(state, direction)) return;
  whenSaved(state, LABELS[direction], () => {
    const top = state.saved[direction];
    if (!top) return notify(state, NOTHING[direction]);
    addEdit(state, { kind: direction, step: top.step, label: labelFor(direction, top.label) });
  });
}

/** @type {Query<{ disabled: boolean, title: string }, [Direction]>} */
export function undoButton(state, direction) {
  const top = state.saved[direction];
  const isSettled = !state.outbox.length && !hasUnsentText(state);
  const mayComeOfEdits = direction === "undo" || Boolean(pending(state).at(-1)?.step);
  return {
    disabled: !top && (isSettled || !mayComeOfEdits),
    title: top && isSettled ? labelFor(direction, top.label) : LABELS[direction],
  };
}
