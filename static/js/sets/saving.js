// Sends each field of the workspace that has data-saves, and keeps it until the server has it.
// Such a field is marked data-unsaved meanwhile, and no reply changes it.
import { byId } from "../shared/dom.js";

const PAUSE = 600;
const RETRY = 3000;
const WORDS = { saved: "Saved", saving: "Saving…", failed: "Not saved" };

/** For each unsaved field: its timer, how often it has changed, and what became of its request. */
const unsaved = new Map();
const underWay = new Map();
let whenIdle = null;

function showState() {
  const hasFailed = [...unsaved.values()].some((each) => each.hasFailed);
  const state = hasFailed ? "failed" : unsaved.size || underWay.size ? "saving" : "saved";
  Object.assign(byId("save-state"), { textContent: WORDS[state] }).dataset.state = state;
  if (state === "saving") return;
  const go = state === "saved" && whenIdle;
  whenIdle = null;
  if (go) go();
}

export function noteChange(field) {
  const record = unsaved.get(field) ?? { changes: 0, sent: 0 };
  record.changes += 1;
  unsaved.set(field, record);
  field.toggleAttribute("data-unsaved", true);
  showState();
  return record;
}

export function save(field) {
  const record = unsaved.get(field);
  if (!record || record.sent === record.changes) return;
  clearTimeout(record.timer);
  record.sent = record.changes;
  if (field.isConnected) htmx.trigger(field, "save");
  else forget(field);
}

export function forget(field) {
  clearTimeout(unsaved.get(field)?.timer);
  unsaved.delete(field);
  field.removeAttribute("data-unsaved");
  field.removeAttribute("aria-invalid");
  showState();
}

/** `status` is 0 without a reply. A refused text stays for her to mend. */
function settle(field, sent, status) {
  const record = unsaved.get(field);
  if (!record || record.changes !== sent) return;
  if (status === 200) return forget(field);
  record.hasFailed = true;
  if (!status || status === 429 || status >= 500) {
    record.sent = 0;
    record.timer = setTimeout(save, RETRY, field);
  } else if (field.type === "checkbox") {
    field.checked = !field.checked;
    forget(field);
  } else field.setAttribute("aria-invalid", "true");
}

const isField = (target) => target.matches?.(":is(input, textarea)[data-saves]");

document.addEventListener("input", ({ target }) => {
  if (!isField(target)) return;
  const record = noteChange(target);
  clearTimeout(record.timer);
  if (target.type === "checkbox") save(target);
  // Each new title of a level is a step in its history, so it is sent only when she has finished.
  else if (!target.dataset.saves) record.timer = setTimeout(save, PAUSE, target);
});
document.addEventListener("focusout", ({ target }) => save(target));
document.addEventListener("keydown", ({ target, key, isComposing }) => {
  if (!isField(target) || target.type !== "text" || isComposing) return;
  if (key === "Enter") save(target);
  if (key === "Escape" && unsaved.has(target)) {
    target.value = target.defaultValue;
    forget(target);
  }
});

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (ctx.request.method !== "POST") return;
  underWay.set(ctx, unsaved.get(ctx.sourceElement)?.sent);
  showState();
});
// Before the swap, so that a field which is now saved takes the server's text.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) =>
  settle(ctx.sourceElement, underWay.get(ctx), ctx.response.status),
);
document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (ctx.text === undefined) settle(ctx.sourceElement, underWay.get(ctx), 0);
  underWay.delete(ctx);
  showState();
});

// The next page must show what she has just typed, so a link waits for it.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || event.ctrlKey || event.metaKey || byId("save-state").dataset.state !== "saving")
    return;
  if (document.querySelector(".generating")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  whenIdle = () => location.assign(link.href);
  for (const field of unsaved.keys()) save(field);
});
addEventListener("visibilitychange", () => {
  for (const field of unsaved.keys()) save(field);
});
addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());
