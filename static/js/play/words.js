// What the game says, on screen and to a screen reader. A report is { headline, message }, and each
// of the two holds whole sentences.
import { address } from "../shared/addresses.js";
import { say, sayIn, sentences, shown } from "../shared/say.js";
import { fateAt, MOST_HEALTH, roomBeyond, startingHealth } from "./rules.js";

const MOST_SPELLED_RUNS = 24;
export const CROSS = "×";

export const signed = (value) => (value > 0 ? "+" : "") + shown(value);

/** At most four characters, for a badge: 1234, 12K, 3.4M. Other languages' units would not fit. */
export const shortNumber = (number) =>
  number < 10_000 ? String(number) : number.toLocaleString("en", { notation: "compact" });

const MADE_IT = say("He made it.");
const NO_WIN = say("He can no longer win.");

export const REPORTS = {
  rules: { message: say("He can only move straight right or down. Undo takes a move back.") },
  healthFirst: {
    headline: say("First enter his starting health."),
    message: say("Then press Set out."),
  },
  badHealth: {
    message: say("Starting health must be a whole number from 1 to {most}.", { most: MOST_HEALTH }),
  },
  working: { message: say("Working it out…") },
  noAnswer: {
    headline: say("No answer from the server."),
    message: say("Keep playing, and ask again in a moment."),
  },
  withdrawn: {
    headline: say("This level has been withdrawn."),
    message: say("You can still play it, but there are no more hints or answers."),
  },
  unjudged: {
    headline: MADE_IT,
    message: say("No answer from the server on whether less would do. Ask again in a moment."),
  },
};

function encounter(step) {
  const facts = { room: address(step), amount: Math.abs(step.value) };
  if (step.value < 0) return say("A demon in {room} takes {amount} health.", facts);
  if (step.value > 0) return say("An orb in {room} gives {amount} health.", facts);
  return say("{room} is empty.", facts);
}

export function stepReport(level, step) {
  const fate = fateAt(level, step);
  if (fate === "waiting")
    return { message: say("Enter a starting health, then see if he can win with it.") };
  if (fate === "dead") {
    const before = say("He had only {health}.", { health: step.health - step.value });
    return { headline: say("The knight died."), message: sentences(encounter(step), before) };
  }
  const message = sentences(encounter(step), say("He now has {health}.", step));
  if (fate === "playing") return { message };
  return { headline: say("Dead end."), message: sentences(message, say("Walls block his way.")) };
}

export function winReport(trail, outcome, circumstances) {
  if (outcome === "rescued")
    return { headline: say("Princess rescued!"), message: rescueText(trail, circumstances) };
  const health = startingHealth(trail);
  const messages = {
    unjudged: say("Was {health} the minimum?", { health }),
    spare: say("But {health} is not the minimum. Try with less.", { health }),
    guided: say("But you gave up earlier, so it does not count as a rescue."),
  };
  return { headline: MADE_IT, message: messages[outcome] };
}

function rescueText(trail, { wasAsked, sawAnswer }) {
  if (sawAnswer) return say("You had seen the answer, so this does not count as an unaided win.");
  if (wasAsked) return say("{health} is the minimum health.", { health: startingHealth(trail) });
  const step = trail.at(-1);
  return sentences(
    step.move ? encounter(step) : say("She is in the room where he starts."),
    say("He wins with {health} left.", step),
  );
}

/** A room's value as `valueAt` gives it, in a word or a number. */
function valueText(value) {
  if (value === undefined) return sayIn("what lies next to the knight", "the edge");
  return value === null ? sayIn("what lies next to the knight", "a wall") : signed(value);
}

/** What a sighted player sees at a glance. */
export function waysOn(level, step) {
  if (fateAt(level, step) !== "playing") return "";
  const [right, down] = [..."RD"].map((move) => {
    const { row, column } = roomBeyond(step, move);
    return valueText(level.valueAt(row, column));
  });
  return say("Right: {right}. Down: {down}.", { right, down });
}

export function blockedReport(level, step, move) {
  const room = roomBeyond(step, move);
  if (level.valueAt(room.row, room.column) === null)
    return { message: say("{room} is a wall.", { room: address(room) }) };
  return {
    message:
      move === "R"
        ? say("The dungeon goes no further right.")
        : say("The dungeon goes no further down."),
  };
}

const turnOf = (from, to) => ({ from: address(from), to: address(to) });

export const HINTS = {
  method: {
    headline: say("Work backwards from the princess."),
    message: say("Use the pencil to note the health that he must bring to each room."),
  },
  tooLittle: (health) => ({
    headline: say("No route wins with {health} health.", { health }),
    message: say("Restart with more, or ask again for the first move."),
  }),
  firstMove: (step) => ({
    headline:
      step.move === "R"
        ? say("Go right first, to {room}.", { room: address(step) })
        : say("Go down first, to {room}.", { room: address(step) }),
    message: say("No other way needs less health."),
  }),
  canWin: (step) => ({
    headline: say("He can still win from {room}.", { room: address(step) }),
    message: say("Ask again for the next move."),
  }),
  cannotWin: { headline: NO_WIN, message: say("Ask again to see where he went wrong.") },
  wrongTurn: (from, to, reason) => ({
    headline: NO_WIN,
    message: sentences(
      to.move === "R"
        ? say("The mistake was going right from {from} to {to}.", turnOf(from, to))
        : say("The mistake was going down from {from} to {to}.", turnOf(from, to)),
      reason,
    ),
  }),
  nextMove: (from, to, reason) => ({
    headline:
      to.move === "R"
        ? say("Go right from {from} to {to}.", turnOf(from, to))
        : say("Go down from {from} to {to}.", turnOf(from, to)),
    message: reason,
  }),
  shortfall: (step, need) =>
    need === Infinity
      ? say("Walls cut {room} off from the princess.", { room: address(step) })
      : say("To win from {room} he needs {need} health, but he arrives with {health}.", {
          room: address(step),
          need,
          health: step.health - step.value,
        }),
  alternative: (step) =>
    step
      ? say("Going to {room} wins too.", { room: address(step) })
      : say("There is no other way."),
};

export function pencilReport(level, room, mark) {
  const facts = {
    room: address(room),
    value: valueText(level.valueAt(room.row, room.column)),
    mark,
  };
  const message = say("Pick a room, then a number or the cross.");
  if (!mark) return { headline: say("The pencil is on {room} ({value}).", facts), message };
  if (mark === CROSS) return { headline: say("{room} ({value}) is crossed out.", facts), message };
  return { headline: say("{room} ({value}) is marked {mark}.", facts), message };
}

/** `least` is given where the game asked for it. */
export function routeReport(moves, least) {
  const headline = least
    ? say("The minimum health is {health}.", { health: least })
    : say("Here is the route.");
  if (!moves) return { headline, message: say("He does not need to move.") };
  const runs = moves.match(/R+|D+/g);
  const stretches = runs
    .slice(0, MOST_SPELLED_RUNS)
    .map(stretchText)
    .join(sayIn("between the parts of a list", ", "));
  const rest = runs.length > MOST_SPELLED_RUNS && say("Then follow the dashed line.");
  return { headline, message: sentences(say("Go {stretches}.", { stretches }), rest) };
}

const stretchText = (run) =>
  run[0] === "R"
    ? sayIn("a stretch of a route", "right {rooms}", { rooms: run.length })
    : sayIn("a stretch of a route", "down {rooms}", { rooms: run.length });

export const routeAdvice = (move) =>
  move === "R" ? say("The route goes right.") : say("The route goes down.");
