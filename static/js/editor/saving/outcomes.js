// Show what a reply says about the edits that it acknowledges.
import { announce, byId } from "../../shared/dom.js";
import * as typing from "../grid/typing.js";
import { state } from "../page.js";
import { isAnswerHidden } from "../panels/hiding.js";
import { importText } from "../panels/importing.js";
import { notify } from "../panels/notices.js";
import { ask, whenSaved } from "./barrier.js";
import { expectedText, isShown, textsOf } from "./expected.js";
import * as outbox from "./outbox.js";
import * as refused from "./refused.js";

/** With its text, so that nothing typed is lost. */
function nameOf({ label, text, area, field, cuts }) {
  if (cuts) return `Cutting ${area}`;
  if (text === undefined) return label ?? "A change";
  const quoted = `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;
  return `${label ? `${label} ` : ""}${quoted} in ${area ?? `the ${field ?? "room"}`}`;
}

function offerPasteAgain(edit, { refused: cause, grown, overflow, choices }) {
  const again = (changes) => () => ask("Paste", { ...edit, ...changes });
  const actions = {};
  if (grown) actions[`Grow the grid to ${grown.join(" × ")}`] = again({ overflow: "grow" });
  if (overflow) actions["Paste what fits"] = again({ overflow: "clip" });
  for (const [reading, description] of choices ?? [])
    actions[description[0].toUpperCase() + description.slice(1)] = again({ reading });
  notify(`Not pasted into ${edit.area} yet: ${cause}.`, { actions, topic: "paste" });
}

/** A paste that assumed something can be taken back, and read in the other way. */
function tellNotices(edit, { notices, choices = [] }) {
  const { revision } = state;
  const instead = (reading) => () =>
    whenSaved("Paste", () => {
      if (state.revision !== revision) return notify("The level has changed since that paste.");
      if (state.undo?.step === outbox.stepOf(edit))
        outbox.add({ kind: "undo", step: state.undo.step, label: "Undo the paste" });
      ask("Paste", { ...edit, reading });
    });
  const actions = choices.map(([reading, description]) => [`No, ${description}`, instead(reading)]);
  notify(notices.join(" "), { actions: Object.fromEntries(actions) });
}

/** True if the outcome has been dealt with; otherwise it is a plain refusal. */
function handle(edit, outcome, later) {
  const isTyped = edit.typedIn && edit.typedIn === (edit.area ?? edit.field);
  if (!outcome.refused) tellNotices(edit, outcome);
  else if (edit.isLost)
    notify("A large paste or import was cut off by a reload. Please do it again.", {
      isUrgent: true,
    });
  else if (outcome.conflict) return false;
  else if (outcome.option === "level") importText(edit.text, edit.reading);
  else if (outcome.overflow || outcome.choices) offerPasteAgain(edit, outcome);
  else if (isTyped) markUnlessOvertaken(edit, outcome.refused, later);
  // An undo that the page has shown is refused only if its step never changed the level.
  else return Boolean(edit.texts);
  return true;
}

function markUnlessOvertaken({ typedIn, text }, reason, later) {
  const isRetyped = typing.current?.place === typedIn && typing.hasUnsentText();
  if (!isRetyped && !later.flatMap(textsOf).some(([place]) => place === typedIn))
    refused.set(typedIn, text, reason);
}

export function reportOutcomes(delivered, before) {
  const namesByCause = new Map();
  delivered.forEach((edit, index) => {
    const outcome = outbox.outcomeOf(edit);
    if (!outcome && !isShown(edit) && outbox.isOwn(edit) && before.revision === state.revision)
      notify(`${edit.label} changed nothing.`);
    if (!outcome || handle(edit, outcome, [...delivered.slice(index + 1), ...outbox.pending()]))
      return;
    namesByCause.set(outcome.refused, [...(namesByCause.get(outcome.refused) ?? []), nameOf(edit)]);
  });
  for (const [cause, names] of namesByCause) {
    const verb = names.length > 1 ? "were" : "was";
    notify(`${names.join(", ")} ${verb} not saved. ${cause}.`, { isUrgent: true });
  }
}

export function announceAnswer({ typedIn }) {
  if (refused.get(typedIn)) return;
  const text = expectedText(typedIn);
  const room = text === undefined ? "" : `${typedIn} is ${text === "#" ? "a wall" : text}. `;
  const health = isAnswerHidden() ? "" : byId("min-health").textContent;
  const verdict = byId("verdict").querySelector(':not([data-count=""])')?.textContent ?? "";
  const verdicts = [verdict, byId("grade").textContent.trim()].filter(Boolean).join(". ");
  announce(`${room}${Number(health) ? `Minimum health ${health}. ` : ""}${verdicts}`);
}

/** On a level that scrolls, it may have happened out of view. */
export function tellWhatWasTakenBack(edit) {
  const step = edit?.label && { undo: state.redo, redo: state.undo }[edit.kind];
  const done = edit?.kind === "undo" ? "Undone" : "Redone";
  if (step) notify(`${done}: ${step.label}.`, { topic: "taken back" });
}
