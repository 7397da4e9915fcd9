// The editor. On a reply, modules act in the order in which they are first imported here.
import "./graft.js";
import { board, fit } from "./board.js";
import { isRoomInput, noteText, refresh } from "./inputs.js";
import "./cursor.js";
import "./replies.js";
import "./keys.js";
import "./pointer.js";
import "./keypad.js";
import "./overview.js";
import "./insight.js";
import * as outbox from "./outbox.js";
import { emit, state } from "./page.js";
import { missed } from "./reloading.js";
import { sync } from "./sync.js";
import * as typing from "./typing.js";

// On a slow line, the form can be typed in before this script arrives.
const focused = document.activeElement;
const typedEarly = [...board.elements]
  .filter((input) => (isRoomInput(input) || input.closest(".names")) && input.value !== input.defaultValue)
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
