// Show what a reply says about the edits that it acknowledges.
import { announce, byId } from "../../shared/dom.js";
import * as typing from "../grid/typing.js";
import { state } from "../page.js";
import { importText } from "../panels/importing.js";
import { notify } from "../panels/notices.js";
import { expectedText } from "./expected.js";
import * as outbox from "./outbox.js";
import * as refused from "./refused.js";

function describe({ kind, area, text = "", field, typedIn }) {
  const quoted = `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;
  if (kind === "fill") return `${quoted} in ${area} was not saved`;
  if (kind === "describe") return `The ${field} ${quoted} was not saved`;
  if (kind === "paste") return `${quoted} was not pasted into ${area}`;
  if (kind === "cancel") return `${typedIn} was not put back`;
  if (kind === "undo" || kind === "redo") return `Nothing was ${kind}ne`;
  return `The ${{ resize: "new size", replace: "new level" }[kind] ?? "change"} was not applied`;
}

function offerPasteAgain(edit, { refused: cause, grown, overflow, choices }) {
  const again = (changes) => () => outbox.add({ ...edit, ...changes });
  const actions = {};
  if (grown) actions[`Grow the grid to ${grown.join(" × ")}`] = again({ overflow: "grow" });
  if (overflow) actions["Paste what fits"] = again({ overflow: "clip" });
  for (const [reading, description] of choices ?? []) actions[description] = again({ reading });
  notify(`Not pasted into ${edit.area} yet: ${cause}.`, { actions });
}

function report(edit, outcome, isOvertaken) {
  if (!outcome.refused) return notify(outcome.notices.join(" "));
  if (edit.isLost)
    return notify("A large paste or import was cut off by a reload. Please do it again.", {
      isUrgent: true,
    });
  if (outcome.option === "level") return importText(edit.text);
  if (outcome.overflow || outcome.choices) return offerPasteAgain(edit, outcome);
  const isBadText = edit.typedIn && edit.typedIn === (edit.area ?? edit.field) && !outcome.conflict;
  if (!isBadText) return notify(`${describe(edit)}. ${outcome.refused}.`, { isUrgent: true });
  if (!isOvertaken) refused.set(edit.typedIn, edit.text, outcome.refused);
}

export function announceAnswer({ typedIn }) {
  if (refused.get(typedIn)) return;
  const text = expectedText(typedIn);
  const room = text === undefined ? "" : `${typedIn} is ${text === "#" ? "a wall" : text}. `;
  const health = byId("min-health").textContent;
  const verdict = byId("verdict").querySelector(':not([data-count=""])')?.textContent ?? "";
  announce(`${room}${Number(health) ? `Minimum health ${health}. ` : ""}${verdict}`);
}

let dismissTakenBack;

/** On a level that scrolls, it may have happened out of view. */
export function tellWhatWasTakenBack(edit) {
  dismissTakenBack?.();
  const step = { undo: state.redo, redo: state.undo }[edit?.kind];
  dismissTakenBack = step
    ? notify(`${edit.kind === "undo" ? "Undone" : "Redone"}: ${step.label}.`)
    : null;
}

export function reportOutcomes(delivered) {
  delivered.forEach((edit, index) => {
    const outcome = state.outcomes.find(
      ({ page, number }) => page === edit.page && number === edit.number,
    );
    if (!outcome) return;
    const later = [...delivered.slice(index + 1), ...outbox.pending()];
    const isRetyped = typing.current?.place === edit.typedIn && typing.hasUnsentText();
    report(edit, outcome, isRetyped || later.some(({ typedIn }) => typedIn === edit.typedIn));
  });
}
