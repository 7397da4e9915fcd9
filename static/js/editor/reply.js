// What the page does once htmx has swapped in the fragments of a reply from /edits.
import { showAddress } from "../shared/address-bar.js";
import { byId } from "../shared/dom.js";
import { refitBoard } from "./grid/board.js";
import { keepCursorInside } from "./grid/cursor.js";
import { refresh } from "./grid/inputs.js";
import { showSize } from "./grid/size.js";
import { endHeldComposition } from "./grid/type-ahead.js";
import { emit, state } from "./page.js";
import { renewFigures } from "./panels/insight.js";
import { notify } from "./panels/notices.js";
import { dropOutdatedWishes } from "./panels/tuner.js";
import * as barrier from "./saving/barrier.js";
import { changedSince } from "./saving/expected.js";
import * as outbox from "./saving/outbox.js";
import { announceAnswer, reportOutcomes, tellWhatWasTakenBack } from "./saving/outcomes.js";
import * as refused from "./saving/refused.js";
import { leaveWordForNextPage } from "./saving/reloading.js";
import { view } from "./saving/sync.js";

export function takeReply(reply, sent) {
  const before = { ...state };
  const delivered = sent.filter((edit) => edit.number <= reply.applied[edit.page]);

  endHeldComposition();

  // What is saved.
  Object.assign(state, reply);
  outbox.remove(delivered);
  outbox.follow(state.source);
  leaveWordForNextPage();
  nameTheLevel(before);

  // The grid: first where the rooms are, then the cursor among them, then what each one shows.
  refitBoard(before);
  if (before.moved !== state.moved) refused.turnIntoNotices();
  keepCursorInside(before);
  // A refused text must not hide a value that has reached its room since.
  if (before.layout === state.layout) changedSince(before).forEach(refused.clear);
  reportOutcomes(delivered, before);
  refresh();
  showSize();

  // All that is around it.
  if (delivered.length && outbox.isEmpty()) announceAnswer(delivered.at(-1));
  if (view.overview && before.revision !== state.revision) tellWhatWasTakenBack(delivered.at(-1));
  dropOutdatedWishes(before);
  renewFigures(before, delivered);

  // What she did meanwhile.
  barrier.release(delivered);
  emit("progress");
}

function nameTheLevel(before) {
  const { source, address, title } = state;
  byId("source").value = source;
  if (state.isCopy && !before.address)
    notify("That draft is someone else’s, so you are now editing your own copy, in My levels.");
  if (address && location.pathname !== address) showAddress(address);
  if (title !== before.title) document.title = `${title ? `${title} · ` : ""}Dungeon Studio`;
}
