// The rule: an edit lands where she saw it, and no command is taken without a visible effect.
//
// An edit that the page cannot show is a barrier. It is sent once all else is saved. Until its
// reply the page names it, and whatever she does waits its turn. While the server is away, no new
// barrier is taken, and one that is already up gives way to her work.
import { byId } from "../../shared/dom.js";
import * as typing from "../grid/typing.js";
import { emit, on, state } from "../page.js";
import { notify } from "../panels/notices.js";
import { isShown } from "./expected.js";
import * as outbox from "./outbox.js";
import { missed } from "./reloading.js";
import { failure, sync } from "./sync.js";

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
 * on the screen is dropped if they move.
 */
export function inTurn(name, act, { isCommand = false, isAimed = false, isKey = false } = {}) {
  if (!isCommand && givesWay()) withdraw();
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

/** For a command that hands the level on. Another window may have changed the draft. */
export function whenCurrent(name, act) {
  whenSaved(name, () => {
    if (!state.address) return act();
    const { revision } = state;
    const actOnLatest = () => {
      if (state.revision !== revision) notify("This draft was changed in another window.");
      act();
    };
    turns.unshift({ name, act: actOnLatest, isCommand: true, needsSaved: true });
    sync();
    emit("progress");
  });
}

/** Make an edit that the page cannot show. */
export function ask(label, edit) {
  const seen = state.revision;
  whenSaved(label, () => outbox.add({ seen, label, ...edit }));
}

/** After a reply: take the turns, as far as the next barrier. */
export function release(delivered) {
  const isRefused = (edit) => !isShown(edit) && outbox.outcomeOf(edit)?.refused;
  if (delivered.some(isRefused)) dropTurns("The change before was not made.");
  const mayGoOn = () => turns.length && !awaitedEdit() && (!turns[0].needsSaved || isAllSaved());
  if (!mayGoOn()) return;
  isReplaying = true;
  emit("replaying");
  try {
    while (mayGoOn()) {
      if ((turns[0].aimedAt ?? state.moved) === state.moved) turns.shift().act();
      else dropTurns("The rooms have moved since you pointed at them.");
    }
  } finally {
    isReplaying = false;
    emit("replayed");
  }
}

/** `names` are of a turn that has been taken off already. */
export function dropTurns(cause, ...names) {
  const dropped = [...names.map((name) => ({ name, isKey: true })), ...turns.splice(0)];
  if (!dropped.length) return;
  notify(`${cause} Not done: ${listed(dropped)}.`, { isUrgent: true });
  if (dropped.some((turn) => !turn.isCommand)) emit("dropped");
}

// Only with the server away: a reply that is merely slow is worth the wait. An outbox from an
// earlier page may hold edits that were made to follow its barrier.
const canWithdraw = () =>
  isUp() && failure && outbox.pending().every((edit) => isShown(edit) || outbox.isOwn(edit));

/** Keys that wait were typed for the grid to come, so with those only she can withdraw it. */
const givesWay = () => canWithdraw() && !turns.length;

export function withdraw() {
  if (!canWithdraw()) return false;
  const edit = awaitedEdit();
  if (edit) {
    outbox.withdraw(edit);
    const actions = edit.step ? {} : { "Try again": () => ask(edit.label, edit) };
    notify(`${edit.label} was cancelled. ${failure.cause}`, { actions });
  }
  dropTurns("You cancelled the wait.");
  emit("progress");
  return true;
}

function decline(names) {
  notify(`Not done: ${names.join(", ")}. ${failure.cause}`, { topic: "declined" });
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
  byId("sheet").classList.toggle("held", isWaiting && !givesWay());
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
