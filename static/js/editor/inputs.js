// What each input shows: the text being typed, else a refused text, else the latest pending
// edit, else the server's value. So a reply can never wipe out what the user has entered.
import { address, holds, parseAddress, parseArea } from "./addresses.js";
import * as marks from "./marks.js";
import * as outbox from "./outbox.js";
import { byId, on, state } from "./page.js";
import * as typing from "./typing.js";

/** Stands in for the cursor's room while that is outside the window. */
export const scout = byId("scout");

export const isRoomInput = (node) => node === scout || Boolean(node?.matches?.(".rooms input"));

export function inputInWindow({ row, column }) {
  const { top, left } = state.window;
  if (!holds(state.window, { row, column })) return null;
  return byId("rooms").rows[row - top + 1].cells[column - left + 1].firstElementChild;
}

/** Maps each address of the window to its text, with pending edits but without refused ones. */
export function expectedTexts() {
  const texts = serverTexts();
  for (const edit of outbox.pending()) {
    if (edit.kind === "describe") texts.set(edit.field, edit.text);
    if (edit.kind === "cancel") texts.set(edit.typedIn, edit.text);
    if (edit.kind !== "fill" || edit.text === undefined) continue;
    const text = edit.text.trim() || "0";
    const area = edit.area.includes(":") && parseArea(edit.area);
    const places = area ? [...texts.keys()].filter((place) => isIn(area, place)) : [edit.area];
    for (const place of places) texts.set(place, text);
  }
  return texts;
}

export function refresh() {
  const saved = serverTexts();
  const expected = expectedTexts();
  for (const input of [...byId("rooms").querySelectorAll("input"), scout, byId("title"), byId("author")]) {
    const mark = marks.get(input.name);
    const isTyped = typing.current?.place === input.name;
    input.classList.toggle("typing", isTyped);
    showMark(input, mark);
    if (isTyped) continue;
    const text = mark?.text ?? expected.get(input.name) ?? "";
    // The style sheet hides a # by this attribute, once a wall is drawn under it.
    const attribute = text === saved.get(input.name) ? text : "";
    if (input.defaultValue !== attribute) input.defaultValue = attribute;
    if (input.value !== text) input.value = text;
    if (input === document.activeElement && isRoomInput(input)) input.select();
  }
}

export function showMark(input, mark) {
  if (!mark && !input.ariaInvalid) return;
  const attributes = { "aria-invalid": "true", "aria-describedby": `problem-${input.name}`, title: mark?.reason };
  for (const [name, value] of Object.entries(attributes)) {
    if (mark) input.setAttribute(name, value);
    else input.removeAttribute(name);
  }
}

/** Start or carry on typing in this input. */
export function typeIn(input, usesCaret = false) {
  if (typing.current?.place !== input.name) {
    typing.finish();
    typing.begin(input.name, expectedTexts().get(input.name) ?? "");
  }
  typing.current.usesCaret ||= usesCaret;
  input.classList.add("typing");
}

export function noteText(input, isComposing = false) {
  const { value } = input;
  typeIn(input);
  if (input.value !== value) input.value = value;
  marks.clear(input.name);
  showMark(input, null);
  typing.change(value, isComposing);
}

function serverTexts() {
  const texts = new Map([["title", state.title], ["author", state.author]]);
  const { top, left } = state.window;
  state.texts.forEach((line, y) => {
    line.split(" ").forEach((text, x) => texts.set(address({ row: top + y, column: left + x }), text));
  });
  return texts;
}

function isIn(area, place) {
  const room = parseAddress(place);
  return Boolean(room) && holds(area, room);
}

const takesTyping = (node) => isRoomInput(node) || node.id === "title" || node.id === "author";

document.addEventListener("input", (event) => takesTyping(event.target) && noteText(event.target, event.isComposing));
document.addEventListener("compositionend", (event) => takesTyping(event.target) && noteText(event.target));
document.addEventListener("focusout", ({ target, relatedTarget }) => {
  if (target.name !== typing.current?.place || relatedTarget?.name === target.name) return;
  // When the whole window loses the focus, the input keeps it, and typing may go on later.
  if (target === document.activeElement) typing.flush();
  else typing.finish();
});

on("typed", refresh);
on("outbox", (edit) => {
  if (edit?.kind === "fill" || edit?.kind === "paste") {
    const area = parseArea(edit.area);
    marks.places().filter((place) => isIn(area, place)).forEach(marks.clear);
  }
  if (!edit?.typedIn) refresh();
});
