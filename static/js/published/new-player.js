// New player: the next person at this computer gets no progress, no name and a run of his own.
import "../play/dialogs.js";
import { newPlayerSince, PROGRESS, RUN } from "../play/progress.js";
import { shelf } from "../play/shelf.js";
import { byId } from "../shared/dom.js";

const button = byId("start-afresh");
const { link, url } = button.dataset;
const since = newPlayerSince(link);

button.addEventListener("click", () => {
  // The starter set keeps its progress by its rooms, and its list names every key.
  const listed = [...document.querySelectorAll("[data-key]")].map((each) => each.dataset.key);
  for (const name of shelf.names(`${PROGRESS}${link}/`)) shelf.remove(name);
  for (const key of listed) shelf.remove(PROGRESS + key);
  shelf.set(RUN + link, { newSince: Date.now() });
  location.assign(url);
});

// Another tab, or a page that Back brings out of the cache, still shows the last player's game.
for (const name of ["storage", "pageshow"])
  addEventListener(name, () => newPlayerSince(link) !== since && location.reload());
