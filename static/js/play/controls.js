// Turns keys, clicks and taps into the game's actions.
import "./dialogs.js";
import { byId } from "../shared/dom.js";
import { isComposing, keyName } from "../shared/keys.js";

const KEYS = {
  arrowright: "right",
  arrowdown: "down",
  arrowleft: "backwards",
  arrowup: "backwards",
  backspace: "undo",
  z: "undo",
  r: "restart",
  h: "hint",
  p: "pencil",
};

const PENCIL_KEYS = { x: "x", backspace: "erase", delete: "erase" };
const ARROWS = { ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowUp: [0, -1] };

/** An input method may give a full-width digit, or keep the key to itself and give only its place. */
function nameOf(event) {
  const hidden = event.key === "Process" && /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  return hidden || keyName(event).normalize("NFKC");
}

export function listen(session) {
  const { board, pencil } = session;
  const healthField = byId("named-health");
  const actions = {
    right: () => session.move("R"),
    down: () => session.move("D"),
    backwards: () => session.remindOfRules(),
    undo: () => session.undo(),
    restart: () => session.restart(),
    rewind: () => session.rewind(),
    hint: () => session.hint(),
    judge: () => session.judge(),
    "give-up": () => (session.hasStake ? byId("giving-up").showModal() : session.toggleRoute()),
    "show-route": () => session.toggleRoute(),
    "set-out": () => session.setOut(healthField.value),
  };

  // Asking for :popover-open would throw in a browser without popovers, and stop every key.
  let areRulesOpen = false;
  byId("rules").addEventListener("beforetoggle", ({ newState }) => {
    areRulesOpen = newState === "open";
  });

  function act(name) {
    if (pencil.isOut || name === "pencil") session.togglePencil();
    actions[name]?.();
  }

  function pressLargeButton() {
    byId("moves").querySelector('.primary:not([hidden], [data-while="playing"])')?.click();
  }

  /** What a key does now, if anything. */
  function responseTo(event) {
    const { target, repeat, altKey, ctrlKey, metaKey, shiftKey } = event;
    const [name, arrow] = [nameOf(event), ARROWS[event.key]];
    const isEnter = name === "enter" && !repeat && !isComposing(event);
    if (target === healthField) return isEnter && actions["set-out"];
    if (target.matches?.("input, textarea") || areRulesOpen || target.closest?.("dialog"))
      return null;
    if (altKey || ((ctrlKey || metaKey) && name !== "z")) return null;
    if (arrow && shiftKey) return () => board.pan(...arrow);
    const [isDigit, isEnterOnBoard] = [/^\d$/.test(name), isEnter && target === board.element];
    if (pencil.isOut) {
      if (arrow) return () => pencil.shift(...arrow);
      if (isDigit || PENCIL_KEYS[name]) return () => pencil.write(PENCIL_KEYS[name] ?? name);
      if (isEnterOnBoard || name === "escape") return () => act("pencil");
    }
    if (isDigit && session.fate === "waiting")
      return () => Object.assign(healthField, { value: name }).focus();
    return isEnterOnBoard ? pressLargeButton : KEYS[name] && (() => act(KEYS[name]));
  }

  addEventListener("keydown", (event) => {
    const response = event.key && responseTo(event);
    if (!response) return;
    event.preventDefault();
    response();
  });
  byId("game").addEventListener("click", ({ target }) => {
    const { action, sign } = target.closest("button")?.dataset ?? {};
    const cell = target.closest("#rooms tbody td");
    if (action) act(action);
    else if (sign) pencil.write(sign);
    else if (cell && pencil.isOut) pencil.pick(board.roomOf(cell));
    else if (cell) session.goTo(board.roomOf(cell));
  });
}
