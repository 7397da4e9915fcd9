// A button with data-opens="ID" opens that dialog, and any button inside closes it. A sandboxed
// frame may neither call confirm() nor submit a dialog's form.
import { byId } from "../shared/dom.js";

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.opens) byId(button.dataset.opens).showModal();
  else button?.closest("dialog")?.close();
});
