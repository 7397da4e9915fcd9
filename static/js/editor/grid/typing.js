// Text being typed in one place (a room, or a field of the level's words). A pause sends it early;
// everything sent until the place is left makes one undo step.

import { emit, state, WORDS } from "../page.js";
import * as outbox from "../saving/outbox.js";

const PAUSE = 350;
const JUST_A_SIGN = /^\s*[-+−－]\s*$/;

/** Null, or { place, text, ... }. With `usesCaret`, arrow keys move in the text, not the grid. */
export let current = null;
let timer;

export function begin(place, textBefore) {
  // `seen` is taken now: if another tab moves the rooms meanwhile, this text must not follow.
  current = { place, textBefore, text: textBefore, seen: state.revision, isSent: true };
}

export function change(text, isComposing = false) {
  Object.assign(current, { text, isSent: false, isComposing });
  clearTimeout(timer);
  if (!isComposing && !JUST_A_SIGN.test(text)) timer = setTimeout(flush, PAUSE);
  emit("progress");
}

export const hasUnsentText = () => Boolean(current && !current.isSent);

export function flush() {
  if (!hasUnsentText()) return;
  const { place, text } = current;
  current.isSent = true;
  send(
    WORDS.includes(place)
      ? { kind: "describe", field: place, text }
      : { kind: "fill", area: place, text },
  );
}

export function finish() {
  flush();
  end();
}

/** The server knows what was there before; `text` only lets the page show it meanwhile. */
export function cancel() {
  if (current?.firstNumber) send({ kind: "cancel", text: current.textBefore });
  end();
}

/** Send the text to a whole area instead, still as one undo step. */
export function spreadOver(area) {
  current.isSent = true;
  send({ kind: "fill", area, text: current.text });
  end();
}

function send(fields) {
  const { place, seen, firstNumber } = current;
  const { number } = outbox.add({ ...fields, seen, typedIn: place, joins: firstNumber });
  current.firstNumber ??= number;
}

function end() {
  if (!current) return;
  clearTimeout(timer);
  current = null;
  emit("typed");
  emit("progress");
}

addEventListener("pagehide", flush);
document.addEventListener("visibilitychange", flush);
