// Follows the workspace's changes to the server. It says whether all is saved, and holds up
// publishing and links until it is.
import { byId } from "../shared/dom.js";
import { causeOf, errorLine, showError } from "../shared/errors.js";
import { say, sentences } from "../shared/say.js";
import { forget, saveAll, settle, unsaved } from "./saving.js";

const WORDS = { saved: say("Saved"), saving: say("Saving…"), failed: say("Not saved") };

/** For each request: which change of its field it carries, and how many had failed before it. */
const underWay = new Map();
let failures = 0;
/** Why the last change failed. It is shown until she acts again, whatever succeeds meanwhile. */
let failure = "";
/** Where she is going once all is saved. */
let destination = null;

const fieldsFailure = () => [...unsaved.values()].find(({ cause }) => cause)?.cause ?? "";

function state() {
  if (fieldsFailure()) return "failed";
  return unsaved.size || underWay.size ? "saving" : "saved";
}

function showState() {
  const cause = document.querySelector("dialog[open]") ? "" : failure || fieldsFailure();
  if (cause && byId("failure").textContent !== cause)
    byId("failure").replaceChildren(errorLine(cause));
  byId("save-state").textContent = WORDS[state()];
  byId("save-state").dataset.state = state();
  if (state() === "saving") return;
  if (destination && state() === "saved" && !failure) location.assign(destination);
  destination = null;
}

function finish(ctx, status) {
  const [source, cause] = [ctx.sourceElement, status === 200 ? "" : causeOf(status, ctx.text)];
  if (cause) failures += 1;
  settle(source, underWay.get(ctx).sent, status, cause);
  // A dialog and the progress bar show their own failures, and an unsaved field keeps its cause.
  if (cause && !unsaved.has(source) && !source.closest("dialog, .generating")) failure = cause;
}

document.addEventListener("unsaved", showState);
document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (ctx.request.method !== "POST") return;
  underWay.set(ctx, { sent: unsaved.get(ctx.sourceElement)?.sent, failures });
  showState();
});
// Before the swap, so that a field which is now saved takes the server's text.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (underWay.has(ctx)) finish(ctx, ctx.response.status);
});
document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (underWay.has(ctx) && ctx.text === undefined) finish(ctx, 0);
  underWay.delete(ctx);
  // A row that has left the set takes its unsaved title along.
  for (const [field, { sent, changes, cause }] of unsaved)
    if (!field.isConnected && (cause || sent !== changes)) {
      failure = say("That level is no longer in this set.");
      forget(field);
    }
  showState();
});

// Publishing must not go ahead without a change that she made before it, such as a hold.
document.addEventListener("htmx:before:request", (event) => {
  const { ctx } = event.detail;
  if (!("needsSaved" in ctx.sourceElement.dataset)) return;
  if (underWay.get(ctx).failures === failures && !fieldsFailure()) return;
  event.preventDefault();
  underWay.delete(ctx);
  failure = sentences(
    say("Nothing was published, because one of your changes is not saved."),
    failure || fieldsFailure(),
  );
  showError(ctx.sourceElement, failure);
});

function clearFailure() {
  failure = "";
  if (!fieldsFailure()) byId("failure").replaceChildren();
}
for (const name of ["click", "input"]) document.addEventListener(name, clearFailure, true);

// The next page must show what she has just typed. Generating does not hold her up.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  const isHeldUp = state() === "saving" && !document.querySelector(".generating");
  if (!link || !isHeldUp || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  destination = link.href;
  saveAll();
});
