// Starts the game, and turns keys, clicks and taps into its actions.
// The offline file joins these modules into one, so their top-level names must all differ.
import { byId } from "../shared/dom.js";
import { keyName } from "../shared/keys.js";
import { Board } from "./board.js";
import { readLevel } from "./level.js";
import { walk } from "./rules.js";
import { Session } from "./session.js";

const KEYS = {
  arrowright: "right",
  arrowdown: "down",
  arrowleft: "backwards",
  arrowup: "backwards",
  backspace: "undo",
  z: "undo",
  r: "restart",
  h: "hint",
};

const PANS = { ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowUp: [0, -1] };

function actionOf({ key, code, altKey, ctrlKey, metaKey, repeat, target }) {
  const name = keyName({ key, code });
  if (altKey || ((ctrlKey || metaKey) && name !== "z")) return undefined;
  return name === "enter" && target === byId("board") && !repeat ? "carry-on" : KEYS[name];
}

function listen(session) {
  const actions = {
    right: () => session.move("R"),
    down: () => session.move("D"),
    backwards: () => session.remindOfRules(),
    undo: () => session.undo(),
    restart: () => session.restart(),
    rewind: () => session.rewind(),
    hint: () => session.hint(),
    "give-up": () => session.toggleRoute(),
    "carry-on": () =>
      byId("moves").querySelector(':scope > :not([hidden], [data-while="playing"])')?.click(),
  };
  addEventListener("keydown", (event) => {
    const pan = event.shiftKey && PANS[event.key];
    const action = pan ? () => session.board.pan(...pan) : actions[actionOf(event)];
    if (!action) return;
    event.preventDefault();
    action();
  });
  byId("game").addEventListener("click", ({ target }) => {
    const [button, cell] = [target.closest("[data-action]"), target.closest("tbody td")];
    if (button) actions[button.dataset.action]();
    else if (cell) session.goTo(session.board.roomOf(cell));
  });
}

function start() {
  const level = readLevel(JSON.parse(byId("level-data").textContent));
  if (level.health) listen(new Session(level, byId("game").dataset));
  else new Board(level, { trail: walk(level, "") });
  // In a frame, other pages refuse to open, and taking the focus would scroll the host's page.
  if (window.top === window) byId("board").focus({ focusVisible: false });
  else for (const link of document.links) link.target = "_blank";
}

start();
