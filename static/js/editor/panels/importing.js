// Brings what is pasted on the grid, or dropped anywhere on the page, to the import dialog.
import { byId } from "../../shared/dom.js";
import { showError } from "../../shared/errors.js";
import { clearResult, openDialog } from "./dialogs.js";

const form = byId("import-form");
const { text, file } = form.elements;

/** What she answered on the grid, for the first preview only. */
let earlierReading = null;

function open() {
  form.reset();
  clearResult(form);
  openDialog("import");
}

export function importText(value, reading = null) {
  open();
  text.value = value;
  earlierReading = reading;
  form.requestSubmit();
}

export function importFile([chosen]) {
  open();
  return previewFile(chosen);
}

/**
 * The form gets a copy. A browser sends no file that has changed on disk since it was chosen, and
 * tells of no change when the same one is chosen again.
 */
async function previewFile(chosen) {
  const copy = new DataTransfer();
  try {
    const content = await chosen.slice(0, Number(file.dataset.mostBytes) + 1).arrayBuffer();
    copy.items.add(new File([content], chosen.name));
  } catch {
    return showError(form, `“${chosen.name}” cannot be read. Choose a file, and not a folder.`);
  }
  text.value = "";
  file.files = copy.files;
  form.requestSubmit();
}

// The later of the two counts.
text.addEventListener("input", () => Object.assign(file, { value: "" }));
file.addEventListener("change", () => file.value && previewFile(file.files[0]));

// Emptying the form is no mistake to be told of.
form.addEventListener("htmx:config:request", (event) => {
  const isAsked = event.detail.ctx.sourceEvent.type === "submit";
  if (!isAsked && !text.value.trim() && !file.value) event.preventDefault();
  if (earlierReading) event.detail.ctx.request.body.set("reading", earlierReading);
  earlierReading = null;
});

const holdsFiles = (event) => event.dataTransfer.types.includes("Files");
addEventListener("dragover", (event) => holdsFiles(event) && event.preventDefault());
addEventListener("drop", (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  importFile(event.dataTransfer.files);
});
