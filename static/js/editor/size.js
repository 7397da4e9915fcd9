// The Rows and Columns fields. A pause does not apply them: "1" on the way to "12" would cut rooms.
import * as outbox from "./outbox.js";
import { byId, on, state } from "./page.js";

const group = byId("size");
const SIDES = ["rows", "columns"];
const changed = new Set();

export function resize() {
  if (!changed.size) return;
  changed.clear();
  outbox.add({ kind: "resize", rows: byId("rows").value, columns: byId("columns").value });
  show();
}

function show() {
  const pending = outbox.pending().findLast(({ kind }) => kind === "resize");
  for (const side of SIDES.filter((name) => !changed.has(name))) {
    const text = String((pending ?? state)[side]);
    if (byId(side).value !== text) byId(side).value = text;
  }
  group.querySelector("button").classList.toggle("primary", changed.size > 0);
}

group.addEventListener("input", ({ target }) => (changed.add(target.id), show()));
group.addEventListener("focusin", ({ target }) => target.select?.());
group.addEventListener("focusout", ({ target, relatedTarget }) => {
  if (!group.contains(relatedTarget) && target !== document.activeElement) resize();
});
group.addEventListener("keydown", (event) => {
  if (event.key === "Escape") (changed.clear(), show());
  if (event.key !== "Enter") return;
  event.preventDefault();
  resize();
});
on("reply", show);
