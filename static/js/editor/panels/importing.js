// The import dialog: pasted text, a chosen file, or a file dropped anywhere on the page.
import { clearResult, onSubmit, openDialog, resultOf, submit } from "./forms.js";
import { byId } from "../page.js";

const form = byId("import-form");
const { text, file } = form.elements;
let timer;

function preview(choices = {}) {
  clearTimeout(timer);
  return submit(form, choices);
}

export function importText(pasted) {
  file.value = "";
  text.value = pasted;
  openDialog("import");
  preview();
}

export function importFile(files) {
  text.value = "";
  file.files = files;
  openDialog("import");
  preview();
}

onSubmit(form, () => preview());
file.addEventListener("change", () => file.files.length && importFile(file.files));
text.addEventListener("input", () => {
  file.value = "";
  clearResult(form);
  clearTimeout(timer);
  if (text.value.trim()) timer = setTimeout(preview, 500);
});
form.addEventListener("click", async ({ target }) => {
  if (!target.dataset.choice) return;
  await preview(Object.fromEntries(Object.entries(JSON.parse(target.dataset.choice)).filter(([, value]) => value)));
  resultOf(form).querySelector("button")?.focus();
});

const holdsFiles = (event) => event.dataTransfer.types.includes("Files");
addEventListener("dragover", (event) => holdsFiles(event) && event.preventDefault());
addEventListener("drop", (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  importFile(event.dataTransfer.files);
});
