// The editor.
import { byId } from "../shared/dom.js";
import { listStranded } from "../shared/stranded.js";
import "./grid/graft.js";
import { board, fit } from "./grid/board.js";
import { returnToBookmark } from "./grid/bookmark.js";
import { focusGrid, returnToGrid } from "./grid/cursor.js";
import { noteText, refresh, takesTyping } from "./grid/inputs.js";
import "./grid/keys.js";
import "./grid/pointer.js";
import "./grid/keypad.js";
import "./panels/column.js";
import "./panels/overview.js";
import * as typing from "./grid/typing.js";
import { emit, state } from "./page.js";
import { takeReply } from "./reply.js";
import * as outbox from "./saving/outbox.js";
import { missed } from "./saving/reloading.js";
import "./saving/status.js";
import { sendRepliesTo, sync } from "./saving/sync.js";

sendRepliesTo(takeReply);

// On a slow line, the form can be typed in before this script arrives.
const focused = document.activeElement;
const typedEarly = [...board.elements]
  .filter((input) => takesTyping(input) && input.value !== input.defaultValue)
  .sort((one, other) => (one === focused) - (other === focused))
  .map((input) => [input, input.value]);
for (const [input, text] of typedEarly) {
  input.value = text;
  noteText(input);
}
if (typing.current?.place !== focused.name) typing.finish();

fit();
if (!typedEarly.length) returnToBookmark();
refresh();
emit("progress");
if (missed || !outbox.isEmpty()) sync();
// Unsent edits began a copy from another version than the one drawn here.
board.inert = outbox.origin.source !== state.source;
if (state.source.startsWith("new:") && focused === document.body) returnToGrid();
listStranded(outbox.keys());

byId("skip").addEventListener("click", (event) => {
  event.preventDefault();
  focusGrid();
});
