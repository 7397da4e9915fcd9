// Notes that he has seen an answer: on a page that shows it, and on a link to such a page, since an
// embed and the tab that it opens share no storage. `data-answers` lists the levels' rooms keys.
import { noteHelp } from "./help.js";

function noteAnswers(element) {
  for (const rooms of element?.dataset.answers.split(" ") ?? []) noteHelp(rooms, "answer");
}

noteAnswers(document.querySelector("meta[data-answers]"));
document.addEventListener("click", ({ target }) => noteAnswers(target.closest("a[data-answers]")));
document.addEventListener("auxclick", ({ target, button }) => {
  if (button === 1) noteAnswers(target.closest("a[data-answers]"));
});
