// hx-swap="graft": replace a table's rooms around the focused input, which never leaves the
// document. Its text, caret, input method and on-screen keyboard are not disturbed.
import { emit } from "../page.js";

function graft(table, fresh) {
  const focused = table.contains(document.activeElement) ? document.activeElement : null;
  const twin = focused?.name && fresh.querySelector(`[name="${focused.name}"]`);
  for (const { name, value } of fresh.attributes) table.setAttribute(name, value);
  if (!twin) {
    if (focused) emit("displaced");
    table.replaceChildren(...fresh.childNodes);
    return;
  }
  for (
    let kept = focused, copy = twin;
    kept !== table;
    kept = kept.parentNode, copy = copy.parentNode
  ) {
    const siblings = [...copy.parentNode.childNodes];
    const place = siblings.indexOf(copy);
    for (const old of [...kept.parentNode.childNodes]) if (old !== kept) old.remove();
    kept.before(...siblings.slice(0, place));
    kept.after(...siblings.slice(place + 1));
  }
}

htmx.registerExtension("graft", {
  handle_swap(style, target, fragment) {
    if (style !== "graft") return false;
    graft(target, fragment.firstElementChild);
    return [];
  },
});
