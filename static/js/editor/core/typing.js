// @ts-check
// Text being typed in one place. A pause sends it early; all that is sent until the place is left
// makes one undo step.
import { addEdit } from "./outbox.js";
import { clearRefused, expectedText, isWord, shownText } from "./texts.js";

const PAUSE = 350;
const JUST_A_SIGN = /^\s*[-+−－＋]\s*$/;

/** @type {Query<boolean>} */
export const hasUnsentText = ({ typing }) => typing?.isSent === false;

/**
 * Start or carry on typing in this place.
 * @type {Change<[Place, Partial<Typing>?], Typing>}
 */
export function typeIn(state, place, changes) {
  if (state.typing?.place !== place) finishTyping(state);
  const typing = state.typing ?? {
    place,
    seenAs: place,
    seen: state.saved.revision,
    textBefore: expectedText(state, place) ?? "",
    text: shownText(state, place) ?? "",
    caret: null,
    isSent: true,
  };
  state.typing = { ...typing, ...changes };
  return state.typing;
}

/** @type {Change<[Place, text: string, caret?: Typing["caret"]]>} */
export function setText(state, place, text, caret = null) {
  const { isMinusAhead } = typeIn(state, place);
  if (isMinusAhead && /^\p{Nd}/u.test(text)) {
    text = `-${text}`;
    caret = [text.length, text.length];
  }
  typeIn(state, place, {
    text,
    caret,
    isSent: false,
    endsAt: undefined,
    sendAt: state.composing || JUST_A_SIGN.test(text) ? undefined : state.now + PAUSE,
    // An input method reports its whole text again at each key, and without the minus.
    isMinusAhead: isMinusAhead && Boolean(state.composing),
  });
  clearRefused(state, [place]);
}

/** @type {Change} */
export function sendTyping(state) {
  if (state.typing?.isSent !== false) return;
  const { seenAs, text } = state.typing;
  const where = isWord(seenAs)
    ? { kind: "describe", field: seenAs }
    : { kind: "fill", area: seenAs };
  send(state, state.typing, { ...where, text });
}

/** @type {Change} */
export function finishTyping(state) {
  sendTyping(state);
  state.typing = null;
}

/** @type {Change} */
export function finishIfLeft(state) {
  const place = state.typing?.place ?? "";
  if (state.focus !== (isWord(place) ? place : "grid")) finishTyping(state);
}

/**
 * The server knows what was there before; the text only lets the page show it meanwhile.
 * @type {Change}
 */
export function cancelTyping(state) {
  const { typing } = state;
  if (typing?.firstNumber) send(state, typing, { kind: "cancel", text: typing.textBefore });
  state.typing = null;
}

/**
 * Send the text to a whole area instead, still as one undo step.
 * @type {Change<[area: string]>}
 */
export function spreadTyping(state, area) {
  const { typing, saved } = state;
  if (!typing) return;
  const today = typing.seen < saved.moved && { seen: saved.revision, seenAs: typing.place };
  send(state, { ...typing, ...today }, { kind: "fill", area, text: typing.text });
  state.typing = null;
}

/** @type {Change<[Typing, EditFields]>} */
function send(state, typing, fields) {
  const { seenAs, seen, firstNumber } = typing;
  const { number } = addEdit(state, { ...fields, seen, typedIn: seenAs, joins: firstNumber });
  state.typing = {
    ...typing,
    isSent: true,
    isReplaced: false,
    sendAt: undefined,
    firstNumber: firstNumber ?? number,
  };
}
