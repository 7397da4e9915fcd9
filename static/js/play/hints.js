// Hints and the route, read from the solver's signposts (points_down in webapp/puzzle/solver.py).
import { bytesOf } from "./level.js";
import { fateAt, firstStep, nextStep } from "./rules.js";

const PATIENCE = 15_000;

/** The offline file carries them. A served page holds none until this asks for them. */
export async function loadSignposts({ signposts, signpostsUrl }) {
  if (signposts) return bytesOf(signposts);
  const response = await fetch(signpostsUrl, { signal: AbortSignal.timeout(PATIENCE) });
  if (!response.ok) throw new Error(`Status ${response.status}`);
  return bytesOf(await response.text());
}

/** From this step on, until he wins, dies or meets a wall. */
export function bestTrail(level, signposts, from = firstStep(level)) {
  const trail = [];
  for (let step = from; step; ) {
    trail.push(step);
    const room = step.row * level.columns + step.column;
    step = nextStep(level, step, (signposts[room >> 3] >> (room & 7)) & 1 ? "D" : "R");
  }
  return trail;
}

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
