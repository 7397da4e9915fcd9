// @ts-check
// An edit that the page cannot show, such as an insert, is awaited. Keys that follow it were typed
// for the grid to come, so they wait for its reply. A click is aimed at the grid that she sees, so
// from there she works on at once, and the server carries those edits through the awaited one.

import { address } from "../../shared/addresses.js";
import { say, sayIn, sentences } from "../../shared/say.js";
import { cue, notify } from "./notices.js";
import { addEdit, pending, stepOf } from "./outbox.js";
import { isShown, savedText } from "./texts.js";
import { finishIfLeft, finishTyping } from "./typing.js";
import { wishSeen } from "./wish.js";

/** @type {Query<Edit | undefined>} */
export const awaitedEdit = (state) => pending(state).find((edit) => !isShown(edit));

/** @type {Query<boolean>} */
export const isAllSaved = (state) =>
  !state.outbox.length && !state.isBehind && wishSeen(state) >= state.movesKnownFrom;

/** @type {Query<boolean>} */
export function isHolding(state) {
  const awaited = awaitedEdit(state);
  return (
    !state.isReplaying && (state.waiting.length > 0 || (awaited ?? state.passed) !== state.passed)
  );
}

/** @type {Query<boolean, [Waiting["needs"]]>} */
function has(state, needs) {
  if (needs === "room") return savedText(state, address(state.cursor)) !== undefined;
  if (needs === "reply" && (state.wantsReply || state.isSending || state.failure)) return false;
  return !needs || isAllSaved(state);
}

/**
 * Act now, or after what is waiting. With the server away, a command is declined instead.
 * @type {Change<[Waiting]>}
 */
export function inOrder(state, action) {
  if (action.kind !== "command" && givesWay(state)) withdraw(state);
  const awaited = action.kind === "click" && !state.waiting.length && awaitedEdit(state);
  if (awaited && awaited.kind !== "replace") state.passed = awaited;
  if (!isHolding(state)) action.act(state);
  else if (action.kind === "command" && state.failure) decline(state, [action]);
  else state.waiting = [...state.waiting, action];
}

/**
 * For an action that is being taken, and turns out to need something of the server.
 * @type {Change<[Waiting]>}
 */
export function waitFor(state, action) {
  if (has(state, action.needs)) action.act(state);
  else if (state.failure) decline(state, [action]);
  else {
    state.waiting = [action, ...state.waiting];
    state.wantsReply ||= action.needs === "room";
  }
}

/**
 * For a command that needs the server, with every edit on it.
 * @type {Change<[name: string, act: Change]>}
 */
export function whenSaved(state, name, act) {
  inOrder(state, {
    name,
    kind: "command",
    act() {
      finishTyping(state);
      if (state.failure) decline(state, [{ name }]);
      else waitFor(state, { name, act, kind: "command", needs: "saved" });
    },
  });
}

/**
 * For a command that hands the level on. Another window may have changed it.
 * @type {Change<[name: string, act: Change]>}
 */
export function whenCurrent(state, name, act) {
  whenSaved(state, name, () => {
    const { revision, address } = state.saved;
    if (!address) return act(state);
    const actOnLatest = () => {
      if (state.saved.revision !== revision)
        notify(state, say("This level has just been changed elsewhere."));
      act(state);
    };
    state.wantsReply = true;
    waitFor(state, { name, act: actOnLatest, kind: "command", needs: "reply" });
  });
}

/**
 * Make an edit that the page cannot show.
 * @type {Change<[label: string, EditFields]>}
 */
export function ask(state, label, edit) {
  const seen = state.saved.revision;
  whenSaved(state, label, () => {
    addEdit(state, { seen, label, ...edit });
    if (state.focus !== "grid") cue(state, { showBoard: true });
  });
}

/**
 * Take what waits, as far as the next awaited edit.
 * @type {Change}
 */
export function replay(state) {
  state.isReplaying = true;
  while (state.waiting.length && !awaitedEdit(state) && has(state, state.waiting[0].needs)) {
    const [next, ...rest] = state.waiting;
    state.waiting = rest;
    next.act(state);
    if (!rest.length) finishIfLeft(state);
  }
  state.isReplaying = false;
}

/**
 * `taken` have been taken off the list already.
 * @type {Change<[cause: string, ...taken: Waiting[]]>}
 */
export function dropWaiting(state, cause, ...taken) {
  const dropped = [...taken, ...state.waiting];
  if (!dropped.length) return;
  state.waiting = [];
  notify(state, sentences(cause, skipped(dropped)), { isUrgent: true });
  // Without the focus, the rest of what she is typing cannot land in a room that she did not mean.
  if (state.focus === "grid" && dropped.some(({ kind }) => kind !== "command"))
    state.focus = "hint";
}

/**
 * Commands are often repeats of one that seemed not to work. Those that keys rely on are kept.
 * @type {Change}
 */
export function declineLastCommands(state) {
  const kept = state.waiting.findLastIndex(({ kind }) => kind !== "command") + 1;
  if (kept < state.waiting.length) decline(state, state.waiting.slice(kept));
  state.waiting = state.waiting.slice(0, kept);
}

/** @type {Change<[readonly Partial<Waiting>[]]>} */
function decline(state, actions) {
  notify(state, sentences(state.failure?.cause, skipped(actions)), { topic: "declined" });
}

/**
 * An edit that others follow has to stay, as an undo would take back one of those.
 * @type {Query<Edit | undefined>}
 */
function withdrawable(state) {
  const last = pending(state).at(-1);
  return last?.page === state.pageId && !isShown(last) && !state.typing ? last : undefined;
}

/**
 * A reply that is merely slow is worth the wait.
 * @type {Query<boolean>}
 */
export const canWithdraw = (state) =>
  Boolean(state.failure && (state.waiting.length || withdrawable(state)));

/**
 * With the server away, an awaited edit gives way to her work, unless keys already rely on it.
 * @type {Query<boolean>}
 */
export const givesWay = (state) => isHolding(state) && canWithdraw(state) && !state.waiting.length;

/**
 * The edit may have arrived, with only its reply lost. So its number goes to an edit that does
 * nothing, and the next one takes it back if it was applied.
 * @type {Change<[], boolean>}
 */
export function withdraw(state) {
  if (!canWithdraw(state)) return false;
  const edit = withdrawable(state);
  if (edit) {
    const { page, number, seen, label = "" } = edit;
    state.outbox = state.outbox.map((entry) =>
      entry.edit === edit
        ? { ...entry, size: 0, edit: { kind: "cancel", page, number, seen } }
        : entry,
    );
    const kind = edit.kind === "undo" ? "redo" : "undo";
    addEdit(state, { kind, step: stepOf(edit), texts: {} });
    notify(state, sentences(state.failure?.cause, say("“{label}” was cancelled.", { label })), {
      actions: edit.step ? [] : [[say("Try again"), () => ask(state, label, edit)]],
    });
  }
  dropWaiting(state, say("You cancelled the wait."));
  return true;
}

/**
 * Characters that were typed in a row read as one word: "Down, -49, Tab".
 * @type {(actions: readonly Partial<Waiting>[]) => string}
 */
export function listed(actions) {
  const comma = sayIn("between the parts of a list", ", ");
  return actions
    .filter(({ name }) => name)
    .map(({ name, isText }, at, all) => (!at || (isText && all[at - 1].isText) ? "" : comma) + name)
    .join("");
}

/** @type {typeof listed} */
export const skipped = (actions) =>
  say("The editor had to skip this: {actions}.", { actions: listed(actions) });
