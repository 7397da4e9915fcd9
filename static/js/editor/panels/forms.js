// Forms that ask the server for something (a preview, a proposal, links) and show it in .result.
import { returnToGrid } from "../grid/cursor.js";
import * as outbox from "../saving/outbox.js";
import { byId, element } from "../page.js";
import { post } from "../saving/requests.js";

const latest = new WeakMap();

export const resultOf = (form) => form.querySelector(".result");

export function showError(form, text) {
  resultOf(form).replaceChildren(element("p", { className: "error", role: "alert" }, text));
}

/** Empty the result, and ignore any reply that is still on its way. */
export function clearResult(form) {
  latest.delete(form);
  form.ariaBusy = null;
  resultOf(form).replaceChildren();
}

/** Resolves to whether the result is shown. */
export async function submit(form, values = {}) {
  const ticket = {};
  latest.set(form, ticket);
  form.ariaBusy = true;
  form.setAttribute("hx-sync", "this:replace");
  const isWanted = () => latest.get(form) === ticket;
  const options = { values, isWanted, target: resultOf(form), swap: "innerHTML", timeout: 180_000 };
  const { ok, cause, isOutdated } = await post(form, form.getAttribute("action"), options);
  if (isOutdated) return false;
  form.ariaBusy = null;
  if (!ok) showError(form, cause);
  resultOf(form).scrollIntoView({ block: "nearest" });
  return ok;
}

export function onSubmit(form, listener) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    listener(Object.fromEntries(new FormData(form)), event.submitter?.value);
  });
}

export function openDialog(name) {
  const dialog = byId(`${name}-dialog`);
  if (dialog.open) return;
  document.querySelector("dialog[open]")?.close();
  dialog.showModal();
  document.activeElement.select?.();
}

export function closeDialog() {
  document.querySelector("dialog[open]")?.close();
  returnToGrid();
}

// A result offers its change as a ready-made edit.
document.addEventListener("click", ({ target }) => {
  const offer = target.closest("[data-edit]");
  if (!offer) return;
  const { form } = offer;
  outbox.add(JSON.parse(offer.dataset.edit));
  clearResult(form);
  closeDialog();
});
