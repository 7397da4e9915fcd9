// Ticks the rescued levels in the row above a set's game.
import { Progress } from "../play/progress.js";

function tickPips() {
  for (const pip of document.querySelectorAll(".pips [data-key]")) {
    const { rescued } = new Progress(pip.dataset).now;
    pip.classList.toggle("rescued", rescued);
    pip.firstChild.lastChild.hidden = !rescued;
  }
}

tickPips();
new MutationObserver(tickPips).observe(document.getElementById("game"), {
  attributeFilter: ["data-outcome"],
});
