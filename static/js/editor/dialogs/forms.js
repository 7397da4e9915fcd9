// @ts-check
// Dialogs, and forms that post by their attributes and get a .result.
import "../../shared/times.js";
import { all, focused, form, part } from "../page.js";

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Its form hears `opened`.
 * @type {(name: string) => void}
 */
export function openDialog(name) {
  closeDialogs();
  /** @type {HTMLDialogElement} */ (part(`${name}-dialog`)).showModal();
  all(
    `#${name}-dialog :is(input:not([type=radio]:not(:checked)), textarea, .exports button)`,
  )[0]?.focus();
  focused().select?.();
  form(`${name}-form`)?.dispatchEvent(new Event("opened"));
}

/**
 * Empty a form's result, and drop any reply that is still on its way.
 * @type {(form: Element) => void}
 */
export function clearResult(form) {
  htmx.trigger(form, "htmx:abort");
  form.querySelector(".result")?.replaceChildren();
}

for (const each of all("[data-input-outdates-result]"))
  each.addEventListener("input", () => clearResult(each));

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  const { target } = ctx;
  if (!target?.matches(".result")) return;
  // By then it is visible again, and the progress bar above it has gone.
  queueMicrotask(() => {
    /** @type {HTMLElement | null} */ (target.querySelector("[autofocus]"))?.focus();
    // On a phone, the tuner's proposal is shown on the grid instead.
    const isOnGrid = target.querySelector(".decision") && matchMedia("(width < 860px)").matches;
    if (!isOnGrid && !target.closest("[data-stays-put]"))
      target.scrollIntoView({ block: "nearest" });
  });
});
