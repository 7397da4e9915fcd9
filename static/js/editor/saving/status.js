// Tell the truth in #save-state, and warn before unsaved work is left behind.

import { byId } from "../../shared/dom.js";
import * as typing from "../grid/typing.js";
import { on, state } from "../page.js";
import { dismissTopic, notify } from "../panels/notices.js";
import { holdsTurns } from "./barrier.js";
import * as outbox from "./outbox.js";
import * as refused from "./refused.js";
import { missed } from "./reloading.js";
import { discardFailedEdits, failure, retryNow } from "./sync.js";

const label = byId("save-state");
const untouchedText = label.firstElementChild.textContent;
let trouble = "";

function show() {
  const isUnsaved = !outbox.isEmpty() || typing.hasUnsentText() || holdsTurns() || missed;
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
  const where =
    outbox.survivesReload() && !holdsTurns() ? "in this browser" : "while this tab is open";
  const edits = outbox.isEmpty() ? "" : ` Your edits are kept ${where}, and will be sent again.`;
  const text = failure ? failure.cause + edits : "";
  if (text === trouble) return;
  trouble = text;
  if (!failure) return dismissTopic("trouble", "declined");
  const actions = { "Try now": retryNow };
  if (!failure.isTransient && failure.batch.length)
    actions["Discard what was refused"] = discardFailedEdits;
  notify(text, { topic: "trouble", isUrgent: true, actions, stays: true });
}

on("outbox", show);
on("progress", () => {
  show();
  explainFailure();
});

addEventListener("beforeunload", (event) => {
  typing.flush();
  const isStuck = failure && !outbox.isEmpty();
  if (isStuck || holdsTurns() || !outbox.survivesReload()) event.preventDefault();
});
