// The player's moves. A step is a room that the knight entered, with his health after it;
// a trail is his steps from A1. His health is null until the player has named one.

/** As MAX_EXTRA in webapp/formats/game.py: health must stay exact. */
export const MOST_HEALTH = 10 ** 15;

/** Null unless it is a health that he can start with. */
export function readHealth(text) {
  const plain = text.normalize("NFKC").trim();
  const health = /^(\d+|\d{1,3}([, ]\d{3})+)$/.test(plain) && Number(plain.replace(/\D/g, ""));
  return health >= 1 && health <= MOST_HEALTH ? health : null;
}

export function firstStep(level, health) {
  const value = level.valueAt(0, 0);
  return { row: 0, column: 0, move: "", value, health: health && health + value };
}

export const startingHealth = ([{ health, value }]) => (health === null ? null : health - value);

export const roomBeyond = ({ row, column }, move) =>
  move === "D" ? { row: row + 1, column } : { row, column: column + 1 };

/** Null if he is dead, or if a wall or the edge is in the way. */
export function nextStep(level, from, move) {
  const { row, column } = roomBeyond(from, move);
  const value = level.valueAt(row, column) ?? null;
  return value === null || from.health <= 0
    ? null
    : { row, column, move, value, health: from.health + value };
}

/** The trail of as many of these moves as can be made. */
export function walk(level, moves, health = level.health) {
  const trail = [firstStep(level, health)];
  for (const move of moves) {
    const step = "RD".includes(move) && nextStep(level, trail.at(-1), move);
    if (!step) break;
    trail.push(step);
  }
  return trail;
}

export const movesOf = (trail) => trail.map((step) => step.move).join("");

export function fateAt(level, step) {
  if (step.health === null) return "waiting";
  if (step.health <= 0) return "dead";
  if (step.row === level.rows - 1 && step.column === level.columns - 1) return "rescued";
  return nextStep(level, step, "R") || nextStep(level, step, "D") ? "playing" : "stuck";
}
