// @ts-check
// What a reply from /edits changes.

import { address, holds, sameRoom } from "../../shared/addresses.js";
import { say } from "../../shared/say.js";
import { inside } from "./cursor.js";
import { carryPlace, carryRoom, movesSince } from "./moves.js";
import { cue, notify } from "./notices.js";
import { outdatePanel, removeEdits } from "./outbox.js";
import { reportOutcomes } from "./outcomes.js";
import { changedRooms, clearRefused, isWord, moveRefused } from "./texts.js";
import { finishTyping } from "./typing.js";
import { tellOfLostWish } from "./wish.js";

const STILL_WRITING = 2500;

/**
 * `since` is the revision after which the reply lists every move.
 * @type {Change<[Saved, sent: readonly Edit[], since: number]>}
 */
export function takeReply(state, saved, sent, since) {
  const before = { ...state };
  const delivered = sent.filter(({ page, number }) => number <= saved.applied[page]);
  state.saved = saved;
  state.told = saved.revision;
  state.origin = { ...state.origin, source: saved.source };
  state.moves = [
    ...state.moves.filter(({ revision }) => revision <= since),
    ...(saved.moves ?? []),
  ];
  state.movesKnownFrom = Math.min(state.movesKnownFrom, since);
  removeEdits(state, delivered);

  followRooms(state, before, delivered);
  reportOutcomes(state, delivered, before.saved);
  tellOfChanges(state, before, delivered.at(-1));
  // One value must not resize the board, so only a change of many rooms brings a new length.
  if (saved.moved !== before.saved.moved || changedRooms(saved, before.saved).length > 1)
    if (delivered.some(({ label, area }) => label || area?.includes(":")))
      state.digits = saved.digits;
  if (saved.routes !== null) state.routes = { count: saved.routes, source: saved.source };
  if (saved.source !== before.saved.source) outdatePanel(state);
  const rooms = saved.rows * saved.columns;
  state.askAt = state.now + (rooms > 40_000 ? 400 : rooms > 1024 ? 150 : 30);
}

/**
 * The cursor, half-typed text and refused texts stay on their rooms.
 * @type {Change<[before: Shown, delivered: readonly Edit[]]>}
 */
function followRooms(state, before, delivered) {
  const { saved, typing, passed } = state;
  const moves = movesSince(state, before.saved.revision);
  // A refused text must not hide a value that has reached its room since.
  if (moves.length) moveRefused(state, (place) => carryPlace(place, moves));
  else if (saved.layout === before.saved.layout)
    clearRefused(state, changedRooms(saved, before.saved));

  // After her own insert the cursor stays put, on the new row, unless she has pointed at a room.
  const isPointed = passed && delivered.includes(passed);
  const carried = moves.filter(({ page }) => isPointed || page !== state.pageId);
  const [cursor, far] = [state.cursor, state.far].map((room) =>
    inside(state, carryRoom(room, carried) ?? room),
  );
  if (!sameRoom(cursor, state.cursor) || !sameRoom(far, state.far)) {
    const shift = cursor.column - state.cursor.column;
    const keepsTabs = state.tabs && carried.length && !carried.some((move) => move.transposes);
    state.tabs = keepsTabs && !shift ? state.tabs : null;
    [state.cursor, state.far] = [cursor, far];
    // Someone else's move scrolls the page only to keep a cursor that she is using in view.
    const wasInUse =
      state.focus === "grid" && holds(state.view?.visible ?? saved.window, before.cursor);
    if (delivered.length || wasInUse || state.composing) cue(state, { reveal: { room: cursor } });
  }

  if (!typing || isWord(typing.place)) return;
  if (carryPlace(typing.place, moves) === address(cursor))
    state.typing = { ...typing, place: address(cursor) };
  else {
    // Its room is gone. A notice quotes the text, and no more of it lands here.
    if (typing.isSent && typing.firstNumber)
      notify(
        state,
        say("The room where you were typing “{text}” is gone.", { text: typing.text }),
        {
          isUrgent: true,
        },
      );
    finishTyping(state);
    if (state.focus === "grid") state.focus = "hint";
  }
}

/**
 * However busy the others are, their news takes two notices: one that waits to be read, with the
 * latest few lines, and one that fades.
 * @type {Change}
 */
function tellNews(state) {
  const {
    typing,
    saved: { news = [] },
  } = state;
  for (const isUrgent of [true, false]) {
    const topic = isUrgent ? "urgent news" : "news";
    const unread = isUrgent && state.notices.find((each) => each.topic === topic)?.text.split("\n");
    const lines = news.filter((each) => each.isUrgent === isUrgent).map(({ text }) => text);
    if (lines.length)
      notify(state, [...(unread || []).slice(-2), ...lines].join("\n"), { topic, isUrgent });
  }
  if (!typing || !news.some(({ places }) => places.includes(typing.place))) return;
  // Words have no key that enters them, so hers give way unless she is still writing.
  const endsAt = isWord(typing.place) ? state.now + STILL_WRITING : undefined;
  state.typing = { ...typing, isReplaced: true, endsAt };
}

/** @type {Change<[before: Shown, last?: Edit]>} */
function tellOfChanges(state, before, last) {
  const { saved } = state;
  if (before.saved.address && saved.address !== before.saved.address) {
    const text = saved.address
      ? say(
          "This level was deleted, or is no longer shared with you. Your edits are now in your own copy, under Levels.",
        )
      : say(
          "This level was deleted, or is no longer shared with you. Your edits will go to your own copy, under Levels.",
        );
    notify(state, text, { topic: "copy", isUrgent: true });
  } else if (saved.isCopy && !before.saved.address)
    notify(
      state,
      say(
        "That level is someone else’s, so you are now editing your own copy. You can find it under Levels.",
      ),
      { topic: "copy" },
    );
  tellNews(state);
  if (before.proposal && !last && saved.revision !== before.saved.revision)
    notify(state, say("The level has changed, so the proposal no longer fits. Ask for a new one."));
  tellOfLostWish(state, last);
  if (!last) return;
  const typedIn = carryPlace(last.typedIn ?? "", movesSince(state, last.seen)) ?? "";
  if (!state.outbox.length && !state.refused.has(typedIn)) cue(state, { announceAnswer: typedIn });
  // On a level that scrolls, it may have happened out of view.
  const step = last.label && { undo: saved.redo, redo: saved.undo }[last.kind];
  if (
    step &&
    step.step === last.step &&
    state.view?.scrolls &&
    saved.revision !== before.saved.revision
  )
    notify(
      state,
      last.kind === "undo" ? say("You undid “{label}”.", step) : say("You redid “{label}”.", step),
      {
        topic: "taken back",
      },
    );
}
