// Hints and the route, read from the solver's signposts (points_down in webapp/puzzle/solver.py).
import { bytesOf } from "./level.js";
import { fateAt, firstStep, nextStep, startingHealth } from "./rules.js";
import { HINTS } from "./words.js";

const PATIENCE = 15_000;

/** The offline file carries them. A served page holds none until this asks for them. */
export async function loadSignposts({ signposts, signpostsUrl }) {
  if (signposts) return bytesOf(signposts);
  const response = await fetch(signpostsUrl, { signal: AbortSignal.timeout(PATIENCE) });
  if (!response.ok) throw new Error(`Status ${response.status}`, { cause: response.status });
  return bytesOf(await response.text());
}

/** From this step on, until he wins, dies or meets a wall. */
export function bestTrail(level, signposts, from = firstStep(level, Infinity)) {
  const trail = [];
  for (let step = from; step; ) {
    trail.push(step);
    const room = step.row * level.columns + step.column;
    step = nextStep(level, step, (signposts[room >> 3] >> (room & 7)) & 1 ? "D" : "R");
  }
  return trail;
}

/** The least health with which he can enter this step's room and win; Infinity if walls forbid. */
export function needAt(level, signposts, step) {
  const trail = bestTrail(level, signposts, { ...step, health: Infinity });
  if (fateAt(level, trail.at(-1)) !== "rescued") return Infinity;
  return trail.reduceRight((need, { value }) => Math.max(1, need - value), 1);
}

export const leastHealth = (level, signposts) => needAt(level, signposts, firstStep(level, null));

/** The index of the step that his losing turn led to; null while he can still win. */
export function losingTurn(level, signposts, trail) {
  const canWin = (step) => fateAt(level, bestTrail(level, signposts, step).at(-1)) === "rescued";
  // Whoever could win from a step could win from all before it, so bisect.
  let [won, lost] = [0, trail.length];
  while (lost - won > 1) {
    const middle = (won + lost) >> 1;
    if (canWin(trail[middle])) won = middle;
    else lost = middle;
  }
  return lost < trail.length ? lost : null;
}

/** What to say each time that he asks from here; each gives more away. Some mark a `wrongTurn`. */
export function hintsFor(level, signposts, trail) {
  const [here, health] = [trail.at(-1), startingHealth(trail)];
  if (health < leastHealth(level, signposts)) {
    // The need of A1 is the very answer, so these name no need.
    const first = bestTrail(level, signposts)[1];
    const opening = health ? HINTS.tooLittle(health) : HINTS.method;
    return first ? [opening, HINTS.firstMove(first)] : [opening];
  }

  const whyNot = (step) => HINTS.shortfall(step, needAt(level, signposts, step));
  function nextMove(from) {
    const best = bestTrail(level, signposts, from)[1];
    const other = nextStep(level, from, best.move === "R" ? "D" : "R");
    const otherLoses = other && needAt(level, signposts, other) > from.health;
    return HINTS.nextMove(from, best, otherLoses ? whyNot(other) : HINTS.alternative(other));
  }

  const wrongTurn = losingTurn(level, signposts, trail);
  if (!wrongTurn) return [HINTS.canWin(here), nextMove(here)];
  const [from, to] = [trail[wrongTurn - 1], trail[wrongTurn]];
  return [
    // Dead or walled in, he knows that much.
    ...(fateAt(level, here) === "playing" ? [HINTS.cannotWin] : []),
    { ...HINTS.wrongTurn(from, to, whyNot(to)), wrongTurn },
    { ...nextMove(from), wrongTurn },
  ];
}
