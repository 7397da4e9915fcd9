// A level that scrolls reopens where she was.
import { attempt } from "../../shared/dom.js";
import { state } from "../page.js";
import { view } from "../saving/sync.js";
import { scrollTo, visibleArea } from "./board.js";
import { cursor, moveTo } from "./cursor.js";

const KEY = "dungeon-bookmarks";
const MOST_KEPT = 50;

const stored = () => attempt(() => JSON.parse(localStorage.getItem(KEY))) ?? [];

function keep() {
  if (!state.address || !view.overview) return;
  const others = stored().filter(({ address }) => address !== state.address);
  const marks = [{ address: state.address, cursor, visible: visibleArea() }, ...others];
  attempt(() => localStorage.setItem(KEY, JSON.stringify(marks.slice(0, MOST_KEPT))));
}

export function returnToBookmark() {
  const mark = stored().find(({ address }) => address === state.address);
  if (!mark || !view.overview) return;
  scrollTo(mark.visible);
  moveTo(mark.cursor, { scroll: false, focus: false });
}

// Not on pagehide alone: a phone may close a hidden page without it.
addEventListener("pagehide", keep);
document.addEventListener("visibilitychange", keep);
