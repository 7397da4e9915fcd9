// @ts-check
// Starts the editor.
import { showAddress } from "../shared/address-bar.js";
import { element } from "../shared/dom.js";
import { listStranded } from "../shared/stranded.js";
import { moveTo, returnToGrid, setTool } from "./core/cursor.js";
import { roomSize } from "./core/layout.js";
import { hideAnswer } from "./core/panel.js";
import { finishIfLeft, setText } from "./core/typing.js";
import { takeOverWish } from "./core/wish.js";
import "./dialogs/new-level.js";
import { act, parts, state } from "./editor.js";
import { runCommand } from "./input/commands.js";
import "./input/controls.js";
import { followFocus, takesTyping } from "./input/keyboard.js";
import "./input/pointer.js";
import "./input/publishing.js";
import { measureSpace, measureView } from "./input/window.js";
import { keepBookmark, onWishElsewhere, recallBookmark } from "./outside/storage.js";
import { all, board, field, focused, standIn } from "./page.js";

// Chromium's autofill analyses a form anew at every move of the focus, unless it has over 200
// fields. `make bench ARGS=editor` shows what these save.
standIn.after(
  ...Array.from({ length: 200 }, () => element("input", { hidden: true, className: "spare" })),
);

// Only a draft can have other pages on it, and until then their script would slow the first load.
function goLive() {
  import("../live/editor.js").catch(() => setTimeout(goLive, 3000));
}
parts.push(({ saved }, before) => {
  if (saved.address && !before.saved?.address) goLive();
});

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
for (const name of ["visibilitychange", "pagehide"])
  addEventListener(name, () => keepBookmark(state));

onWishElsewhere(state, (wish) => act(takeOverWish, wish));
act(measureView);
listStranded(state.outbox.map(({ key }) => key));

// A card's Share and the library's New level lead here, and name their dialog.
if (["#share", "#new"].includes(location.hash)) {
  runCommand(location.hash.slice(1));
  showAddress(location.pathname + location.search);
}
