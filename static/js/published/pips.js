// Ticks the rescued levels in the row above a set's game.
import { Progress } from "../play/progress.js";
import { say } from "../shared/say.js";

function tickPips() {
  for (const pip of document.querySelectorAll(".pips [data-key]")) {
    const { rescued } = new Progress(pip.dataset).now;
    pip.classList.toggle("rescued", rescued);
    const { position } = pip.dataset;
    const label = rescued
      ? say("Level {position}, rescued", { position })
      : say("Level {position}", { position });
    pip.querySelector("a").setAttribute("aria-label", label);
  }
}

tickPips();
new MutationObserver(tickPips).observe(document.getElementById("game"), {
  attributeFilter: ["data-outcome"],
});
