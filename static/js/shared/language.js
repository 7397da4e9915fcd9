// The page's language in the addresses that scripts make, and the switch. A player has no cookie,
// so his choice is kept in the browser's storage.
import { attempt } from "./dom.js";

const CHOICE = "dungeon-language";
const { language = "", languageCarried, languageGuessed } = document.documentElement.dataset;

/** For `fetch`. htmx takes the same from the body's attribute. */
export const LANGUAGE_HEADERS = { "Page-Language": language };

/** For going to another page. */
export function inPageLanguage(address) {
  const url = new URL(address, location);
  if (languageCarried) url.searchParams.set("lang", languageCarried);
  return url.pathname + url.search + url.hash;
}

function thisPageWith(name, code) {
  const url = new URL(location);
  url.searchParams.set(name, code);
  return url;
}

addEventListener("click", ({ target }) => {
  const link = target.closest("a[data-language]");
  if (!link) return;
  attempt(() => localStorage.setItem(CHOICE, link.dataset.language));
  // The address may have changed since the link was written, as with a level's first edit.
  if (link.getAttribute("href").startsWith("?"))
    link.href = thisPageWith("choose-lang", link.dataset.language);
});

const choice = languageGuessed && attempt(() => localStorage.getItem(CHOICE));
if ([...document.links].some((link) => choice && link.dataset.language === choice))
  location.replace(thisPageWith("lang", choice));
