// The rule: an edit lands where she saw it, and no command is taken without a visible effect.
//
// An edit that the page cannot show is a barrier. It is sent once all else is saved. Until its
// reply the page names it, and whatever she does waits its turn. While the server is away, no new
// barrier is taken, and one that is already up can be withdrawn.
import { byId } from "../../shared/dom.js";
import * as typing from "../grid/typing.js";
import { emit, on, state } from "../page.js";
import { notify } from "../panels/notices.js";
import { isShown } from "./expected.js";
import * as outbox from "./outbox.js";
import { missed } from "./reloading.js";
import { failure } from "./sync.js";

/** What waits, oldest first: { name, act } and the options of `inTurn`. */
const turns = [];
let isReplaying = false;

const awaitedEdit = () => outbox.pending().find((edit) => !isShown(edit));
const isAllSaved = () => outbox.isEmpty() && !missed;

export const isUp = () => !isReplaying && (turns.length > 0 || Boolean(awaitedEdit()));
/** Turns are not in the outbox, so a reload would lose them. */
export const holdsTurns = () => turns.length > 0;

/**
 * Act now, or once the barrier is down. A command may be declined instead. What `isAimed` at rooms
 * on the screen is dropped if they move. A key applies to the grid, wherever the focus has gone.
 */
export function inTurn(name, act, { isCommand = false, isAimed = false, isKey = false } = {}) {
  if (!isUp()) return act();
  if (isCommand && failure) return decline([name]);
  turns.push({ name, act, isCommand, isKey, aimedAt: isAimed ? state.moved : null });
  emit("progress");
}

/** For a command that needs the server, with every edit on it. */
export function whenSaved(name, act) {
  const attempt = () => {
    typing.finish();
    if (failure) return decline([name]);
    if (isAllSaved()) return act();
    turns.unshift({ name, act: attempt, isCommand: true, needsSaved: true });
    emit("progress");
  };
  inTurn(name, attempt, { isCommand: true });
}

/** Make an edit that the page cannot show. */
export function ask(label, edit) {
  const seen = state.revision;
  whenSaved(label, () => outbox.add({ seen, label, ...edit }));
}

/** After a reply: take the turns, as far as the next barrier. */
export function release() {
  const mayGoOn = () => turns.length && !awaitedEdit() && (!turns[0].needsSaved || isAllSaved());
  if (!mayGoOn()) return;
  isReplaying = true;
  if (turns.some((turn) => turn.isKey)) emit("replaying");
  try {
    while (mayGoOn()) {
      if ((turns[0].aimedAt ?? state.moved) === state.moved) turns.shift().act();
      else {
        drop("The rooms moved under the pointer, so choose the room again.");
        emit("misaimed");
      }
    }
  } finally {
    isReplaying = false;
    emit("replayed");
  }
}

/** Only with the server away: a reply that is merely slow is worth the wait. */
export function withdraw() {
  if (!canWithdraw()) return false;
  const edit = awaitedEdit();
  if (edit) {
    turns.unshift({ name: edit.label });
    outbox.withdraw(edit);
  }
  drop("Cancelled.");
  emit("progress");
  return true;
}

// An outbox from an earlier page may hold edits that were made to follow its barrier.
const canWithdraw = () =>
  isUp() && failure && outbox.pending().every((edit) => isShown(edit) || outbox.isOwn(edit));

function decline(names) {
  notify(`Not done: ${names.join(", ")}. ${failure.cause}`, {
    topic: "declined",
  });
}

function drop(cause) {
  notify(`${cause} Not done: ${listed(turns.splice(0))}.`, { isUrgent: true });
}

/** Characters that were typed in a row read as one word. */
function listed(some) {
  const isCharacter = (turn) => turn?.isKey && turn.name.length === 1;
  const joint = (index) => (isCharacter(some[index]) && isCharacter(some[index - 1]) ? "" : ", ");
  return some.map(({ name }, index) => (index ? joint(index) : "") + name).join("");
}

function show() {
  const names = [...(awaitedEdit() ? [{ name: awaitedEdit().label ?? "A change" }] : []), ...turns];
  const isWaiting = names.length > 0;
  if (byId("waiting").hidden && !isWaiting) return;
  byId("waiting").hidden = !isWaiting;
  byId("sheet").classList.toggle("held", isWaiting);
  byId("withdraw").hidden = !canWithdraw();
  if (!isWaiting) return;
  const [first, ...rest] = names;
  byId("awaited").textContent =
    `${first.name}${failure ? ": waiting for the server." : "…"}` +
    (rest.length ? ` Then: ${listed(rest)}` : "");
}

on("outbox", show);
on("progress", show);
on("failure", () => {
  // Commands are often repeats of one that seemed not to work. Those that keys rely on are kept.
  const declined = turns.splice(turns.findLastIndex((turn) => !turn.isCommand) + 1);
  if (declined.length) decline(declined.map((turn) => turn.name));
});
byId("withdraw").addEventListener("click", withdraw);
