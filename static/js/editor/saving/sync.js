// Send the outbox, one request at a time, until the server has acknowledged every edit.
// Moving the window goes the same way, so replies can never overtake each other.

import { areaText } from "../../shared/addresses.js";
import { attempt, byId } from "../../shared/dom.js";
import { emit, on, state } from "../page.js";
import * as outbox from "./outbox.js";
import { post } from "./requests.js";

const RETRY_DELAYS = [150, 400, 1000, 2000, 3000];

/** What the board would like the next reply to hold. */
export const view = { window: state.window, overview: false };

/** Null while all is well; else { cause, isTransient, batch } of the latest request. */
export let failure = null;

let isRunning = false;
let isWanted = false;
let failures = 0;
let retryTimer = null;
let takeReply;

/** `taker` gets each reply and the edits that were sent for it. */
export function sendRepliesTo(taker) {
  takeReply = taker;
}

export function sync() {
  isWanted = true;
  if (isRunning || retryTimer) return;
  isRunning = true;
  queueMicrotask(() => run().finally(() => (isRunning = false)));
}

export function retryNow() {
  clearTimeout(retryTimer);
  retryTimer = null;
  sync();
}

export function discardFailedEdits() {
  outbox.remove(failure.batch);
  emit("outbox");
  retryNow();
}

async function run() {
  while (isWanted || !outbox.isEmpty()) {
    isWanted = false;
    // After a refusal, one edit at a time: then only the edit at fault is held back.
    const batch = await outbox.nextBatch(failure && !failure.isTransient ? 1 : undefined);
    const { reply, status, cause, retryAfter } = await send(batch);
    if (!reply) {
      const isTransient = status < 400 || status >= 500 || [408, 428, 429].includes(status);
      const delay = isTransient
        ? RETRY_DELAYS[Math.min(failures++, RETRY_DELAYS.length - 1)]
        : 10_000;
      failure = { cause, isTransient, batch };
      retryTimer = setTimeout(retryNow, Math.max(delay, retryAfter));
      emit("failure");
      emit("progress");
      return;
    }
    failure = null;
    failures = 0;
    takeReply(reply, batch);
  }
}

async function send(edits) {
  const json = JSON.stringify({
    ...outbox.origin,
    edits,
    window: areaText(view.window),
    overview: view.overview,
    layout: state.layout,
    shown: state.source,
  });
  // Emptied first, so that a proxy's cheerful 200 cannot pass for an acknowledgement.
  byId("state").textContent = "";
  // The reply to an edit that was withdrawn meanwhile would show a grid that is not to stay.
  const isCurrent = () => edits.every((edit) => outbox.pending().includes(edit));
  const result = await post(byId("outbox"), {
    json,
    isWanted: isCurrent,
    timeout: 15_000 + json.length / 20,
  });
  return { ...result, reply: result.ok && attempt(() => JSON.parse(byId("state").textContent)) };
}

on("outbox", sync);
// Offline, a server on this computer still answers, so only a request can tell.
for (const name of ["online", "offline"]) addEventListener(name, retryNow);

const catchUpWithOtherTabs = () => !document.hidden && state.address && retryNow();
document.addEventListener("visibilitychange", catchUpWithOtherTabs);
addEventListener("focus", catchUpWithOtherTabs);
