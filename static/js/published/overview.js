// Marks the player's progress on a set's list of levels.
import { Progress } from "../play/progress.js";
import { aimLinksOutOfFrame, byId } from "../shared/dom.js";
import { sayIn, shown } from "../shared/say.js";

const RESCUED = sayIn("a player's progress on a level", "Rescued");
const STARTED = sayIn("a player's progress on a level", "Started");

function showProgress() {
  const entries = [...document.querySelectorAll("[data-key]")].map((card) => ({
    card,
    ...new Progress(card.dataset).now,
  }));
  for (const { card, rescued, moves } of entries) {
    const textContent = rescued ? RESCUED : moves ? STARTED : "";
    Object.assign(card.querySelector(".verdict"), {
      textContent,
      hidden: !textContent,
      className: rescued ? "verdict good" : "verdict",
    });
  }
  const left = entries.filter((entry) => !entry.rescued);
  byId("tally").value = entries.length - left.length;
  byId("rescues").textContent = shown(byId("tally").value);
  if (!entries.length) return;
  byId("finale").hidden = left.length > 0;
  byId("carry-on").hidden = left.length === 0;
  if (left.length) byId("carry-on").href = left[0].card.querySelector("a").href;
  byId("carry-on").lastChild.textContent = entries.some((entry) => entry.rescued || entry.moves)
    ? sayIn("playing a set", "Continue")
    : sayIn("playing a set", "Start");
}

showProgress();
aimLinksOutOfFrame();
// Back may bring this page out of the browser's cache, and another tab may be playing.
for (const name of ["pageshow", "storage"]) addEventListener(name, showProgress);
