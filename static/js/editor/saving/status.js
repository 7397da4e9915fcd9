// Tell the truth in #save-state, and let others wait until everything is saved.

import { byId } from "../../shared/dom.js";
import * as typing from "../grid/typing.js";
import { on, state } from "../page.js";
import { notify } from "../panels/notices.js";
import * as outbox from "./outbox.js";
import * as refused from "./refused.js";
import { missed } from "./reloading.js";
import { discardFailedEdits, failure, retryNow } from "./sync.js";

const label = byId("save-state");
const untouchedText = label.firstElementChild.textContent;
const waiting = [];
let trouble = null;

/** Resolves to true once the server has every edit, or to false, with a notice, if that fails. */
export async function whenSaved() {
  typing.finish();
  if (outbox.isEmpty() && !missed) return true;
  retryNow();
  const saved = await new Promise((resolve) => waiting.push(resolve));
  if (!saved) notify("That has to wait until your edits are saved.");
  return saved;
}

export function releaseWaiting(isSaved) {
  for (const resolve of waiting.splice(0)) resolve(isSaved);
}

function show() {
  const isUnsaved = !outbox.isEmpty() || typing.hasUnsentText() || missed;
  const status = !isUnsaved ? "saved" : failure ? "failed" : "saving";
  const places = refused.places();
  const except = places.length
    ? `, except ${places.length > 2 ? `${places.length} rooms` : places.join(" and ")}`
    : "";
  const saved = state.address ? `Saved${except}` : untouchedText;
  const text = { saved, saving: "Saving…", failed: "Not saved" }[status];
  if (label.dataset.state !== status) label.dataset.state = status;
  if (label.textContent !== text) label.textContent = text;
  for (const id of ["answer", "layers"]) byId(id).classList.toggle("behind", status === "failed");
}

function explainFailure() {
  const where = outbox.survivesReload() ? "in this browser" : "while this tab is open";
  const edits = outbox.isEmpty() ? "" : ` Your edits are kept ${where}, and will be sent again.`;
  const text = failure ? failure.cause + edits : "";
  if (text === (trouble?.text ?? "")) return;
  trouble?.dismiss();
  trouble = null;
  if (!failure) return;
  const actions = { "Try now": retryNow };
  if (!failure.isTransient && failure.batch.length)
    actions["Discard what was refused"] = discardFailedEdits;
  trouble = { text, dismiss: notify(text, { isUrgent: true, actions, stays: true }) };
}

on("outbox", show);
on("progress", () => {
  show();
  explainFailure();
});
on("failure", () => releaseWaiting(false));

addEventListener("beforeunload", (event) => {
  typing.flush();
  if (!outbox.survivesReload()) event.preventDefault();
});
