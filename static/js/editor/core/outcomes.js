// @ts-check
// Tell her what a reply says about the edits that it acknowledges.
import { carryPlace, movesSince } from "./moves.js";
import { cue, notify } from "./notices.js";
import { addEdit, pending, stepOf } from "./outbox.js";
import { clearRefused, isShown, textsOf } from "./texts.js";
import { hasUnsentText } from "./typing.js";
import { ask, dropWaiting, whenSaved } from "./waiting.js";

/**
 * It has the edit's text, so that nothing typed is lost.
 * @type {(edit: Edit) => string}
 */
function nameOf({ label, text, area, field, cuts }) {
  if (cuts) return `Cutting ${area}`;
  if (text === undefined) return label ?? "A change";
  const quoted = `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;
  return `${label ? `${label} ` : ""}${quoted} in ${area ?? `the ${field ?? "room"}`}`;
}

/** @type {Change<[Edit, Outcome]>} */
function offerPasteAgain(state, edit, { refused, grown, overflow, choices = [] }) {
  /** @type {[string, object][]} */
  const ways = choices.map(([reading, words]) => [
    words[0].toUpperCase() + words.slice(1),
    { reading },
  ]);
  if (overflow) ways.unshift(["Paste what fits", { overflow: "clip" }]);
  if (grown) ways.unshift([`Grow the grid to ${grown.join(" × ")}`, { overflow: "grow" }]);
  notify(state, `Not pasted into ${edit.area} yet: ${refused}.`, {
    topic: "paste",
    actions: ways.map(([label, way]) => [label, () => ask(state, "Paste", { ...edit, ...way })]),
  });
}

/**
 * A paste that assumed something can be taken back, and read in the other way.
 * @type {Change<[Edit, Outcome]>}
 */
function tellNotices(state, edit, { notices = [], choices = [] }) {
  const { revision } = state.saved;
  /** @type {(reading: string) => Change} */
  const instead = (reading) => () =>
    whenSaved(state, "Paste", () => {
      const { undo } = state.saved;
      if (state.saved.revision !== revision)
        return notify(state, "The level has changed since that paste.");
      if (undo?.step === stepOf(edit))
        addEdit(state, { kind: "undo", step: undo.step, label: "Undo the paste" });
      ask(state, "Paste", { ...edit, reading });
    });
  notify(state, notices.join(" "), {
    actions: choices.map(([reading, words]) => [`No, ${words}`, instead(reading)]),
  });
}

/**
 * The text stays in its place, unless she has put another there since.
 * @type {Change<[Edit, Place, reason: string, later: Edit[]]>}
 */
function markRefused(state, { text = "" }, place, reason, later) {
  const isRetyped = state.typing?.place === place && hasUnsentText(state);
  if (isRetyped || later.some((edit) => new Map(textsOf(state, edit)).has(place))) return;
  clearRefused(state, [place]);
  const mark = { text, reason, revision: state.saved.revision };
  state.refused = new Map(state.refused).set(place, mark);
}

/**
 * It is false for a plain refusal, which is left to the caller.
 * @type {Change<[Edit, Outcome, later: Edit[]], boolean>}
 */
function handle(state, edit, outcome, later) {
  const { typedIn, text = "", reading } = edit;
  const isTyped = typedIn && typedIn === (edit.area ?? edit.field);
  const place = isTyped && carryPlace(typedIn, movesSince(state, edit.seen));
  if (!outcome.refused) tellNotices(state, edit, outcome);
  else if (edit.isLost)
    notify(state, "A large paste or import was cut off by a reload. Please do it again.", {
      isUrgent: true,
    });
  else if (outcome.conflict) return false;
  else if (outcome.option === "level") cue(state, { importText: { text, reading } });
  else if (outcome.overflow || outcome.choices) offerPasteAgain(state, edit, outcome);
  else if (place) markRefused(state, edit, place, outcome.refused, later);
  // An undo that the page has shown is refused only if its step never changed the level.
  else return Boolean(edit.texts);
  return true;
}

/** @type {Change<[delivered: readonly Edit[], before: Saved]>} */
export function reportOutcomes(state, delivered, before) {
  const { outcomes, revision } = state.saved;
  const namesByCause = new Map();
  for (const [index, edit] of delivered.entries()) {
    const outcome = outcomes.find(
      ({ page, number }) => page === edit.page && number === edit.number,
    );
    if (!outcome) {
      if (!isShown(edit) && edit.page === state.pageId && before.revision === revision)
        notify(state, `${edit.label} changed nothing.`);
      continue;
    }
    const { refused } = outcome;
    if (!handle(state, edit, outcome, [...delivered.slice(index + 1), ...pending(state)]))
      namesByCause.set(refused, [...(namesByCause.get(refused) ?? []), nameOf(edit)]);
    if (refused && !isShown(edit) && edit !== state.passed)
      dropWaiting(state, "The change before was not made.");
  }
  for (const [cause, names] of namesByCause) {
    const verb = names.length > 1 ? "were" : "was";
    notify(state, `${names.join(", ")} ${verb} not saved. ${cause}.`, { isUrgent: true });
  }
}
