// @ts-check
// Send the outbox, one request at a time, until the server has acknowledged every edit. Moving the
// window goes the same way, so replies never overtake each other.

import { areaText } from "../../shared/addresses.js";
import { say, sentences } from "../../shared/say.js";
import { wantedWindow } from "./layout.js";
import { dismiss, notify } from "./notices.js";
import { pending, removeEdits } from "./outbox.js";
import { takeReply } from "./reply.js";
import { isShown } from "./texts.js";
import { hasUnsentText } from "./typing.js";
import { declineLastCommands, isAllSaved } from "./waiting.js";
import { wishSeen } from "./wish.js";

const RETRY_DELAYS = [150, 400, 1000, 2000, 3000];
const MOST_EDITS = 100;
const MOST_BYTES = 200_000;

/** @type {Query<boolean>} */
export const wantsToSend = (state) =>
  !state.isSending && (state.wantsReply || !isAllSaved(state) || Boolean(state.failure));

/** @type {Query<"saved" | "saving" | "failed">} */
export function saveStatus(state) {
  const isUnsaved =
    state.outbox.length || hasUnsentText(state) || state.waiting.length || state.isBehind;
  return !isUnsaved ? "saved" : state.failure ? "failed" : "saving";
}

/** @type {Query<boolean>} */
export const survivesReload = ({ outbox, unkept, waiting }) =>
  !waiting.length && !outbox.some(({ key }) => unkept.includes(key));

/**
 * The oldest entries, as many as make one modest request. An awaited edit goes alone, so that its
 * reply shows what it did. After a refusal so does each edit, so that only one is held back.
 * @type {Query<Entry[]>}
 */
function nextBatch({ outbox, failure }) {
  const batch = outbox.slice(0, 1);
  if (failure?.isTransient === false || batch.some(({ edit }) => !isShown(edit))) return batch;
  let size = batch[0]?.size;
  for (const entry of outbox.slice(1, MOST_EDITS)) {
    size += entry.size;
    if (size > MOST_BYTES || !isShown(entry.edit)) break;
    batch.push(entry);
  }
  return batch;
}

/**
 * It asks for the moves since the oldest revision that anything in the page refers to.
 * @type {Query<number>}
 */
function movesWantedSince(state) {
  const oldest = pending(state).reduce((least, { seen }) => Math.min(least, seen), wishSeen(state));
  return oldest < state.movesKnownFrom ? oldest : state.saved.revision;
}

/** @type {(editor: Editor, outside: Outside) => Promise<void>} */
export async function send({ state, act }, outside) {
  for (const { key, edit } of nextBatch(state).filter(({ isPart }) => isPart)) {
    // If its text never reached the disk, the server refuses what is left, so she is told.
    const whole = (await outside.loadEdit(key)) ?? { ...edit, isLost: true };
    act((state) => {
      state.outbox = state.outbox.map((entry) =>
        entry.key === key ? { ...entry, edit: whole, isPart: false } : entry,
      );
    });
  }
  const edits = nextBatch(state).map(({ edit }) => edit);
  const { saved } = state;
  const since = movesWantedSince(state);
  const message = {
    ...state.origin,
    edits,
    since,
    page: state.pageId,
    told: state.told,
    window: areaText(wantedWindow(state)),
    overview: Boolean(state.view?.scrolls),
    layout: saved.layout,
    shown: saved.source,
  };
  // The reply to an edit that was withdrawn meanwhile would show a grid that is not to stay.
  const isWanted = () => edits.every((edit) => pending(state).includes(edit));
  const result = await outside.sendEdits(message, isWanted);
  act((state) => {
    state.isSending = false;
    if (!result.reply) return fail(state, result, edits);
    state.failure = null;
    state.isBehind = false;
    takeReply(state, result.reply, edits, since);
  });
}

/** @type {Change<[Result<Saved>, batch: Edit[]]>} */
function fail(state, { status, cause, retryAfter }, batch) {
  const isTransient = status < 400 || status >= 500 || [408, 428, 429].includes(status);
  const count = state.failure?.count ?? 0;
  const delay = isTransient ? (RETRY_DELAYS[count] ?? RETRY_DELAYS.at(-1)) : 10_000;
  const retryAt = state.now + Math.max(delay, retryAfter);
  state.failure = { cause, isTransient, batch, count: count + 1, retryAt };
  declineLastCommands(state);
}

/** @type {Change} */
export function retryNow(state) {
  state.failure &&= { ...state.failure, retryAt: 0 };
  state.wantsReply = true;
}

/**
 * A poll has found this revision. It is false if the page has it, or it may be of her own edits.
 * @type {Change<[revision: number], boolean>}
 */
export function hearOf(state, revision) {
  const isNews = revision > state.saved.revision && !state.isSending;
  state.wantsReply ||= isNews;
  return isNews && !state.outbox.length;
}

/**
 * Something other than an edit has made this page's draft.
 * @type {Change<[source: string]>}
 */
export function adoptDraft(state, source) {
  state.origin = { ...state.origin, source };
  state.wantsReply = true;
}

/** @type {Change} */
function discardRefused(state) {
  removeEdits(state, state.failure?.batch ?? []);
  retryNow(state);
}

/**
 * Keep the notice about a failure true.
 * @type {Change}
 */
export function explainFailure(state) {
  const { failure, outbox, notices } = state;
  if (!failure) {
    if (notices.some(({ topic }) => topic === "trouble")) dismiss(state, "trouble", "declined");
    return;
  }
  const kept = survivesReload(state)
    ? say("Your edits are kept in this browser, and will be sent again.")
    : say("Your edits are kept while this tab is open, and will be sent again.");
  const text = sentences(failure.cause, outbox.length > 0 && kept);
  /** @type {[string, Change][]} */
  const actions = [[say("Try now"), retryNow]];
  if (!failure.isTransient && failure.batch.length)
    actions.push([say("Discard what was refused"), discardRefused]);
  notify(state, text, { topic: "trouble", isUrgent: true, stays: true, actions });
}
