// @ts-check
// What the browser keeps for later pages. These formats are released: see docs/contributors/storage.md.
import { attempt } from "../../shared/dom.js";
import * as largeEdits from "../../shared/large-edits.js";
import { levelOf, unsentEdits } from "../../shared/unsent.js";

const BULKY = 100_000;
const MOST_LEVELS = 50;

/** @type {(storage: "local" | "session", key: string) => any} */
const read = (storage, key) =>
  attempt(() => JSON.parse(window[`${storage}Storage`].getItem(key) ?? ""));

/** @type {(storage: "local" | "session", key: string, value: unknown) => boolean} */
const write = (storage, key, value) =>
  attempt(() => window[`${storage}Storage`].setItem(key, JSON.stringify(value)) ?? true) ?? false;

/**
 * Each edit has a key of its own, so tabs never overwrite each other.
 * @type {Outside["keepEntry"]}
 */
export function keepEntry({ key, source, firstPage, at, size, edit, isPart }) {
  const { page, number, seen, follows, kind, area, label } = edit;
  const noted = size > BULKY ? { page, number, seen, follows, kind, area, label } : edit;
  const isNoted = write("local", key, { source, firstPage, at, size, edit: noted });
  if (size <= BULKY || isPart) return isNoted;
  return largeEdits.put(key, edit).then(
    () => isNoted,
    () => false,
  );
}

/** @type {Outside["forgetEntry"]} */
export function forgetEntry({ key, size }) {
  attempt(() => localStorage.removeItem(key));
  if (size > BULKY) largeEdits.remove(key);
}

export const loadEdit = largeEdits.get;

/** @type {(saved: Saved) => string} */
const nameOf = ({ address, source }) => address ?? source;

/** @type {(key: string) => { address: string, [fact: string]: any }[]} */
const levelsIn = (key) => read("local", key) ?? [];

/** @type {(key: string, saved: Saved) => any} */
const recall = (key, saved) => levelsIn(key).find(({ address }) => address === nameOf(saved));

/**
 * The facts follow the level when a first edit makes a draft of it.
 * @type {(key: string, facts: object | false, saved: Saved, before?: Saved) => void}
 */
function keep(key, facts, saved, before = saved) {
  const others = levelsIn(key).filter(
    ({ address }) => ![saved, before].map(nameOf).includes(address),
  );
  write(
    "local",
    key,
    [...(facts ? [{ address: nameOf(saved), ...facts }] : []), ...others].slice(0, MOST_LEVELS),
  );
}

/** @type {(saved: Saved) => { cursor: Room, visible: Area } | undefined} */
export const recallBookmark = (saved) => recall("dungeon-bookmarks", saved);

/** @type {Query<void>} */
export function keepBookmark({ saved, cursor, view }) {
  if (saved.address && view?.scrolls)
    keep("dungeon-bookmarks", { cursor, visible: view.visible }, saved);
}

/**
 * A reload can overtake an edit: the new page is drawn before the edit is saved, and the old page
 * lives just long enough to strike it from the outbox. So each reply leaves word for the next page.
 * @type {(saved: Saved) => string | undefined}
 */
function missedSource({ source, revision, address }) {
  const [last, opened] = [read("session", "dungeon-acknowledged"), levelOf(source)];
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const isOlder = last && levelOf(last.source) === opened && last.revision > revision;
  if (isOlder || (visit?.type === "reload" && !address && last?.opened === opened))
    return last.source;
  write("session", "dungeon-acknowledged", null);
}

/**
 * An earlier release kept plain texts, and the revision that last moved rooms. A copy's history
 * may not reach back that far, so texts that still hold are dated today.
 * @type {(kept: { locks: string, route: string, moved: number }, saved: Saved) => Remembered["wish"]}
 */
function olderWish({ locks, route, moved }, saved) {
  const seen = moved === saved.moved ? saved.revision : moved;
  return { locks: [{ text: locks, seen }], route: { text: route, seen }, told: moved };
}

/** @type {(kept: any, saved: Saved) => Remembered["wish"]} */
const wishIn = (kept, saved) => kept && (kept.wish ?? olderWish(kept, saved));

/** @type {(saved: Saved) => Remembered} */
export function remembered(saved) {
  const kept = recall("dungeon-wishes", saved);
  const last = read("session", "dungeon-acknowledged");
  const isSameLevel = saved.address && last && levelOf(last.source) === levelOf(saved.source);
  return {
    told: isSameLevel && last.revision < saved.revision ? last.revision : undefined,
    entries: unsentEdits().map((/** @type {StoredEntry} */ entry) => ({
      ...entry,
      isPart: entry.size > BULKY,
    })),
    missed: missedSource(saved),
    marks: read("session", `dungeon-marks${saved.address}`),
    wish: wishIn(kept, saved),
    isPanelOpen: Boolean(
      read("local", "dungeon-insight") || (kept?.isOpen && (kept.locks || kept.route)),
    ),
  };
}

/**
 * Hear what another tab has made of this draft's locks and route.
 * @type {(state: Pick<State, "saved">, listener: (wish: Remembered["wish"]) => void) => void}
 */
export function onWishElsewhere(state, listener) {
  addEventListener("storage", ({ key }) => {
    if (key !== "dungeon-wishes" || !state.saved.address) return;
    listener(wishIn(recall(key, state.saved), state.saved));
  });
}

/** @type {(wish: Wish) => boolean} */
const hasRooms = ({ locks, route }) => [...locks, route].some(({ text }) => text);

/** @type {(state: Shown, before: Partial<Shown>, opened: Saved) => void} */
export function remember({ saved, refused, wish, panel }, before, opened) {
  const { source, revision, address, moved } = saved;
  if (address && before.saved && saved !== before.saved)
    write("session", "dungeon-acknowledged", { opened: levelOf(opened.source), source, revision });
  if (refused !== before.refused)
    write("session", `dungeon-marks${address}`, { moved, marks: [...refused] });
  if (before.panel && panel.isOpen !== before.panel.isOpen)
    write("local", "dungeon-insight", panel.isOpen);
  if (wish === before.wish && address === before.saved?.address) return;
  const { locks, route, told } = wish;
  if (hasRooms(wish) || (before.wish && hasRooms(before.wish)))
    keep("dungeon-wishes", hasRooms(wish) && { wish: { locks, route, told } }, saved, before.saved);
}
