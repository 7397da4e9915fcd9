// @ts-check
// The buttons that name a command, and the commands that lead out of the grid.

import { areaText, covers, parseArea } from "../../shared/addresses.js";
import { element } from "../../shared/dom.js";
import { causeOf, errorLine, showError } from "../../shared/errors.js";
import { inPageLanguage, LANGUAGE_HEADERS } from "../../shared/language.js";
import { say, sentences } from "../../shared/say.js";
import { command, goTo, isCoreCommand, makeEdit, run } from "../core/commands.js";
import { returnToGrid, selection } from "../core/cursor.js";
import { wholeLevel } from "../core/layout.js";
import { afterDrawing, dismiss, notify } from "../core/notices.js";
import { ask, inOrder, isHolding, whenCurrent } from "../core/waiting.js";
import { clearResult, closeDialogs, openDialog } from "../dialogs/forms.js";
import { act, state } from "../editor.js";
import { all, board, form, part, targetOf } from "../page.js";
import { copy, pasteFromMenu } from "./clipboard.js";

/** @type {(path: string) => string} */
const withSource = (path) =>
  inPageLanguage(`${path}?${new URLSearchParams({ source: state.saved.source })}`);

/**
 * The file is fetched first, so that a refusal is a notice and not a page.
 * @type {(format: string) => Promise<void>}
 */
async function download(format) {
  /** @type {(text: string) => void} */
  const warn = (text) => act(notify, text, { isUrgent: true });
  /** @type {typeof warn} */
  const fail = (cause) => warn(sentences(say("The level was not exported."), cause));
  act(notify, say("Preparing the file…"), { topic: "export", stays: true });
  try {
    const response = await fetch(withSource(`/export/${format}`), {
      headers: { .../** @type {object} */ (LANGUAGE_HEADERS), "HX-Request": "true" },
    });
    if (!response.ok) return fail(causeOf(response.status, await response.text()));
    const disposition = response.headers.get("Content-Disposition") ?? "";
    const [, encoded] = /filename\*=UTF-8''([^;]+)/.exec(disposition) ?? [];
    const name = encoded
      ? decodeURIComponent(encoded)
      : /filename="?([^";]+)/.exec(disposition)?.[1];
    const href = URL.createObjectURL(await response.blob());
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    const notice = response.headers.get("Dungeon-Notice");
    if (notice) warn(decodeURIComponent(notice));
  } catch {
    fail(causeOf(0));
  } finally {
    act(dismiss, "export");
  }
}

/**
 * These work on the level as it is saved.
 * @type {Record<string, (format: string) => void>}
 */
const ON_SAVED = {
  share() {
    clearResult(form("share-form"));
    openDialog("share");
  },
  export: download,
  playtest: () => location.assign(withSource("/playtest")),
  explain: () => location.assign(withSource("/explain")),
  print: () => location.assign(withSource("/print")),
  history() {
    if (state.saved.address) location.assign(inPageLanguage(`${state.saved.address}/history`));
    else act(notify, say("There is no history yet: it starts with your first edit."));
  },
};

/** @type {Aim} */
let toChange;

/** @type {Change<[Aim]>} */
function openChange(state) {
  toChange = { area: selection(state), seen: state.saved.revision };
  part("change-area").textContent = areaText(toChange.area);
  afterDrawing(state, () => openDialog("change"));
}

/**
 * Any other command opens the dialog of its name.
 * @type {(text: string) => void}
 */
export function runCommand(text) {
  const [[name, format], [button]] = [text.split(" "), all(`[data-command="${text}"]`)];
  const label = button.dataset.label || button.ariaLabel || button.title || button.textContent;
  if (isCoreCommand(name)) act(run, text, label);
  else if (name in ON_SAVED)
    act(whenCurrent, label, (state) => afterDrawing(state, () => ON_SAVED[name](format)));
  else if (name === "cut" || name === "copy") copy(label, name === "cut");
  else if (name === "paste") pasteFromMenu();
  else if (name === "change") act(command, label, openChange);
  else openDialog(name);
}

function backToGrid() {
  closeDialogs();
  act(returnToGrid);
}

for (const button of all("[data-command]")) {
  button.type = "button"; // Without scripts, some of them submit the form.
  button.addEventListener("click", ({ detail: clicks }) => {
    /** @type {HTMLElement | null} */ (button.closest(".menu"))?.hidePopover();
    // After a click, typing goes on in the grid; whoever came by keyboard may want to press again.
    if (button.closest(".menu, dialog") || (clicks && button.form === board)) backToGrid();
    runCommand(button.dataset.command ?? "");
  });
}

// A dialog's result offers its change as a ready-made edit.
document.addEventListener("click", (event) => {
  const { form, dataset } = targetOf(event);
  const result = form?.querySelector(".result");
  if (!dataset?.edit || !form?.closest("dialog") || !result) return;
  result.querySelector(".error")?.remove();
  // It stays on offer, as a generated level could not be had again.
  if (state.failure) return result.append(errorLine(state.failure.cause));
  const edit = JSON.parse(dataset.edit);
  clearResult(form);
  backToGrid();
  act(ask, edit.label, edit);
});

form("go-to-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const fields = form("go-to-form");
  const area = parseArea(fields.area.value);
  // The grid to come may be larger.
  if (!area || !(isHolding(state) || covers(wholeLevel(state), area)))
    return showError(
      fields,
      say("Type a room or a range within {area}.", { area: areaText(wholeLevel(state)) }),
    );
  clearResult(fields);
  backToGrid();
  const name = say("Go to {area}", { area: areaText(area) });
  act(inOrder, { name, kind: "key", act: (state) => goTo(state, area) });
});

part("change-dialog").addEventListener("submit", (event) => {
  const button = /** @type {HTMLButtonElement} */ (event.submitter);
  if (button.name !== "kind" || !button.form) return;
  event.preventDefault();
  const { area, seen } = toChange;
  const seed = Math.floor(Math.random() * 2 ** 31);
  const fields = Object.fromEntries(new FormData(button.form));
  backToGrid();
  act(makeEdit, button.textContent, {
    ...fields,
    kind: button.value,
    area: areaText(area),
    seen,
    seed,
  });
});
