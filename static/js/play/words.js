// What the game says, on screen and to a screen reader. A report is { headline, message }.
import { address } from "../shared/addresses.js";
import { fateAt, roomBeyond } from "./rules.js";

const DIRECTIONS = { R: "right", D: "down" };
const MOST_SPELLED_RUNS = 24;

export const grouped = (number) => number.toLocaleString("en");
export const signed = (value) => (value > 0 ? "+" : "") + grouped(value);

/** At most four characters, for a badge: 1234, 12K, 3.4M. */
export const shortNumber = (number) =>
  number < 10_000 ? String(number) : number.toLocaleString("en", { notation: "compact" });

function encounter(step) {
  const room = address(step);
  if (step.value < 0) return `A demon in ${room} takes ${grouped(-step.value)}`;
  return step.value ? `An orb in ${room} gives ${grouped(step.value)}` : `${room} is empty`;
}

export function stepReport(level, step) {
  const health = grouped(step.health);
  switch (fateAt(level, step)) {
    case "dead":
      return {
        headline: "The knight died.",
        message: `${encounter(step)}, and he had only ${grouped(step.health - step.value)}.`,
      };
    case "rescued":
      return {
        headline: "Princess rescued!",
        message: `${step.move ? encounter(step) : "She is in his own room"}, and he wins with ${health} health.`,
      };
    case "stuck":
      return {
        headline: "Dead end.",
        message: `${encounter(step)}: health ${health}. Walls leave no way on.`,
      };
    default:
      return { message: `${encounter(step)}: health ${health}.` };
  }
}

/** What a sighted player sees at a glance. */
export function waysOn(level, step) {
  if (fateAt(level, step) !== "playing") return "";
  const way = (move) => {
    const { row, column } = roomBeyond(step, move);
    const value = level.valueAt(row, column);
    return value === undefined ? "the edge" : value === null ? "a wall" : signed(value);
  };
  return `Right: ${way("R")}. Down: ${way("D")}.`;
}

export function blockedReport(level, step, move) {
  const room = roomBeyond(step, move);
  const isWall = level.valueAt(room.row, room.column) === null;
  return {
    message: isWall
      ? `${address(room)} is a wall.`
      : `The dungeon goes no further ${DIRECTIONS[move]}.`,
  };
}

export function hintReport(trail, turn) {
  if (turn === null)
    return { headline: "He can still win", message: `from ${address(trail.at(-1))}.` };
  const [from, to] = [trail[turn - 1], trail[turn]];
  return {
    headline: "He can no longer win.",
    message: `The wrong turn was ${DIRECTIONS[to.move]} from ${address(from)} to ${address(to)}.`,
  };
}

export function routeReport(moves) {
  const runs = (moves.match(/R+|D+/g) ?? []).map(
    (run) => DIRECTIONS[run[0]] + (run.length > 1 ? ` ${run.length}` : ""),
  );
  const more = runs.length > MOST_SPELLED_RUNS ? ", and on along the dashed line" : "";
  return {
    headline: "The route:",
    message: `${runs.slice(0, MOST_SPELLED_RUNS).join(", ") || "no move is needed"}${more}.`,
  };
}

export const routeAdvice = (move) => `The route goes ${DIRECTIONS[move]}.`;
