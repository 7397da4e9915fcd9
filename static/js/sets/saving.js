// Sends each field of the workspace that has data-saves, and keeps it until the server has it.
// Such a field is marked data-unsaved meanwhile, and no reply changes it.

const PAUSE = 600;
const RETRY = 3000;

/** For each field: how often it has changed, which change was sent, why that failed, and a timer. */
export const unsaved = new Map();

const tellOfChange = () => document.dispatchEvent(new Event("unsaved"));

export function noteChange(field) {
  const record = unsaved.get(field) ?? { changes: 0, sent: 0 };
  record.changes += 1;
  unsaved.set(field, record);
  field.toggleAttribute("data-unsaved", true);
  tellOfChange();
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

export function saveAll() {
  for (const field of unsaved.keys()) save(field);
}

export function forget(field) {
  clearTimeout(unsaved.get(field)?.timer);
  unsaved.delete(field);
  field.removeAttribute("data-unsaved");
  field.removeAttribute("aria-invalid");
  tellOfChange();
}

/** `status` is 0 without a reply. A refused text stays for her to mend. */
export function settle(field, sent, status, cause) {
  const record = unsaved.get(field);
  if (!record || record.changes !== sent) return;
  if (!cause) return forget(field);
  record.cause = cause;
  if (!status || status === 429 || status >= 500) {
    record.sent = 0;
    record.timer = setTimeout(save, RETRY, field);
  } else if (field.type === "checkbox") {
    field.checked = !field.checked;
    forget(field);
  } else field.setAttribute("aria-invalid", "true");
}

const isField = (target) => target.matches?.(":is(input, textarea)[data-saves]");

/** What an input method is still composing is only a spelling, so it is not sent. */
function hearInput({ target, isComposing }) {
  if (!isField(target)) return;
  const record = noteChange(target);
  clearTimeout(record.timer);
  if (target.type === "checkbox") save(target);
  // Each new title of a level is a step in its history, so it is sent only when she has finished.
  else if (target.dataset.saves !== "on-leaving" && !isComposing)
    record.timer = setTimeout(save, PAUSE, target);
}
for (const name of ["input", "compositionend"]) document.addEventListener(name, hearInput);
document.addEventListener("focusout", ({ target }) => save(target));
document.addEventListener("keydown", ({ target, key, isComposing }) => {
  if (!isField(target) || target.type !== "text" || isComposing) return;
  if (key === "Enter") save(target);
  if (key === "Escape" && unsaved.has(target)) {
    target.value = target.defaultValue;
    forget(target);
  }
});
addEventListener("visibilitychange", saveAll);
addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());
