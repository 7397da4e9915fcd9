// Copy, cut and paste, as the tab-separated text that spreadsheets exchange.

import { address, areaText, covers } from "../../shared/addresses.js";
import { copyText } from "../../shared/copying.js";
import { state } from "../page.js";
import { importFile, importText } from "../panels/importing.js";
import { notify } from "../panels/notices.js";
import { ask, inTurn, isUp, whenSaved } from "../saving/barrier.js";
import { expectedText, pendingTexts } from "../saving/expected.js";
import * as outbox from "../saving/outbox.js";
import { selection } from "./cursor.js";
import { isRoomInput } from "./inputs.js";
import { typeText } from "./type-ahead.js";
import * as typing from "./typing.js";

const ONE_WORD = /^[^\s,;[{/]{1,30}$/;
const LINK = /^\s*https?:\S+\s*$|\/[lp]\/\w/;
const PLAIN_ROOM = /^\s*(-?\d{1,9}|#)\s*$/;
let lastCopied = "";
let copies = 0;

/** Null if the page does not know all of it. */
function textInPage(area) {
  if (!covers(state.window, area)) return null;
  const pending = pendingTexts();
  const line = (row) =>
    Array.from({ length: area.columns }, (_, x) =>
      expectedText(address({ row, column: area.left + x }), pending),
    );
  return Array.from({ length: area.rows }, (_, y) => line(area.top + y).join("\t")).join("\n");
}

async function textFromServer(area) {
  const query = new URLSearchParams({ source: state.source, area: areaText(area) });
  const response = await fetch(`/range?${query}`).catch(() => null);
  if (response?.ok) return response.text();
  notify("Nothing was copied: the server did not send those rooms.", { isUrgent: true });
  return null;
}

const cut = (area) => outbox.add({ kind: "fill", area: areaText(area), text: "", cuts: true });
const tellCopied = (area) => notify(`${areaText(area)} copied.`, { topic: "copied" });

async function write(text, area) {
  lastCopied = text;
  copies++;
  if (await copyText(text)) return tellCopied(area);
  // Some browsers allow it only straight after a key press or a click.
  const actions = { Copy: () => write(text, area) };
  notify(`${areaText(area)} is ready to copy.`, { actions, topic: "copied" });
}

export function copy(cuts) {
  const area = selection();
  const text = textInPage(area);
  if (text !== null) {
    write(text, area);
    return cuts && cut(area);
  }
  whenSaved(cuts ? "Cut" : "Copy", async () => {
    const { source } = state;
    const fetched = await textFromServer(area);
    if (fetched === null) return;
    await write(fetched, area);
    if (!cuts) return;
    if (state.source === source && outbox.isEmpty() && !isUp()) cut(area);
    else notify(`${areaText(area)} was copied, but not cut: the level has changed since.`);
  });
}

export async function pasteFromMenu() {
  const text = await navigator.clipboard?.readText().catch(() => null);
  if (text || lastCopied) inTurn("Paste", () => paste(text || lastCopied), { isCommand: true });
  else
    notify(
      "The browser keeps its clipboard to itself. Press Ctrl+V in the grid, or paste into File, Import.",
    );
}

function paste(text) {
  if (LINK.test(text)) return importText(text);
  if (typing.current && ONE_WORD.test(text)) return typeText(text);
  typing.finish();
  const area = areaText(selection());
  if (PLAIN_ROOM.test(text)) outbox.add({ kind: "fill", area, text: text.trim() });
  else ask("Paste", { kind: "paste", area, text, asks: true });
}

for (const [name, label] of [
  ["copy", "Copy"],
  ["cut", "Cut"],
]) {
  document.addEventListener(name, (event) => {
    if (!isRoomInput(document.activeElement) || typing.current) return;
    event.preventDefault();
    const text = isUp() ? null : textInPage(selection());
    if (text === null) return inTurn(label, () => copy(name === "cut"), { isCommand: true });
    lastCopied = text;
    event.clipboardData.setData("text/plain", text);
    if (name === "cut") cut(selection());
    else tellCopied(selection());
  });
}

document.addEventListener("paste", (event) => {
  const { activeElement } = document;
  if (!isRoomInput(activeElement) && activeElement !== document.body) return;
  event.preventDefault();
  const text = event.clipboardData.getData("text/plain");
  // A copy that is still waiting has not reached the clipboard.
  const copiesBefore = copies;
  const act = () => paste(copies === copiesBefore ? text : lastCopied);
  if (text) inTurn("Paste", act, { isCommand: true });
  else if (event.clipboardData.files.length) importFile(event.clipboardData.files);
  else notify("The clipboard holds no text to paste.");
});
