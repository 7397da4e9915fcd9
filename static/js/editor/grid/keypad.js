// The keys that a phone's keypad lacks.

import { areaText } from "../../shared/addresses.js";
import { byId } from "../../shared/dom.js";
import { on } from "../page.js";
import { inTurn } from "../saving/barrier.js";
import * as outbox from "../saving/outbox.js";
import { board } from "./board.js";
import { cursorInput, extendTo, far, moveTo, selection, showCursor } from "./cursor.js";
import { isRoomInput, noteText } from "./inputs.js";
import { step } from "./keys.js";
import * as typing from "./typing.js";

const keypad = byId("keypad");
const isSelecting = () => board.classList.contains("dragging-selects");

/** Whether ± stands for a minus before the digits that are about to be typed. */
let isMinusAhead = false;

/** After digits, it changes their sign. Before any, it changes the room's, and starts a negative. */
function changeSign() {
  const input = cursorInput();
  const wasTyping = Boolean(typing.current) && input.selectionStart === input.selectionEnd;
  const digits = input.value.replace(/^[-+−]|#/, "");
  const sign = /^[-−]/.test(input.value) ? "" : "-";
  const wasMinusAhead = isMinusAhead;
  input.focus({ preventScroll: true });
  input.value = sign + digits;
  input.setSelectionRange(wasTyping || !digits ? input.value.length : 0, input.value.length);
  noteText(input);
  isMinusAhead = !wasTyping && !wasMinusAhead && digits !== "";
}

board.addEventListener("input", ({ target, data }) => {
  if (isMinusAhead && /^\d/.test(data ?? "")) target.value = `-${target.value}`;
  isMinusAhead = false;
});
on("typed", () => (isMinusAhead = false));

function press(key) {
  if (key === "sign") return changeSign();
  if (key === "select") {
    byId("select-mode").ariaPressed = board.classList.toggle("dragging-selects");
    return;
  }
  if (key === "wall") {
    typing.cancel();
    return void outbox.add({ kind: "fill", area: areaText(selection()), text: "#" });
  }
  if (isSelecting()) extendTo(step(key, far));
  else moveTo(step(key), { focus: isRoomInput(document.activeElement) });
}

// The room keeps the focus, or the phone's own keyboard would close.
keypad.addEventListener("mousedown", (event) => event.preventDefault());
keypad.addEventListener("click", ({ target }) => {
  if (target.dataset.key) inTurn(target.textContent, () => press(target.dataset.key));
});

// iOS lays its keyboard over the page instead of shrinking it.
for (const name of ["resize", "scroll"]) {
  visualViewport.addEventListener(name, () => {
    const covered = innerHeight - visualViewport.height - visualViewport.offsetTop;
    document.documentElement.style.setProperty("--keyboard", `${Math.max(covered, 0)}px`);
  });
}
// The keyboard opens after the tap that chose the room.
visualViewport.addEventListener(
  "resize",
  () => isRoomInput(document.activeElement) && showCursor(),
);
