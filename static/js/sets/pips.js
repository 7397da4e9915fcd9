// Ticks the rescued levels in the row above a set's game.
import { loadProgress } from "../play/progress.js";

function tickPips() {
  for (const pip of document.querySelectorAll(".pips [data-key]")) {
    const { rescued } = loadProgress(pip.dataset.key);
    pip.classList.toggle("rescued", rescued);
    pip.firstChild.lastChild.hidden = !rescued;
  }
}

tickPips();
new MutationObserver(tickPips).observe(document.getElementById("game"), {
  attributeFilter: ["data-outcome"],
});
