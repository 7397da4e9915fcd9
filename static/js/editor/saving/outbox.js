// Edits that the server has not yet acknowledged. Each has a localStorage key of its own, so
// tabs never overwrite each other, and writing it is done before a reload can interfere.
import { attempt } from "../../shared/dom.js";
import * as largeEdits from "../../shared/large-edits.js";
import { levelOf, OUTBOX, unsentEdits } from "../../shared/unsent.js";
import { emit, state } from "../page.js";
import { missed } from "./reloading.js";

const BULKY = 100_000;
const MOST_EDITS = 100;

// Never kept in sessionStorage: a duplicated tab would copy it.
const pageId = Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) =>
  byte.toString(16).padStart(2, "0"),
).join("");

/** Which level the edits apply to, and the page id that keys a draft still to be made. */
export const origin = { source: (!state.address && missed) || state.source, firstPage: pageId };

let lastNumber = 0;
let entries = leftByOtherPages();

export const pending = () => entries.map((entry) => entry.edit);
export const isEmpty = () => entries.length === 0;
export const survivesReload = () => entries.every((entry) => entry.isKept);

export const keys = () => entries.map((entry) => entry.key);
export const isOwn = (edit) => edit.page === pageId;
/** What the latest reply says of an edit: a refusal or notices, if anything. */
export const outcomeOf = (edit) =>
  state.outcomes.find(({ page, number }) => page === edit.page && number === edit.number);
/** The undo step that an edit makes, carries on or takes back. */
export const stepOf = ({ step, page, joins, number }) => step ?? `${page}:${joins ?? number}`;

export function add(fields) {
  const edit = { seen: state.revision, ...fields, page: pageId, number: ++lastNumber };
  const at = Math.max(Date.now(), (entries.at(-1)?.at ?? 0) + 1);
  const size = JSON.stringify(edit).length;
  const entry = { key: `${OUTBOX}${pageId}/${edit.number}`, at, edit, size, isWhole: true };
  entries.push(entry);
  const isNoted = note(entry);
  entry.isKept = isNoted && size <= BULKY;
  if (size > BULKY)
    largeEdits.put(entry.key, edit).then(
      () => (entry.isKept = isNoted),
      () => {},
    );
  emit("outbox", edit);
  return edit;
}

/**
 * The edit may have arrived, with only its reply lost. So its number goes to an edit that does
 * nothing, and the next one takes it back if it was applied.
 */
export function withdraw(edit) {
  const { page, number, seen } = edit;
  const entry = entries.find((each) => each.edit === edit);
  if (entry.size > BULKY) largeEdits.remove(entry.key);
  Object.assign(entry, { edit: { kind: "cancel", page, number, seen }, size: 0 });
  entry.isKept = note(entry);
  add({ kind: edit.kind === "undo" ? "redo" : "undo", step: stepOf(edit), texts: {}, seen });
}

/** The oldest edits, as many as make one modest request. */
export async function nextBatch(most = MOST_EDITS) {
  const batch = [];
  let size = 0;
  for (const entry of entries.slice(0, most)) {
    size += entry.size;
    if (batch.length && size > 2 * BULKY) break;
    // If its text never reached the disk, the server refuses what is left, so the user is told.
    if (!entry.isWhole)
      entry.edit = (await largeEdits.get(entry.key)) ?? { ...entry.edit, isLost: true };
    entry.isWhole = true;
    batch.push(entry.edit);
  }
  return batch;
}

export function remove(edits) {
  for (const entry of entries.filter(({ edit }) => edits.includes(edit))) {
    attempt(() => localStorage.removeItem(entry.key));
    if (entry.size > BULKY) largeEdits.remove(entry.key);
  }
  entries = entries.filter(({ edit }) => !edits.includes(edit));
}

/** Once the first edit has made a draft, a later page looks for the rest under that draft. */
export function follow(source) {
  const hasMoved = levelOf(source) !== levelOf(origin.source);
  origin.source = source;
  if (hasMoved) entries.forEach(note);
}

function note({ key, at, size, edit }) {
  const { page, number, seen, kind, area, label } = edit;
  const record = {
    ...origin,
    at,
    size,
    edit: size > BULKY ? { page, number, seen, kind, area, label } : edit,
  };
  try {
    localStorage.setItem(key, JSON.stringify(record));
    return true;
  } catch {
    return false;
  }
}

function leftByOtherPages() {
  const found = unsentEdits()
    // The page that made this draft may never have learned its address.
    .filter(
      ({ source, firstPage }) =>
        levelOf(source) === levelOf(origin.source) || firstPage === state.firstPage,
    )
    .map((entry) => ({ ...entry, isKept: true, isWhole: entry.size <= BULKY }));
  if (state.address || missed || !found.length) return found;
  // No draft yet: carry on the one that the earliest of them was making.
  Object.assign(origin, { source: found[0].source, firstPage: found[0].firstPage });
  return found.filter(({ firstPage }) => firstPage === origin.firstPage);
}
