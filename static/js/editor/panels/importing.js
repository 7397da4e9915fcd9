// Brings what is pasted on the grid, or dropped anywhere on the page, to the import dialog.
import { byId } from "../../shared/dom.js";
import { clearResult, openDialog } from "./dialogs.js";

const form = byId("import-form");
const { text, file } = form.elements;

function preview(input, content) {
  form.reset();
  clearResult(form);
  Object.assign(input, content);
  openDialog("import");
  form.requestSubmit();
}

export const importText = (value) => preview(text, { value });
export const importFile = (files) => preview(file, { files });

// The later of the two counts.
text.addEventListener("input", () => Object.assign(file, { value: "" }));
file.addEventListener("input", () => file.value && Object.assign(text, { value: "" }));

// Emptying the form is no mistake to be told of.
form.addEventListener("htmx:config:request", (event) => {
  const isAsked = event.detail.ctx.sourceEvent.type === "submit";
  if (!isAsked && !text.value.trim() && !file.value) event.preventDefault();
});

const holdsFiles = (event) => event.dataTransfer.types.includes("Files");
addEventListener("dragover", (event) => holdsFiles(event) && event.preventDefault());
addEventListener("drop", (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  importFile(event.dataTransfer.files);
});
