// What all of the editor's modules share: the server's latest word, and a few events. A reply is
// not one of them: reply.js names its steps.
//
//   outbox    an edit was added or dropped
//   failure   a request for the outbox has failed
//   progress  typing or saving began, ended or failed
//   typed     typing in a place has ended
//   displaced the focused input is about to leave the window
//   replaying the turns that waited at the barrier are about to be taken; `replayed` follows
//   dropped   keys or clicks that waited there will not be applied
//   cursor    the cursor or the selection moved
//   sized     the rooms may have a new size
//   view      other rooms may be in view
import { byId } from "../shared/dom.js";

/** See Board.state in webapp/views/editor/board.py. */
export const state = JSON.parse(byId("state").textContent);

const events = new EventTarget();
export const on = (name, listener) => events.addEventListener(name, (e) => listener(e.detail));
export const emit = (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail }));

/** The names, and ids, of the fields for the level's caption and notes. */
export const WORDS = [...document.querySelectorAll(".names input, #notes textarea")].map(
  (field) => field.name,
);
