// Marks the player's progress on a set's list of levels.
import { loadProgress } from "../play/progress.js";
import { aimLinksOutOfFrame, byId } from "../shared/dom.js";

function showProgress() {
  const stages = [...document.querySelectorAll("[data-key]")].map((card) => ({
    card,
    ...loadProgress(card.dataset.key),
  }));
  for (const { card, rescued, moves } of stages) {
    const textContent = rescued ? "Rescued" : moves ? "Begun" : "";
    Object.assign(card.querySelector(".verdict"), {
      textContent,
      hidden: !textContent,
      className: rescued ? "verdict good" : "verdict",
    });
  }
  const left = stages.filter((stage) => !stage.rescued);
  byId("rescues").textContent = byId("tally").value = stages.length - left.length;
  if (!stages.length) return;
  byId("finale").hidden = left.length > 0;
  byId("carry-on").hidden = left.length === 0;
  if (left.length) byId("carry-on").href = left[0].card.querySelector("a").href;
  byId("carry-on").lastChild.textContent = stages.some((stage) => stage.rescued || stage.moves)
    ? "Continue"
    : "Start";
}

showProgress();
aimLinksOutOfFrame();
// Back may bring this page out of the browser's cache, and another tab may be playing.
for (const name of ["pageshow", "storage"]) addEventListener(name, showProgress);
