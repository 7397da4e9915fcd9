// Keeps the composer's form in this browser until it is published or discarded.
import { attempt, byId, element } from "../shared/dom.js";

const composed = byId("set");
const KEY = `dungeon-set:${composed.getAttribute("action")}`;
const OF_ROWS = ["level", "shown"];

function contents() {
  const fields = new URLSearchParams(new FormData(composed));
  fields.delete("replaces"); // Consent to publish over a correction does not keep.
  return fields.toString();
}

let published = contents();
let isKept = true;

function keep() {
  isKept = contents() === published;
  attempt(() => {
    if (isKept) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, contents());
    isKept = true;
  });
}

function forget() {
  published = contents();
  keep();
}

/** The rows wait as hidden fields until the server has drawn them. */
function recall(fields) {
  byId("chosen").replaceChildren();
  for (const field of composed.querySelectorAll("[name]")) {
    if (field.type === "checkbox") field.checked = fields.has(field.name);
    else field.value = fields.get(field.name) ?? "";
  }
  for (const [name, value] of fields)
    if (OF_ROWS.includes(name))
      byId("review").append(element("input", { type: "hidden", name, value }));
  byId("recalled").hidden = false;
  htmx.process(composed);
  htmx.trigger(byId("review"), "review");
}

const unpublished = attempt(() => localStorage.getItem(KEY));
if (unpublished) recall(new URLSearchParams(unpublished));

composed.addEventListener("input", keep);
new MutationObserver(keep).observe(byId("chosen"), { childList: true });
composed.addEventListener("click", ({ target }) => "discards" in target.dataset && forget());
composed.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.sourceElement === composed && ctx.response.status === 200) forget();
});
addEventListener("beforeunload", (event) => {
  if (!isKept) event.preventDefault();
});
