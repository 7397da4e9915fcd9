// Show <time> elements in the reader's own time zone, those that htmx brings later too.
function localiseTimes(root) {
  for (const time of root.querySelectorAll("time[datetime]")) {
    const style = { dateStyle: "medium", timeStyle: "short" };
    time.textContent = new Date(time.dateTime).toLocaleString(undefined, style);
  }
}

localiseTimes(document);
document.addEventListener("htmx:after:settle", ({ target }) => localiseTimes(target));
