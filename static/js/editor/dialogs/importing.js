// @ts-check
// Brings what is pasted on the grid, or dropped anywhere on the page, to the import dialog.
import { showError } from "../../shared/errors.js";
import { say } from "../../shared/say.js";
import { form } from "../page.js";
import { clearResult, openDialog } from "./forms.js";

const fields = form("import-form");
const { text, file } = fields;

/** What she answered on the grid, for the first preview only. */
let earlierReading = "";

function open() {
  fields.reset();
  clearResult(fields);
  openDialog("import");
}

/** @type {(value: string, reading?: string) => void} */
export function importText(value, reading = "") {
  open();
  [text.value, earlierReading] = [value, reading];
  fields.requestSubmit();
}

/** @type {(files: FileList) => void} */
export function importFile(files) {
  open();
  previewFile(files[0]);
}

/**
 * The form gets a copy. A browser sends no file that has changed on disk since it was chosen, and
 * tells of no change when the same one is chosen again.
 * @type {(chosen: File) => Promise<void>}
 */
async function previewFile(chosen) {
  const copy = new DataTransfer();
  try {
    const content = await chosen.slice(0, Number(file.dataset.mostBytes) + 1).arrayBuffer();
    copy.items.add(new File([content], chosen.name));
  } catch {
    const { name } = chosen;
    return showError(
      fields,
      say("“{name}” cannot be read. Choose a file, not a folder.", { name }),
    );
  }
  [text.value, file.files] = ["", copy.files];
  fields.requestSubmit();
}

// The later of the two counts.
text.addEventListener("input", () => (file.value = ""));
file.addEventListener("change", () => file.value && previewFile(file.files[0]));

// Emptying the form is no mistake to be told of.
fields.addEventListener("htmx:config:request", (event) => {
  const { sourceEvent, request } = event.detail.ctx;
  if (sourceEvent.type !== "submit" && !text.value.trim() && !file.value) event.preventDefault();
  if (earlierReading) /** @type {FormData} */ (request.body).set("reading", earlierReading);
  earlierReading = "";
});

for (const name of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(name, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (name === "drop") importFile(event.dataTransfer.files);
  });
}
