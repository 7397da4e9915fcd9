// A level that scrolls reopens where she was.
import { memoryOf } from "../memory.js";
import { state } from "../page.js";
import { view } from "../saving/sync.js";
import { scrollTo, visibleArea } from "./board.js";
import { cursor, moveTo } from "./cursor.js";

const memory = memoryOf("dungeon-bookmarks");

function keep() {
  if (state.address && view.overview) memory.keep({ cursor, visible: visibleArea() });
}

export function returnToBookmark() {
  const mark = memory.recall();
  if (!mark || !view.overview) return;
  scrollTo(mark.visible);
  moveTo(mark.cursor, { scroll: false, focus: false });
}

// Not on pagehide alone: a phone may close a hidden page without it.
addEventListener("pagehide", keep);
document.addEventListener("visibilitychange", keep);
