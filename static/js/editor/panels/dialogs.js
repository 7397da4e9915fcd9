// Opening and closing dialogs, and the three that ask the server for nothing. The forms of the
// others post by their attributes, and get a .result.
import { byId } from "../../shared/dom.js";
import { errorLine, showError } from "../../shared/errors.js";
import "../../shared/times.js";
import { areaText, covers, firstRoom, lastRoom, parseArea } from "../../shared/addresses.js";
import { narrow, reveal, wholeLevel } from "../grid/board.js";
import { moveTo, returnToGrid, selection } from "../grid/cursor.js";
import { ask } from "../saving/barrier.js";
import { isShown } from "../saving/expected.js";
import * as outbox from "../saving/outbox.js";
import { failure } from "../saving/sync.js";

/** Its form hears `opened`. */
export function openDialog(name) {
  const dialog = byId(`${name}-dialog`);
  if (dialog.open) return;
  document.querySelector("dialog[open]")?.close();
  dialog.showModal();
  dialog
    .querySelector(":is(input, textarea):not([type=radio]:not(:checked)), .exports button")
    ?.focus();
  document.activeElement.select?.();
  byId(`${name}-form`)?.dispatchEvent(new Event("opened"));
}

function closeDialog() {
  document.querySelector("dialog[open]")?.close();
  returnToGrid();
}

/** Empty a form's result, and drop any reply that is still on its way. It hears `cleared`. */
export function clearResult(form) {
  htmx.trigger(form, "htmx:abort");
  form.querySelector(".result").replaceChildren();
  form.dispatchEvent(new Event("cleared"));
}

for (const form of document.querySelectorAll("[data-input-outdates-result]")) {
  form.addEventListener("input", () => clearResult(form));
}

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (!ctx.target?.matches(".result")) return;
  // Once it is visible again, and the progress bar above it has gone.
  queueMicrotask(() => {
    ctx.target.querySelector("[autofocus]")?.focus();
    // On a phone, the tuner's proposal is shown on the grid instead.
    if (!(narrow.matches && ctx.target.querySelector(".decision")))
      ctx.target.scrollIntoView({ block: "nearest" });
  });
});

// A result offers its change as a ready-made edit.
document.addEventListener("click", ({ target }) => {
  const offer = target.closest("[data-edit]");
  if (!offer) return;
  const { form } = offer;
  const edit = JSON.parse(offer.dataset.edit);
  // It stays on offer: a generated level could not be had again.
  offer.closest(".result").querySelector(".error")?.remove();
  if (failure) return offer.closest(".result").append(errorLine(failure.cause));
  clearResult(form);
  closeDialog();
  ask(edit.label, edit);
});

byId("new-form").addEventListener("submit", (event) => {
  const isSide = (text) => /^\s*\d+\s*$/.test(text) && text >= 1 && text <= 1000;
  if ([...new FormData(event.target).values()].every(isSide)) return;
  event.preventDefault();
  showError(event.target, "Height and width are whole numbers from 1 to 1,000.");
});

export function goTo(area) {
  reveal(firstRoom(area), true);
  moveTo(firstRoom(area), { corner: lastRoom(area) });
}

byId("go-to-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  const area = parseArea(form.elements.area.value);
  if (!area || !covers(wholeLevel(), area))
    return showError(form, `Name a room within ${areaText(wholeLevel())}.`);
  clearResult(form);
  closeDialog();
  goTo(area);
});

export function openChange() {
  byId("change-area").textContent = areaText(selection());
  openDialog("change");
}

for (const form of byId("change-dialog").querySelectorAll("form.row")) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(form, event.submitter));
    const seed = Math.floor(Math.random() * 2 ** 31);
    const edit = { ...fields, area: areaText(selection()), seed };
    closeDialog();
    if (isShown(edit)) outbox.add(edit);
    else ask(event.submitter.textContent, edit);
  });
}
