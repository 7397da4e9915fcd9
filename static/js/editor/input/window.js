// @ts-check
// Tells the core of the window around it: sizes, scrolling, and coming and going.
import { clamp, covers } from "../../shared/addresses.js";
import { fitInto, HEADER_HEIGHT, headerWidth, roomSize, see, wholeLevel } from "../core/layout.js";
import { cue } from "../core/notices.js";
import { retryNow, survivesReload } from "../core/sending.js";
import { sendTyping } from "../core/typing.js";
import { act, state } from "../editor.js";
import { board, part } from "../page.js";

/** @type {Change} */
export function measureSpace(state) {
  const { clientWidth, clientHeight } = part("room-for-board");
  const [isNarrow, isTouch] = ["(width < 860px)", "(pointer: coarse)"].map(
    (query) => matchMedia(query).matches,
  );
  const height = isNarrow ? Number.parseFloat(getComputedStyle(board).maxHeight) : clientHeight;
  fitInto(state, { width: clientWidth, height, isNarrow, isTouch });
}

/** @type {Change} */
export function measureView(state) {
  const { scrollTop, scrollLeft, clientHeight, clientWidth } = board;
  const [size, level] = [roomSize(state), wholeLevel(state)];
  const top = clamp(Math.floor(scrollTop / size), 0, level.rows - 1);
  const left = clamp(Math.floor(scrollLeft / size), 0, level.columns - 1);
  const bottom = Math.ceil((scrollTop + clientHeight - HEADER_HEIGHT) / size);
  const right = Math.ceil((scrollLeft + clientWidth - headerWidth(state)) / size);
  const rows = clamp(bottom - top, 1, level.rows - top);
  const visible = { top, left, rows, columns: clamp(right - left, 1, level.columns - left) };
  const overflows = board.scrollHeight > clientHeight + 1 || board.scrollWidth > clientWidth + 1;
  see(state, { visible, scrolls: overflows || !covers(visible, level) });
}

new ResizeObserver(() => act(measureSpace)).observe(part("room-for-board"));
const viewWatcher = new ResizeObserver(() => act(measureView));
for (const node of [board, part("sheet")]) viewWatcher.observe(node);
board.addEventListener("scroll", () => act(measureView));

/** @type {(name: string, pixels: number) => void} */
const setLength = (name, pixels) => document.documentElement.style.setProperty(name, `${pixels}px`);

// The cursor and the panels are scrolled clear of the notices.
new ResizeObserver(() => setLength("--notices", part("notices").offsetHeight)).observe(
  part("notices"),
);

// iOS lays its keyboard over the page instead of shrinking it.
for (const name of ["resize", "scroll"]) {
  visualViewport?.addEventListener(name, () => {
    const { height = innerHeight, offsetTop = 0 } = visualViewport ?? {};
    setLength("--keyboard", Math.max(innerHeight - height - offsetTop, 0));
    setLength("--view-top", offsetTop);
    // The keyboard opens after the tap that chose the room.
    if (name === "resize" && state.focus === "grid") act(cue, { reveal: { room: state.cursor } });
  });
}

// Offline, a server on this computer still answers, so only a request can tell.
for (const name of ["online", "offline"]) addEventListener(name, () => act(retryNow));

// A phone may close a hidden page without a pagehide.
for (const name of ["visibilitychange", "pagehide"]) addEventListener(name, () => act(sendTyping));
// Another tab may have changed the level.
for (const name of ["visibilitychange", "focus"])
  addEventListener(name, () => !document.hidden && state.saved.address && act(retryNow));

addEventListener("beforeunload", (event) => {
  act(sendTyping);
  if ((state.failure && state.outbox.length) || !survivesReload(state)) event.preventDefault();
});
