// @ts-check
// Tell her what a reply says about the edits that it acknowledges.
import { fullStop, say, sayCount, sentences } from "../../shared/say.js";
import { carryPlace, movesSince } from "./moves.js";
import { cue, notify } from "./notices.js";
import { addEdit, pending, stepOf } from "./outbox.js";
import { clearRefused, isShown, placeName, textsOf } from "./texts.js";
import { hasUnsentText } from "./typing.js";
import { ask, dropWaiting, whenSaved } from "./waiting.js";

export const PASTE = say("Paste");

/**
 * It has the edit's text, so that nothing typed is lost.
 * @type {(edit: Edit) => string}
 */
function nameOf({ label, text, area, field, typedIn = "", cuts }) {
  if (cuts) return say("Cut {area}", { area });
  if (text === undefined) return label ?? say("Your last change");
  const entry = say("“{text}” in {place}", {
    text: text.length > 60 ? `${text.slice(0, 60)}…` : text,
    place: placeName(area ?? field ?? typedIn),
  });
  return label ? say("{label} ({entry})", { label, entry }) : entry;
}

/** @type {Change<[Edit, Outcome]>} */
function offerPasteAgain(state, edit, { refused = "", grown, overflow, choices = [] }) {
  /** @type {[string, object][]} */
  const ways = choices.map(([reading, label]) => [label, { reading }]);
  if (overflow) ways.unshift([say("Paste what fits"), { overflow: "clip" }]);
  if (grown) {
    const [rows, columns] = grown.map(String);
    ways.unshift([
      say("Grow the grid to {rows} × {columns}", { rows, columns }),
      { overflow: "grow" },
    ]);
  }
  const text = say("Nothing has been pasted into {area} yet.", { area: edit.area });
  notify(state, sentences(text, fullStop(refused)), {
    topic: "paste",
    actions: ways.map(([label, way]) => [label, () => ask(state, PASTE, { ...edit, ...way })]),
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
    whenSaved(state, PASTE, () => {
      const { undo } = state.saved;
      if (state.saved.revision !== revision)
        return notify(state, say("The level has changed since that paste."));
      if (undo?.step === stepOf(edit))
        addEdit(state, { kind: "undo", step: undo.step, label: say("Undo the paste") });
      ask(state, PASTE, { ...edit, reading });
    });
  notify(state, sentences(...notices), {
    actions: choices.map(([reading, label]) => [label, instead(reading)]),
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
    notify(state, say("A large paste or import was cut off by a reload. Please do it again."), {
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
        notify(state, say("“{label}” changed nothing.", { label: edit.label }));
      continue;
    }
    const { refused } = outcome;
    if (!handle(state, edit, outcome, [...delivered.slice(index + 1), ...pending(state)]))
      namesByCause.set(refused, [...(namesByCause.get(refused) ?? []), nameOf(edit)]);
    if (refused && !isShown(edit) && edit !== state.passed)
      dropWaiting(state, say("The previous change was not made."));
  }
  for (const [cause, changes] of namesByCause) {
    const text = sayCount(
      "This change was not saved: {changes}.",
      "{count} changes were not saved: {changes}.",
      changes.length,
      { changes },
    );
    notify(state, sentences(text, fullStop(cause)), { isUrgent: true });
  }
}
