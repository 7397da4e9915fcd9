// What each input shows: the text being typed, else a refused text, else the latest pending
// edit, else the server's value. So a reply can never wipe out what the user has entered.

import { holds, parseAddress, parseArea } from "../../shared/addresses.js";
import { byId, element } from "../../shared/dom.js";
import { on, state, WORDS } from "../page.js";
import { changedSince, expectedText, pendingTexts, savedText } from "../saving/expected.js";
import * as refused from "../saving/refused.js";
import * as typing from "./typing.js";

/** Stands in for the cursor's room while that is outside the window. */
export const scout = byId("scout");

// Chromium's autofill analyses a form anew at every move of the focus, whatever `autocomplete`
// says, unless it has over 200 fields. On a 10 × 10 level that cost more than the edit itself.
scout.after(...Array.from({ length: 200 }, () => element("input", { hidden: true })));

export const isRoomInput = (node) => node === scout || Boolean(node?.matches?.(".rooms input"));

export function inputInWindow({ row, column }) {
  const { top, left } = state.window;
  if (!holds(state.window, { row, column })) return null;
  return byId("rooms").rows[row - top + 1].cells[column - left + 1].firstElementChild;
}

let refreshed = null;
let unsettled = [];

/** It runs on every key, so it visits only the places that may have changed. */
export function refresh() {
  const pending = pendingTexts();
  const before = unsettled;
  unsettled = [
    ...pending.keys(),
    ...refused.places(),
    ...(typing.current ? [typing.current.place] : []),
  ];
  for (const place of new Set([...WORDS, ...before, ...unsettled, ...changedSince(refreshed)])) {
    const input = WORDS.includes(place) ? byId(place) : inputInWindow(parseAddress(place));
    if (input) show(input, pending);
  }
  if (scout.name) show(scout, pending);
  refreshed = { ...state };
}

function show(input, pending) {
  const mark = refused.get(input.name);
  const isTyped = typing.current?.place === input.name;
  input.classList.toggle("typing", isTyped);
  showMark(input, mark);
  if (isTyped) return;
  const text = mark?.text ?? expectedText(input.name, pending) ?? "";
  // The style sheet hides a # by this attribute, once a wall is drawn under it.
  const attribute = text === savedText(input.name) ? text : "";
  if (input.value !== text) input.value = text;
  showLength(input);
  if (input.defaultValue !== attribute)
    Object.assign(input, { defaultValue: attribute, value: text });
  if (input === document.activeElement && isRoomInput(input)) selectText(input);
}

/** A long text is set smaller, in its own room only. */
function showLength(input) {
  const length = input.value.length > 3 ? String(Math.min(input.value.length, 11)) : undefined;
  if (input.dataset.length === length) return;
  if (length) input.dataset.length = length;
  else delete input.dataset.length;
}

/** So that typing replaces it. */
function selectText(input) {
  if (input.selectionEnd - input.selectionStart !== input.value.length) input.select();
}

function showMark(input, mark) {
  if (!mark && !input.ariaInvalid) return;
  const attributes = {
    "aria-invalid": "true",
    "aria-describedby": `problem-${input.name}`,
    title: mark?.reason,
  };
  for (const [name, value] of Object.entries(attributes)) {
    if (mark) input.setAttribute(name, value);
    else input.removeAttribute(name);
  }
}

/** Start or carry on typing in this input. */
export function typeIn(input, usesCaret = false) {
  if (typing.current?.place !== input.name) {
    typing.finish();
    typing.begin(input.name, expectedText(input.name) ?? "");
    unsettled.push(input.name);
  }
  typing.current.usesCaret ||= usesCaret;
  input.classList.add("typing");
}

export function noteText(input, isComposing = false) {
  const { value } = input;
  typeIn(input);
  if (input.value !== value) input.value = value;
  refused.clear(input.name);
  showMark(input, null);
  showLength(input);
  typing.change(value, isComposing);
}

function isIn(area, place) {
  const room = parseAddress(place);
  return Boolean(room) && holds(area, room);
}

export const takesTyping = (node) => isRoomInput(node) || WORDS.includes(node.id);

document.addEventListener(
  "input",
  (event) => takesTyping(event.target) && noteText(event.target, event.isComposing),
);
document.addEventListener(
  "compositionend",
  (event) => takesTyping(event.target) && noteText(event.target),
);
document.addEventListener("focusout", ({ target, relatedTarget }) => {
  if (target.name !== typing.current?.place || relatedTarget?.name === target.name) return;
  // When the whole window loses the focus, the input keeps it, and typing may go on later.
  if (target === document.activeElement) typing.flush();
  else typing.finish();
});

on("typed", refresh);
on("outbox", (edit) => {
  const isOverwritten = (place) =>
    edit?.texts?.[place] !== undefined || (edit?.area && isIn(parseArea(edit.area), place));
  refused.places().filter(isOverwritten).forEach(refused.clear);
  if (!edit?.typedIn) refresh();
});

// A page has one stack for all its inputs, so a field's own undo would go on into the rooms.
document.addEventListener("beforeinput", (event) => {
  const { inputType, target } = event;
  if (inputType.startsWith("history") && (isRoomInput(target) || target !== document.activeElement))
    event.preventDefault();
});
