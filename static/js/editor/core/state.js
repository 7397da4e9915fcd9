// @ts-check
// The state that a page starts with. types.d.ts says what each field means.
import { notify } from "./notices.js";
import { entriesFor } from "./outbox.js";
import { WORDS } from "./texts.js";

/** @type {(saved: Saved, pageId: string, remembered: Remembered) => State} */
export function firstState(saved, pageId, remembered) {
  const { marks, wish, missed, isPanelOpen = false } = remembered;
  const { source, routes } = saved;
  const start = { row: 0, column: 0 };
  /** @type {State} */
  const state = {
    now: 0,
    pageId,
    saved,
    moves: [],
    movesKnownFrom: saved.moved,
    isBehind: Boolean(missed),
    ...entriesFor(saved, pageId, remembered),
    lastNumber: 0,
    unkept: [],
    typing: null,
    composing: null,
    refused: new Map(marks?.marks),
    steps: { undo: [], redo: [] },
    size: {},
    waiting: [],
    isReplaying: false,
    passed: null,
    isSending: false,
    wantsReply: false,
    failure: null,
    cursor: start,
    far: start,
    tabs: null,
    focus: null,
    tool: "",
    strength: "5",
    fingerSelects: false,
    stroke: null,
    space: { width: 0, height: 0, isNarrow: false, isTouch: false },
    digits: saved.digits,
    view: null,
    isAnswerHidden: false,
    notices: [],
    panel: { isOpen: isPanelOpen, fold: "", overlay: "", shown: "", mostRooms: 0, rival: 0 },
    routes: routes === null ? null : { count: routes, source },
    answered: null,
    isAsking: false,
    askAt: 0,
    wish: {
      ...{ unique: true, grade: "", health: "", low: "", high: "" },
      ...(wish ?? { locks: [], route: { text: "", seen: 0 } }),
    },
    proposal: null,
    cues: {},
  };
  if (marks && marks.moved !== saved.moved)
    moveRefused(state, (place) => (WORDS.includes(place) ? place : null));
  return state;
}

/**
 * Put each refused text in its new place. One that has none becomes a notice.
 * @type {Change<[(place: Place) => Place | null]>}
 */
export function moveRefused(state, newPlace) {
  const kept = new Map();
  for (const [place, mark] of state.refused) {
    if (newPlace(place)) kept.set(newPlace(place), mark);
    else
      notify(state, `Before the rooms moved, ${place} was not saved: ${mark.reason}.`, {
        isUrgent: true,
      });
  }
  state.refused = kept;
}
