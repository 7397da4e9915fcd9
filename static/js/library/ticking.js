// Several cards at once: their count, Tick all, and Shift to tick a run of them.
import { byId } from "../shared/dom.js";
import { sayCount } from "../shared/say.js";

const boxes = () => [...document.querySelectorAll(".tick input")];
let lastTicked = null;

document.addEventListener("click", ({ target, shiftKey }) => {
  const all = boxes();
  if (target.dataset.ticks) for (const box of all) box.checked = true;
  else if (!all.includes(target)) return;
  else if (shiftKey && all.includes(lastTicked)) {
    const [from, to] = [all.indexOf(lastTicked), all.indexOf(target)].sort((a, b) => a - b);
    for (const box of all.slice(from, to + 1)) box.checked = target.checked;
  }
  lastTicked = target;
  const count = all.filter((box) => box.checked).length;
  byId("chosen-count").textContent = sayCount("{count} ticked", "{count} ticked", count);
});
