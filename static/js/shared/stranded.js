// Edits that a closed page could not send. The editor sends them when their level is opened, and
// can show any refusal, so every other page offers the way there.

import { element } from "./dom.js";
import { inPageLanguage } from "./language.js";
import * as largeEdits from "./large-edits.js";
import { say, sayCount } from "./say.js";
import { levelOf, unsentEdits } from "./unsent.js";

function describe(source) {
  const [kind, name, author = ""] = source.split(":");
  // With the source, even a guest who has since been removed gets what she saw, to copy.
  if (kind === "draft") return [say("One of your levels"), `/d/${name}?source=${source}`];
  if (kind === "link") return [say("Your copy of a shared level"), `/l/${name}`];
  if (kind === "published") return [say("Your copy of a published level"), `/remix/${name}`];
  if (kind !== "new") return [say("Your copy of the example"), "/"];
  // The author in a source is URL-encoded already.
  const [rows, columns] = name.split("x");
  return [
    say("A new {rows} × {columns} level", { rows, columns }),
    `/new?rows=${rows}&columns=${columns}&author=${author}`,
  ];
}

const quietButton = (label, onclick) =>
  element("button", { type: "button", className: "quiet", onclick }, label);

/** `takenKeys` are those of edits that this page is sending itself. */
export function listStranded(takenKeys = []) {
  // Edits that come later belong to a tab that is open.
  const stranded = new Set(unsentEdits().map(({ key }) => key));
  for (const key of takenKeys) stranded.delete(key);

  const list = element("aside", { className: "stranded", ariaLabel: say("Unsaved edits") });

  function line(records) {
    const [level, address] = describe(records.at(-1).source);
    const discard = () => {
      if (!confirm(say("Discard these edits for good?"))) return;
      for (const { key } of records) {
        localStorage.removeItem(key);
        largeEdits.remove(key);
      }
      show();
    };
    const text = sayCount(
      "{level} has an edit that is not saved yet.",
      "{level} has {count} edits that are not saved yet.",
      records.length,
      { level },
    );
    return element(
      "p",
      { className: "warning" },
      element("span", {}, text),
      element("a", { href: inPageLanguage(address) }, say("Open it to save")),
      quietButton(say("Discard"), discard),
      quietButton(say("Later"), () => list.remove()),
    );
  }

  function show() {
    const levels = new Map();
    for (const record of unsentEdits().filter(({ key }) => stranded.has(key))) {
      const level =
        levelOf(record.source) + (record.source.startsWith("draft") || record.firstPage);
      levels.set(level, [...(levels.get(level) ?? []), record]);
    }
    list.replaceChildren(...[...levels.values()].map(line));
  }

  if (!stranded.size || window.top !== window) return;
  show();
  document.body.prepend(list);
  addEventListener("storage", show);
}

if (!document.body.matches(".editor")) listStranded();
