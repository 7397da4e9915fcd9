// The Rows and Columns fields. A pause does not apply them: "1" on the way to "12" would cut rooms.

import { byId } from "../../shared/dom.js";
import { on } from "../page.js";
import { expectedShape } from "../saving/expected.js";
import * as outbox from "../saving/outbox.js";

const group = byId("size");
const SIDES = ["rows", "columns"];
const changed = new Set();

export function resize() {
  if (!changed.size) return;
  const sides = Object.fromEntries([...changed].map((side) => [side, byId(side).value]));
  changed.clear();
  outbox.add({ kind: "resize", ...sides });
}

export function showSize() {
  for (const side of SIDES.filter((name) => !changed.has(name))) {
    const text = String(expectedShape()[side]);
    if (byId(side).value !== text) byId(side).value = text;
  }
  group.querySelector("button").classList.toggle("primary", changed.size > 0);
}

group.addEventListener("input", ({ target }) => {
  changed.add(target.id);
  showSize();
});
group.addEventListener("focusin", ({ target }) => target.select?.());
group.addEventListener("focusout", ({ target, relatedTarget }) => {
  if (!group.contains(relatedTarget) && target !== document.activeElement) resize();
});
group.addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    changed.clear();
    showSize();
  }
  if (event.key !== "Enter") return;
  event.preventDefault();
  resize();
});
on("outbox", showSize);
