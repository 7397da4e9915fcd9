// The first half of a double click on a button that posts may bring another control under the
// pointer, even on a new page. The second half must not press that.
function posts(control) {
  if (!control?.matches("button")) return false;
  const submitted = control.type === "submit" ? control.form : null;
  return control.matches("[hx-post]") || Boolean(submitted?.matches("[hx-post], [method=post]"));
}

/** Null while this page has seen no first half. */
let hasPosted = null;

addEventListener(
  "click",
  (event) => {
    const control = event.target.closest("a, button, summary, label, input");
    if (event.detail === 1) hasPosted = posts(control);
    if (event.detail > 1 && control && (hasPosted ?? posts(control))) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  true,
);
