// The small dialogs: new level, go to room, change the selection, generate, share.
import { localiseTimes } from "../../shared/times.js";
import { areaText, covers, firstRoom, lastRoom, parseArea } from "../grid/addresses.js";
import { reveal, wholeLevel } from "../grid/board.js";
import { moveTo, selection } from "../grid/cursor.js";
import { clearResult, closeDialog, onSubmit, openDialog, showError, submit } from "./forms.js";
import * as outbox from "../saving/outbox.js";
import { byId, state } from "../page.js";
import { whenSaved } from "../saving/status.js";

const formsOf = (name) => document.querySelectorAll(`#${name}-dialog form:not(.dialog-head)`);

const [newForm] = formsOf("new");
onSubmit(newForm, (size) => {
  const isSide = (text) => /^\s*\d+\s*$/.test(text) && text >= 1 && text <= 1000;
  if (Object.values(size).every(isSide)) location.assign(`/new?${new URLSearchParams(size)}`);
  else showError(newForm, "Height and width are whole numbers from 1 to 1,000.");
});

export function goTo(area) {
  reveal(firstRoom(area), true);
  moveTo(firstRoom(area), { corner: lastRoom(area) });
}

const [goToForm] = formsOf("go-to");
onSubmit(goToForm, (fields) => {
  const area = parseArea(fields.area);
  if (!area || !covers(wholeLevel(), area)) return showError(goToForm, `Name a room within ${areaText(wholeLevel())}.`);
  clearResult(goToForm);
  closeDialog();
  goTo(area);
});

export function openChange() {
  byId("change-area").textContent = areaText(selection());
  openDialog("change");
}

for (const form of formsOf("change")) {
  onSubmit(form, (fields, kind) => {
    outbox.add({ ...fields, kind, area: areaText(selection()), seed: Math.floor(Math.random() * 2 ** 31) });
    closeDialog();
  });
}

const generateForm = byId("generate-form");
function usePreset() {
  const fields = JSON.parse(generateForm.querySelector(":checked").dataset.fields);
  for (const [name, value] of Object.entries(fields)) generateForm.elements[name].value = value;
}
usePreset();
onSubmit(generateForm, () => submit(generateForm));
generateForm.addEventListener("input", () => clearResult(generateForm));
generateForm.addEventListener("change", ({ target }) => {
  if (target.name !== "preset") return;
  usePreset();
  submit(generateForm);
});

export function openGenerate() {
  openDialog("generate");
  if (!generateForm.querySelector(".preview")) submit(generateForm);
}

const shareForm = byId("share-form");
async function makeLinks() {
  await submit(shareForm, { source: state.source });
  localiseTimes(shareForm);
}
onSubmit(shareForm, makeLinks);
shareForm.addEventListener("input", ({ target }) => {
  if (target.name) makeLinks();
});

export async function openShare() {
  if (!(await whenSaved())) return;
  clearResult(shareForm);
  openDialog("share");
  makeLinks();
}
