// @ts-check
// The text of each place: as it is saved, and as it will be once the outbox is applied.

import { address, holds, parseAddress, parseArea } from "../../shared/addresses.js";
import { fullStop, say, sentences } from "../../shared/say.js";
import { carryArea, carryPlace, movesSince, range } from "./moves.js";
import { notify } from "./notices.js";

/** @type {Texts} */
const WORD_NAMES = {
  title: say("the title"),
  author: say("the author"),
  intro: say("the intro"),
  epilogue: say("the epilogue"),
};
export const WORDS = Object.keys(WORD_NAMES);

/** @type {(place: Place) => string} */
export const placeName = (place) => WORD_NAMES[place] ?? place;

/** @type {(place: Place) => place is Word} */
export const isWord = (place) => WORDS.includes(place);

/**
 * It is undefined outside the window.
 * @type {Query<string | undefined, [Place]>}
 */
export function savedText({ saved }, place) {
  if (isWord(place)) return saved[place];
  const room = parseAddress(place);
  if (!room || !holds(saved.window, room)) return undefined;
  return saved.texts[room.row - saved.window.top].split(" ")[room.column - saved.window.left];
}

/**
 * The page never works out what an edit does, so it shows only those that carry their texts.
 * @type {(edit: EditFields) => boolean}
 */
export const isShown = ({ kind, texts }) =>
  Boolean(texts) || ["fill", "describe", "cancel"].includes(kind);

/** @type {(one: Area, other: Area) => Place[]} */
export function placesInBoth(one, other) {
  const [top, left] = [Math.max(one.top, other.top), Math.max(one.left, other.left)];
  const rows = Math.min(one.top + one.rows, other.top + other.rows) - top;
  const columns = Math.min(one.left + one.columns, other.left + other.columns) - left;
  return range(top, rows).flatMap((row) =>
    range(left, columns).map((column) => address({ row, column })),
  );
}

/** @type {Query<[Place, string][], [Texts, seen: number]>} */
export function carriedTexts(state, texts, seen) {
  const moves = movesSince(state, seen);
  return Object.entries(texts).flatMap(([place, text]) => {
    const carried = carryPlace(place, moves);
    return carried ? [[carried, text]] : [];
  });
}

/**
 * The places that an edit gives a text, at today's addresses.
 * @type {Query<[Place, string][], [Edit]>}
 */
export function textsOf(state, edit) {
  const { texts, text, area, field, typedIn = "" } = edit;
  // Edits from older releases already allow for their own page's moves.
  const seen = edit.follows ? edit.seen : Infinity;
  if (texts || text === undefined || !isShown(edit)) return carriedTexts(state, texts ?? {}, seen);
  if (!area) return carriedTexts(state, { [field ?? typedIn]: text }, seen);
  const filled = text.trim() || "0";
  const rooms = area.includes(":") && parseArea(area);
  if (!rooms) return carriedTexts(state, { [area]: filled }, seen);
  return carryArea(rooms, movesSince(state, seen))
    .flatMap((part) => placesInBoth(part, state.saved.window))
    .map((place) => [place, filled]);
}

/** @type {Query<Map<Place, string>>} */
export const pendingTexts = (state) =>
  new Map(state.outbox.flatMap(({ edit }) => textsOf(state, edit)));

/** @type {Query<string | undefined, [Place, pending?: Map<Place, string>]>} */
export const expectedText = (state, place, pending = pendingTexts(state)) =>
  pending.get(place) ?? savedText(state, place);

/**
 * The text being typed, else a refused one, else the expected one. So no reply wipes out an entry.
 * @type {Query<string | undefined, [Place, pending?: Map<Place, string>]>}
 */
export const shownText = (state, place, pending) =>
  state.waiting.findLast(({ word }) => word === place)?.name ??
  (state.typing?.place === place ? state.typing.text : state.refused.get(place)?.text) ??
  expectedText(state, place, pending);

/**
 * The rooms of the window whose saved texts differ from those of an earlier reply.
 * @type {(saved: Saved, earlier?: Saved) => Place[]}
 */
export function changedRooms({ layout, window, texts }, earlier) {
  if (earlier?.layout !== layout) return placesInBoth(window, window);
  return texts.flatMap((line, y) => {
    if (line === earlier.texts[y]) return [];
    const old = earlier.texts[y].split(" ");
    return line
      .split(" ")
      .flatMap((text, x) =>
        text === old[x] ? [] : address({ row: window.top + y, column: window.left + x }),
      );
  });
}

/** @type {Change<[readonly Place[]]>} */
export function clearRefused(state, places) {
  if (places.some((place) => state.refused.has(place)))
    state.refused = new Map([...state.refused].filter(([place]) => !places.includes(place)));
}

/**
 * Put each refused text in its new place. One that has none becomes a notice.
 * @type {Change<[(place: Place) => Place | null]>}
 */
export function moveRefused(state, newPlace) {
  const kept = new Map();
  for (const [place, mark] of state.refused) {
    const text = say("The rooms have moved, and what you typed in {place} was not saved.", {
      place,
    });
    if (newPlace(place)) kept.set(newPlace(place), mark);
    else notify(state, sentences(text, fullStop(mark.reason)), { isUrgent: true });
  }
  state.refused = kept;
}
