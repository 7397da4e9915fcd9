// @ts-check
// The tuner's locks and drawn route. They are kept as she gave them, with the revision that she
// saw, and carried afresh each time. So what a move takes away, its undoing brings back.

import { areaText, lastRoom, parseArea, sameRoom } from "../../shared/addresses.js";
import { say, sentences } from "../../shared/say.js";
import { LONGEST_SIDE, wholeLevel } from "./layout.js";
import { carryArea, carryRoom, movesSince } from "./moves.js";
import { notify } from "./notices.js";

/** @type {Pick<Wish, "locks" | "route">} */
export const NO_ROOMS_WISHED = { locks: [], route: { text: "", seen: 0 } };

/** @type {(wish: Pick<Wish, "locks" | "route">) => Dated[]} */
const givenTexts = ({ locks, route }) => [...locks, route].filter(({ text }) => text);

/** @type {(text: string) => string[]} */
const partsOf = (text) =>
  text
    .normalize("NFKC")
    .replace(/ ?: ?/g, ":")
    .split(/[\s,;、]+/)
    .filter(Boolean);

/** @type {Query<string>} */
export function locksText(state) {
  const texts = state.wish.locks.map(({ text, seen }) => {
    const moves = movesSince(state, seen);
    if (!moves.length) return text;
    const carried = partsOf(text).flatMap((part) => {
      const area = parseArea(part);
      const isSound = area && Math.max(area.rows, area.columns) <= LONGEST_SIDE;
      return isSound ? carryArea(area, moves).map(areaText) : part;
    });
    return carried.join(" ");
  });
  return texts.filter(Boolean).join(" ");
}

/** @type {Query<Area[]>} */
export const lockedAreas = (state) =>
  partsOf(locksText(state)).flatMap((part) => parseArea(part) ?? []);

/** @type {(text: string) => string} */
export const movesIn = (text) =>
  text
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[→➡右]/g, "R")
    .replace(/[↓⬇下]/g, "D")
    .replace(/[^RD]/g, "");

/**
 * "RD" visits A1, B1 and B2.
 * @type {(route: string) => Room[]}
 */
export function roomsOf(route) {
  let row = 0;
  return [...` ${movesIn(route)}`].map((move, index) => {
    if (move === "D") row++;
    return { row, column: index - row };
  });
}

/** @type {(from: Room, to: Room) => string} */
const wayBetween = (from, to) =>
  "R".repeat(to.column - from.column) + "D".repeat(to.row - from.row);

/** @type {(from: Room, to: Room) => boolean} */
const liesAhead = (from, to) => to.row >= from.row && to.column >= from.column;

/**
 * It goes through what is left of its rooms. After a flip no knight could, and it is empty.
 * @type {Query<string>}
 */
export function routeText(state) {
  const { text, seen } = state.wish.route;
  const moves = movesSince(state, seen);
  if (!moves.length || !movesIn(text)) return text;
  const rooms = roomsOf(text)
    .flatMap((room) => carryRoom(room, moves) ?? [])
    .sort((one, other) => one.row + one.column - other.row - other.column);
  let [route, last] = ["", { row: 0, column: 0 }];
  for (const room of rooms) {
    if (!liesAhead(last, room)) return "";
    [route, last] = [route + wayBetween(last, room), room];
  }
  // A route that reached the princess still does, though lines were added beyond her.
  const added = moves.reduce(
    (sum, { rows, columns }) => sum + rows.added - rows.removed + columns.added - columns.removed,
    0,
  );
  const princess = lastRoom(wholeLevel(state));
  const wasWhole = movesIn(text).length + added === princess.row + princess.column;
  return route && wasWhole && liesAhead(last, princess)
    ? route + wayBetween(last, princess)
    : route;
}

/** @type {Change<[Partial<Wish>]>} */
export function wishFor(state, changes) {
  state.wish = { ...state.wish, ...changes };
  state.proposal = null;
}

/**
 * Another tab's locks and route become this one's. They may name rooms of a revision yet to come.
 * @type {Change<[Remembered["wish"]]>}
 */
export function takeOverWish(state, other) {
  const { locks, route } = { ...NO_ROOMS_WISHED, ...other };
  const given = givenTexts({ locks, route });
  if (JSON.stringify(given) === JSON.stringify(givenTexts(state.wish))) return;
  wishFor(state, { locks, route });
  if (given.some(({ seen }) => seen > state.saved.revision))
    [state.isBehind, state.wantsReply] = [true, true];
}

/** @type {Query<Dated, [text: string]>} */
export const dated = ({ saved }, text) => ({ text, seen: saved.revision });

/**
 * Take back moves until the room lies ahead, then go right and down to it.
 * @type {Change<[Room]>}
 */
export function extendRoute(state, room) {
  const route = movesIn(routeText(state));
  const rooms = roomsOf(route);
  const kept = rooms.findLastIndex((each) => liesAhead(each, room));
  wishFor(state, { route: dated(state, route.slice(0, kept) + wayBetween(rooms[kept], room)) });
  if (sameRoom(room, lastRoom(wholeLevel(state)))) state.tool = "";
}

/** @type {Query<number>} */
const lockedRooms = (state) =>
  lockedAreas(state).reduce((sum, { rows, columns }) => sum + rows * columns, 0);

/**
 * Tell her once what moves have taken from the wish. `last` is her edit that has just arrived.
 * @type {Change<[last?: Edit]>}
 */
export function tellOfLostWish(state, last) {
  const { wish, moves, saved } = state;
  if (wish.told >= saved.moved) return;
  state.wish = { ...wish, told: saved.moved };
  const before = { ...state, moves: moves.filter(({ revision }) => revision <= wish.told) };
  const lost = sentences(
    lockedRooms(state) < lockedRooms(before) &&
      say("Some locked rooms are gone, along with their locks."),
    routeText(before) && !routeText(state) && say("The route that you drew no longer fits."),
  );
  const remedy = last?.kind === "undo" ? say("Use Redo to go back.") : say("Use Undo to go back.");
  if (lost) notify(state, sentences(lost, last?.label && remedy), { topic: "wish" });
}

/**
 * The oldest revision whose addresses the wish still uses.
 * @type {Query<number>}
 */
export const wishSeen = ({ wish }) => Math.min(...givenTexts(wish).map(({ seen }) => seen));
