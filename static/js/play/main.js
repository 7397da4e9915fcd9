// Starts the game. The offline file joins these modules into one, so their top-level names must
// all differ.
import { aimLinksOutOfFrame, byId } from "../shared/dom.js";
import "./answers.js";
import { Board } from "./board.js";
import { listen } from "./controls.js";
import { readLevel } from "./level.js";
import { walk } from "./rules.js";
import { Session } from "./session.js";

function start() {
  const level = readLevel(JSON.parse(byId("level-data").textContent));
  const page = byId("game").dataset;
  if (level.health || "asks" in page) listen(new Session(level, page));
  else new Board(level, { trail: walk(level, "") });
  // In a frame, taking the focus would scroll the host's page.
  if (window.top === window) byId("board").focus({ focusVisible: false, preventScroll: true });
  aimLinksOutOfFrame();
}

start();
