// The Rows and Columns fields. A size applies only when it is confirmed, by Enter or Resize.
import { byId } from "../../shared/dom.js";
import { isComposing } from "../../shared/keys.js";
import { state } from "../page.js";
import { notify } from "../panels/notices.js";
import { ask } from "../saving/barrier.js";
import { board } from "./board.js";
import { returnToGrid } from "./cursor.js";

const group = byId("size");
const button = group.querySelector("button");
const SIDES = ["rows", "columns"];
const changed = new Set();

function resize() {
  if (!changed.size) return notify("Type a number of rows or columns first.");
  const sides = Object.fromEntries([...changed].map((side) => [side, byId(side).value]));
  const label = `Resize to ${SIDES.map((side) => byId(side).value).join(" × ")}`;
  forgetSize();
  ask(label, { kind: "resize", ...sides });
  returnToGrid();
}

export function showSize() {
  for (const side of SIDES.filter((name) => !changed.has(name))) {
    if (byId(side).value !== String(state[side])) byId(side).value = state[side];
  }
  button.classList.toggle("primary", changed.size > 0);
}

function forgetSize() {
  changed.clear();
  showSize();
}

group.addEventListener("input", ({ target }) => {
  changed.add(target.id);
  showSize();
});
group.addEventListener("focusin", ({ target }) => changed.has(target.id) || target.select?.());
group.addEventListener("keydown", (event) => {
  if (isComposing(event)) return;
  if (event.key === "Escape") forgetSize();
  if (event.key !== "Enter") return;
  event.preventDefault();
  resize();
});
button.type = "button"; // Without scripts, it submits the form.
button.addEventListener("click", resize);
// Not on leaving the field: a phone's Done key does that, and Resize is still to be tapped.
// Keys that waited at the barrier only borrow the focus.
board.addEventListener("focusin", () => {
  if (changed.size) queueMicrotask(() => board.contains(document.activeElement) && forgetSize());
});
