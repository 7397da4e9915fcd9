// Show <time> elements in the reader's own time zone.
export function localiseTimes(root = document) {
  for (const time of root.querySelectorAll("time[datetime]")) {
    const style = { dateStyle: "medium", timeStyle: "short" };
    time.textContent = new Date(time.dateTime).toLocaleString(undefined, style);
  }
}
