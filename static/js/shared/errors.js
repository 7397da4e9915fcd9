// When an htmx request fails, its cause is shown in the element that the nearest data-errors names,
// or else in its form's .result.
// hx-status would not do: it cannot tell of a lost connection, and would swap in a proxy's own page.

import { element } from "./dom.js";
import { say } from "./say.js";

/** `status` is 0 without a reply. */
export function causeOf(status, text = "") {
  if (!status) return say("The server cannot be reached.");
  const told =
    status !== 200 && new DOMParser().parseFromString(text, "text/html").querySelector(".error");
  if (told) return told.textContent;
  return status === 413
    ? say("That is larger than this site accepts.")
    : say("The server gave an unexpected answer ({status}).", { status });
}

function placeFor(source) {
  const selector = source.closest("[data-errors]")?.dataset.errors;
  return selector
    ? document.querySelector(selector)
    : source.closest("form")?.querySelector(".result");
}

export const errorLine = (cause) => element("p", { className: "error", role: "alert" }, cause);

export function showError(source, cause) {
  placeFor(source)?.replaceChildren(errorLine(cause));
}

document.addEventListener("htmx:response:error", ({ detail: { ctx } }) =>
  showError(ctx.sourceElement, causeOf(ctx.response.status, ctx.text)),
);
document.addEventListener(
  "htmx:error",
  ({ detail: { ctx } }) => ctx && showError(ctx.sourceElement, causeOf(0)),
);
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) =>
  placeFor(ctx.sourceElement)?.querySelector(":scope > .error")?.remove(),
);
