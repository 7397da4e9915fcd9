// Opening and closing dialogs, and the three that ask the server for nothing. The forms of the
// others post by their attributes, and get a .result.
import { byId } from "../../shared/dom.js";
import { showError } from "../../shared/errors.js";
import "../../shared/times.js";
import { areaText, covers, firstRoom, lastRoom, parseArea } from "../../shared/addresses.js";
import { reveal, wholeLevel } from "../grid/board.js";
import { moveTo, returnToGrid, selection } from "../grid/cursor.js";
import * as outbox from "../saving/outbox.js";

/** Its form hears `opened`. */
export function openDialog(name) {
  const dialog = byId(`${name}-dialog`);
  if (dialog.open) return;
  document.querySelector("dialog[open]")?.close();
  dialog.showModal();
  document.activeElement.select?.();
  byId(`${name}-form`)?.dispatchEvent(new Event("opened"));
}

function closeDialog() {
  document.querySelector("dialog[open]")?.close();
  returnToGrid();
}

/** Empty a form's result, and drop any reply that is still on its way. */
export function clearResult(form) {
  htmx.trigger(form, "htmx:abort");
  form.querySelector(".result").replaceChildren();
}

for (const form of document.querySelectorAll("[data-input-outdates-result]")) {
  form.addEventListener("input", () => clearResult(form));
}

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (!ctx.target?.matches(".result")) return;
  // Once it is visible again, and the progress bar above it has gone.
  queueMicrotask(() => {
    ctx.target.querySelector("[autofocus]")?.focus();
    ctx.target.scrollIntoView({ block: "nearest" });
  });
});

// Not fetched: on a bad line the fields would stay behind the chosen preset.
byId("presets").addEventListener("change", ({ target }) => {
  byId("recipe").innerHTML = byId(`preset-${target.value}`).innerHTML;
});

// A result offers its change as a ready-made edit.
document.addEventListener("click", ({ target }) => {
  const offer = target.closest("[data-edit]");
  if (!offer) return;
  const { form } = offer;
  outbox.add(JSON.parse(offer.dataset.edit));
  clearResult(form);
  closeDialog();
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
    outbox.add({
      ...fields,
      area: areaText(selection()),
      seed: Math.floor(Math.random() * 2 ** 31),
    });
    closeDialog();
  });
}
