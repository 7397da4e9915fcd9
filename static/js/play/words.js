// What the game says, on screen and to a screen reader. A report is { headline, message }.
import { address } from "../shared/addresses.js";
import { fateAt, MOST_HEALTH, roomBeyond, startingHealth } from "./rules.js";

const DIRECTIONS = { R: "right", D: "down" };
const MOST_SPELLED_RUNS = 24;
export const CROSS = "×";

export const grouped = (number) => number.toLocaleString("en");
export const signed = (value) => (value > 0 ? "+" : "") + grouped(value);

/** At most four characters, for a badge: 1234, 12K, 3.4M. */
export const shortNumber = (number) =>
  number < 10_000 ? String(number) : number.toLocaleString("en", { notation: "compact" });

export const REPORTS = {
  rules: { message: "He moves straight right or down. Undo takes a move back." },
  healthFirst: { headline: "First name his starting health,", message: "and choose Set out." },
  badHealth: { message: `Starting health is a whole number from 1 to ${grouped(MOST_HEALTH)}.` },
  working: { message: "Working it out…" },
  noAnswer: {
    headline: "No answer from the server.",
    message: "Play on, and ask again in a moment.",
  },
  withdrawn: {
    headline: "This level has been withdrawn.",
    message: "You can still walk it, but there are no more hints or answers.",
  },
  unjudged: {
    headline: "He made it.",
    message: "No answer from the server on whether less would do. Ask again in a moment.",
  },
};

function encounter(step) {
  const room = address(step);
  if (step.value < 0) return `A demon in ${room} takes ${grouped(-step.value)}`;
  return step.value ? `An orb in ${room} gives ${grouped(step.value)}` : `${room} is empty`;
}

export function stepReport(level, step) {
  const health = grouped(step.health ?? 0);
  switch (fateAt(level, step)) {
    case "dead":
      return {
        headline: "The knight died.",
        message: `${encounter(step)}, and he had only ${grouped(step.health - step.value)}.`,
      };
    case "waiting":
      return { message: "Name a starting health, then prove it by walking." };
    case "stuck":
      return {
        headline: "Dead end.",
        message: `${encounter(step)}: health ${health}. Walls leave no way on.`,
      };
    default:
      return { message: `${encounter(step)}: health ${health}.` };
  }
}

export function winReport(trail, outcome, { wasAsked, sawAnswer }) {
  const [step, named] = [trail.at(-1), grouped(startingHealth(trail))];
  switch (outcome) {
    case "unjudged":
      return { headline: "He made it.", message: `Was ${named} the least?` };
    case "spare":
      return { headline: "He made it,", message: `but ${named} is not the least. Try with less.` };
    case "guided":
      return {
        headline: "He made it,",
        message: "but after giving up, so it does not count as a rescue.",
      };
    default:
      if (sawAnswer)
        return {
          headline: "Princess rescued!",
          message: "You had seen the answer, so it is no unaided win.",
        };
      return {
        headline: "Princess rescued!",
        message: wasAsked
          ? `${named} is the least health that can win.`
          : `${step.move ? encounter(step) : "She is in his own room"}, and he wins with ${grouped(step.health)} health.`,
      };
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

const turnText = (from, to) => `${DIRECTIONS[to.move]} from ${address(from)} to ${address(to)}`;

export const HINTS = {
  method: {
    headline: "Work backwards from the princess.",
    message: "Pencil in the health that he must bring to each room.",
  },
  tooLittle: (health) => ({
    headline: `No route wins with ${grouped(health)} health.`,
    message: "Restart with more, or ask again for the first move.",
  }),
  firstMove: (step) => ({
    headline: `Go ${DIRECTIONS[step.move]} first,`,
    message: `to ${address(step)}. No way needs less health.`,
  }),
  canWin: (step) => ({
    headline: "He can still win",
    message: `from ${address(step)}. Ask again for the next move.`,
  }),
  cannotWin: { headline: "He can no longer win.", message: "Ask again for the turn that lost." },
  wrongTurn: (from, to, reason) => ({
    headline: "He can no longer win.",
    message: `The wrong turn was ${turnText(from, to)}. ${reason}`,
  }),
  nextMove: (from, to, reason) => ({ headline: `Go ${turnText(from, to)}.`, message: reason }),
  shortfall: (step, need) =>
    need === Infinity
      ? `Walls cut ${address(step)} off from the princess.`
      : `${address(step)} needs ${grouped(need)}; you brought ${grouped(step.health - step.value)}.`,
  alternative: (step) => (step ? `${address(step)} wins too.` : "There is no other way."),
};

export function pencilReport(level, room, mark) {
  const value = level.valueAt(room.row, room.column);
  const marked = mark === CROSS ? ", crossed out" : mark ? `, marked ${mark}` : "";
  return {
    headline: `Pencil in ${address(room)} (${value === null ? "a wall" : signed(value)})${marked}.`,
    message: "Pick a room, then a number or the cross.",
  };
}

/** `least` is given where the game asked for it. */
export function routeReport(moves, least) {
  const runs = (moves.match(/R+|D+/g) ?? []).map(
    (run) => DIRECTIONS[run[0]] + (run.length > 1 ? ` ${run.length}` : ""),
  );
  const more = runs.length > MOST_SPELLED_RUNS ? ", and on along the dashed line" : "";
  return {
    headline: least ? `The least health is ${grouped(least)}. The route:` : "The route:",
    message: `${runs.slice(0, MOST_SPELLED_RUNS).join(", ") || "no move is needed"}${more}.`,
  };
}

export const routeAdvice = (move) => `The route goes ${DIRECTIONS[move]}.`;
