// The editor.
import "./grid/graft.js";
import { board, fit } from "./grid/board.js";
import { noteText, refresh, takesTyping } from "./grid/inputs.js";
import "./grid/keys.js";
import "./grid/pointer.js";
import "./grid/keypad.js";
import "./panels/overview.js";
import * as typing from "./grid/typing.js";
import { emit, state } from "./page.js";
import { takeReply } from "./reply.js";
import * as outbox from "./saving/outbox.js";
import { missed } from "./saving/reloading.js";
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
refresh();
emit("progress");
if (missed || !outbox.isEmpty()) sync();
// Unsent edits began a copy from another version than the one drawn here.
board.inert = outbox.origin.source !== state.source;
