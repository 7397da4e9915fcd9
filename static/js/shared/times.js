// Show <time> elements in the reader's own time zone, those that htmx brings later too.
import { LOCALE } from "./locale.js";

// An American reads an English page with American dates.
const isOurs = (tag) => tag.split("-")[0] === LOCALE.split("-")[0];
const dialect = navigator.languages.find(isOurs) ?? LOCALE;

function localiseTimes(root) {
  for (const time of root.querySelectorAll("time[datetime]")) {
    const style = { dateStyle: "medium", timeStyle: "short" };
    time.textContent = new Date(time.dateTime).toLocaleString(dialect, style);
  }
}

localiseTimes(document);
document.addEventListener("htmx:after:settle", ({ target }) => localiseTimes(target));
