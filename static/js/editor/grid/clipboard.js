// Copy, cut and paste, as the tab-separated text that spreadsheets exchange.

import { address, areaText, covers, isOneRoom } from "../../shared/addresses.js";
import { copyText } from "../../shared/copying.js";
import { announce } from "../../shared/dom.js";
import { state } from "../page.js";
import { importFile, importText } from "../panels/importing.js";
import { notify } from "../panels/notices.js";
import { expectedText, pendingTexts } from "../saving/expected.js";
import * as outbox from "../saving/outbox.js";
import { whenSaved } from "../saving/status.js";
import { selection } from "./cursor.js";
import { isRoomInput } from "./inputs.js";
import * as typing from "./typing.js";

let lastCopied = "";

/** Null if the page does not know all of it. */
function textInPage(area) {
  if (!covers(state.window, area) || outbox.pending().some(({ kind }) => kind !== "fill"))
    return null;
  const pending = pendingTexts();
  const line = (row) =>
    Array.from({ length: area.columns }, (_, x) =>
      expectedText(address({ row, column: area.left + x }), pending),
    );
  return Array.from({ length: area.rows }, (_, y) => line(area.top + y).join("\t")).join("\n");
}

async function textFromServer(area) {
  if (!(await whenSaved())) return null;
  const query = new URLSearchParams({ source: state.source, area: areaText(area) });
  const response = await fetch(`/range?${query}`).catch(() => null);
  if (response?.ok) return response.text();
  notify("Nothing was copied: the server did not send those rooms.", { isUrgent: true });
  return null;
}

function copied(text, area, cuts, seen) {
  lastCopied = text;
  announce(`${areaText(area)} ${cuts ? "cut" : "copied"}`);
  if (cuts) outbox.add({ kind: "fill", area: areaText(area), text: "", seen });
}

export async function copy(cuts) {
  const [area, seen] = [selection(), state.revision];
  const text = textInPage(area) ?? (await textFromServer(area));
  if (text === null) return;
  const write = async () => {
    const isCopied = await copyText(text);
    if (isCopied) copied(text, area, cuts, seen);
    return isCopied;
  };
  // Some browsers allow it only straight after a key press or a click.
  if (!(await write())) notify(`${areaText(area)} is ready to copy.`, { actions: { Copy: write } });
}

export async function pasteFromMenu() {
  const text = await navigator.clipboard?.readText().catch(() => null);
  if (text || lastCopied) paste(text || lastCopied);
  else
    notify(
      "The browser keeps its clipboard to itself. Press Ctrl+V in the grid, or paste into File, Import.",
    );
}

function paste(text) {
  if (/^\s*(https?:|\/[lp]\/)\S+\s*$/.test(text)) return importText(text);
  typing.finish();
  outbox.add({ kind: "paste", area: areaText(selection()), text });
}

const isForGrid = () =>
  isRoomInput(document.activeElement) || document.activeElement === document.body;

for (const name of ["copy", "cut"]) {
  document.addEventListener(name, (event) => {
    if (!isRoomInput(document.activeElement) || typing.current) return;
    event.preventDefault();
    const text = textInPage(selection());
    if (text === null) return void copy(name === "cut");
    event.clipboardData.setData("text/plain", text);
    copied(text, selection(), name === "cut", state.revision);
  });
}

document.addEventListener("paste", (event) => {
  if (!isForGrid()) return;
  const text = event.clipboardData.getData("text/plain");
  const isOneWord = /^[^\s,;[{/]{1,30}$/.test(text);
  if (
    isOneWord &&
    isRoomInput(document.activeElement) &&
    (typing.current || isOneRoom(selection()))
  )
    return;
  event.preventDefault();
  if (text) paste(text);
  else if (event.clipboardData.files.length) importFile(event.clipboardData.files);
});
