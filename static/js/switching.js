// Switching language loads the page anew. What she has typed in a field that is marked
// data-survives-switch, and not sent yet, comes along.
import { attempt } from "./shared/dom.js";

const KEY = "dungeon-switching";
const fields = () => [...document.querySelectorAll("[data-survives-switch]")];

addEventListener("click", ({ target }) => {
  if (!target.closest("a[data-language]")) return;
  const texts = fields().map((field) => field.value);
  attempt(() => sessionStorage.setItem(KEY, JSON.stringify({ path: location.pathname, texts })));
});

const kept = attempt(() => JSON.parse(sessionStorage.getItem(KEY)));
attempt(() => sessionStorage.removeItem(KEY));
if (kept?.path === location.pathname)
  for (const [index, field] of fields().entries()) field.value = kept.texts[index] ?? field.value;
