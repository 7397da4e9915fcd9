// @ts-check
// Starts the editor, and tells the core of the window around it.
import { clamp, covers } from "../shared/addresses.js";
import { element } from "../shared/dom.js";
import { listStranded } from "../shared/stranded.js";
import { moveTo, returnToGrid, setTool } from "./core/cursor.js";
import { fitInto, HEADER_HEIGHT, headerWidth, roomSize, see, wholeLevel } from "./core/layout.js";
import { cue } from "./core/notices.js";
import { hideAnswer } from "./core/panel.js";
import { retryNow, survivesReload } from "./core/sending.js";
import { finishIfLeft, sendTyping, setText } from "./core/typing.js";
import "./dialogs/new-level.js";
import { act, state } from "./editor.js";
import "./input/controls.js";
import { followFocus, takesTyping } from "./input/keyboard.js";
import "./input/pointer.js";
import { keepBookmark, recallBookmark } from "./outside/storage.js";
import { all, board, field, focused, part, standIn } from "./page.js";

// Chromium's autofill analyses a form anew at every move of the focus, unless it has over 200
// fields. `make bench ARGS=editor` shows what these save.
standIn.after(
  ...Array.from({ length: 200 }, () => element("input", { hidden: true, className: "spare" })),
);

/** @type {Change} */
function measureSpace(state) {
  const { clientWidth, clientHeight } = part("room-for-board");
  const [isNarrow, isTouch] = ["(width < 860px)", "(pointer: coarse)"].map(
    (query) => matchMedia(query).matches,
  );
  const height = isNarrow ? Number.parseFloat(getComputedStyle(board).maxHeight) : clientHeight;
  fitInto(state, { width: clientWidth, height, isNarrow, isTouch });
}

/** @type {Change} */
function measureView(state) {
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

// On a slow line, the form can be used before this script arrives.
const typedEarly = all("input, textarea").filter(
  (input) => takesTyping(input) && input.value !== input.defaultValue,
);
act((state) => {
  measureSpace(state);
  followFocus(state, focused());
  typedEarly.sort((one, other) => Number(one === focused()) - Number(other === focused()));
  for (const { name, value } of typedEarly) setText(state, name, value);
  finishIfLeft(state);
  hideAnswer(state, field("hide-answer").checked);
  setTool(state, { strength: field("strength").value });
  if (state.saved.source.startsWith("new:") && focused() === document.body) returnToGrid(state);
});

// A level that scrolls reopens where she was.
const bookmark = !typedEarly.length && recallBookmark(state.saved);
if (bookmark) {
  board.scrollTo(bookmark.visible.left * roomSize(state), bookmark.visible.top * roomSize(state));
  act(moveTo, bookmark.cursor, { scrolls: false });
}
act(measureView);
listStranded(state.outbox.map(({ key }) => key));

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
for (const name of ["visibilitychange", "pagehide"]) {
  addEventListener(name, () => {
    act(sendTyping);
    keepBookmark(state);
  });
}
// Another tab may have changed the level.
for (const name of ["visibilitychange", "focus"])
  addEventListener(name, () => !document.hidden && state.saved.address && act(retryNow));

addEventListener("beforeunload", (event) => {
  act(sendTyping);
  if ((state.failure && state.outbox.length) || !survivesReload(state)) event.preventDefault();
});
