// @ts-check
// The New level dialog remembers her settings and her name, and sends a blank level its own way.
import { attempt } from "../../shared/dom.js";

const KEY = "dungeon-new-level";

const form = /** @type {HTMLFormElement} */ (document.forms.namedItem("new-form"));

/** @returns {Record<string, string>} */
const recall = () => attempt(() => JSON.parse(localStorage.getItem(KEY) ?? "")) ?? {};

/** @param {Event} event */
function remember({ target }) {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  if (name !== "seed")
    attempt(() => localStorage.setItem(KEY, JSON.stringify({ ...recall(), [name]: value })));
}

for (const [name, value] of Object.entries(recall())) if (form[name]) form[name].value = value;

form.addEventListener("input", remember, true);
document.getElementById("author")?.addEventListener("input", remember);
form.addEventListener("opened", () => {
  form.author.value = recall().author ?? form.author.value;
});

// Her name is no setting of the generator's, so typing it must not outdate the level on offer.
form.author.addEventListener("input", (/** @type {Event} */ event) => event.stopPropagation());

form.addEventListener("htmx:config:request", (event) => {
  const { request, sourceEvent } = /** @type {CustomEvent} */ (event).detail.ctx;
  // The dialog stays on its first field until she asks for something.
  form.toggleAttribute("data-stays-put", sourceEvent.type === "opened");
  if (form.grade.value !== "blank") return;
  if (sourceEvent.type === "submit") request.action = form.action;
  else event.preventDefault();
});
