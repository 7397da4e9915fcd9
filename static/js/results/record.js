// A play as one record, and what each of the game's `play` events does to it. The record ends at
// his first win or surrender. webapp/formats/play_reports.py reads it.

/** As MAX_LISTED in webapp/formats/plays.py. Later tries are only counted. */
const MOST_LISTED = 50;
/** Of all failed routes together, so that a report on a large level stays within its limit. */
const MOST_MOVES = 24_000;

export const NEW_RECORD = {
  hasBegun: false,
  // Whether the try that is under way has been counted.
  isTrying: false,
  tries: 0,
  hints: 0,
  seconds: 0,
  healths: [],
  failed: [],
  ending: "",
  comment: "",
};

function withFailure(failed, moves, health) {
  const length = failed.reduce((sum, each) => sum + each.moves.length, moves.length);
  return failed.length < MOST_LISTED && length <= MOST_MOVES
    ? [...failed, { moves, health }]
    : failed;
}

export function afterEvent(record, { kind, moves, health, aid }) {
  const begun = { ...record, hasBegun: true };
  const trying = { ...begun, isTrying: true, tries: record.tries + (record.isTrying ? 0 : 1) };
  switch (kind) {
    case "named":
      return { ...trying, healths: [...record.healths, health].slice(0, MOST_LISTED) };
    case "hint":
      return { ...begun, hints: record.hints + 1 };
    case "failed":
      return { ...trying, isTrying: false, failed: withFailure(record.failed, moves, health) };
    case "reached": {
      const rescue = record.rescue?.health <= health ? record.rescue : { moves, health, aid };
      return { ...trying, isTrying: false, rescue };
    }
    case "won":
      return { ...begun, ending: aid, moves, health, rescue: undefined };
    case "gave-up":
      return { ...begun, ending: "gave-up" };
    default:
      return trying;
  }
}

/** The fields of a record that are sent. */
export function toSend({ hasBegun, isTrying, commentFate, seconds, ...sent }) {
  return { ...sent, seconds: Math.round(seconds) };
}
