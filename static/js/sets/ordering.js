// Reorders a set's levels by dragging, by arrow keys, and from a row's menu.
import { announce, byId } from "../shared/dom.js";
import { say } from "../shared/say.js";
import { noteChange, save } from "./saving.js";

const list = byId("levels");
const rows = () => [...list.children];

function finishMove(row) {
  for (const [index, each] of rows().entries())
    each.querySelector(".handle span").textContent = index + 1;
  const [position, total] = [rows().indexOf(row) + 1, rows().length];
  announce(say("It is now level {position} of {total}.", { position, total }));
  noteChange(list);
  save(list);
}

/** The other rows move rather than this one, which so keeps the focus. */
function moveTo(row, index) {
  const others = rows().filter((each) => each !== row);
  if (index < 0 || index > others.length) return;
  row.before(...others.slice(0, index));
  row.after(...others.slice(index));
  row.scrollIntoView({ block: "nearest" });
  finishMove(row);
}

list.addEventListener("keydown", (event) => {
  const row = event.target.closest(".handle")?.parentElement;
  const at = rows().indexOf(row);
  const index = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: rows().length - 1 }[event.key];
  if (!row || index === undefined) return;
  event.preventDefault();
  moveTo(row, index);
});

list.addEventListener("click", ({ target }) => {
  const [step, row] = [{ up: -1, down: 1 }[target.dataset.moves], target.closest("li")];
  if (step) moveTo(row, rows().indexOf(row) + step);
});

list.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (ctx.sourceElement !== list) return;
  ctx.request.body = new FormData();
  for (const row of rows()) ctx.request.body.append("order", row.dataset.item);
});

// Sortable's own dragging is the same for a mouse and a finger, and starts on a button in Firefox.
Sortable.create(list, {
  handle: ".handle",
  forceFallback: true,
  fallbackTolerance: 3,
  scrollSensitivity: 70,
  scrollSpeed: 16,
  animation: matchMedia("(prefers-reduced-motion)").matches ? 0 : 120,
  onStart: () => noteChange(list),
  onEnd: ({ item }) => finishMove(item),
});
