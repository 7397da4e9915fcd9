// @ts-check
// Where rooms have gone since an earlier revision. The server carries edits through the same moves.
import { address, parseAddress } from "../../shared/addresses.js";

/**
 * A move and its undoing cancel out, so a deleted row that was brought back is the same row.
 * @type {Query<Move[], [seen: number]>}
 */
export function movesSince(state, seen) {
  /** @type {Move[]} */
  const moves = [];
  for (const move of state.moves.filter(({ revision }) => revision > seen)) {
    const last = moves.at(-1);
    if (last?.id === move.id && last.isBack !== move.isBack) moves.pop();
    else moves.push(move);
  }
  return moves;
}

/**
 * With `at: 1, removed: 1, added: 0`, the lines 0, 1, 2 become 0, 1: line 1 is gone.
 * @type {(lines: number[], move: LineMove) => number[]}
 */
const movedLines = (lines, { mirror, at, removed, added }) =>
  lines
    .map((line) => (mirror ? mirror - 1 - line : line))
    .filter((line) => line < at || line >= at + removed)
    .map((line) => (line < at ? line : line - removed + added));

/**
 * The lines 4, 1, 2 make the runs [1, 2] and [4, 1], as first line and count.
 * @type {(lines: number[]) => number[][]}
 */
function runsOf(lines) {
  /** @type {number[][]} */
  const runs = [];
  for (const line of lines.sort((one, other) => one - other)) {
    const last = runs.at(-1);
    if (last && last[0] + last[1] === line) last[1]++;
    else runs.push([line, 1]);
  }
  return runs;
}

/** @type {(first: number, length: number) => number[]} */
export const range = (first, length) => Array.from({ length }, (_, index) => first + index);

/**
 * What is left of its rooms. An insert may have split them.
 * @type {(area: Area, moves: readonly Move[]) => Area[]}
 */
export function carryArea(area, moves) {
  let [down, across] = [range(area.top, area.rows), range(area.left, area.columns)];
  for (const move of moves) {
    if (move.replaces) return [];
    if (move.transposes) [down, across] = [across, down];
    [down, across] = [movedLines(down, move.rows), movedLines(across, move.columns)];
  }
  return runsOf(down).flatMap(([top, rows]) =>
    runsOf(across).map(([left, columns]) => ({ top, left, rows, columns })),
  );
}

/** @type {(room: Room, moves: readonly Move[]) => Room | null} */
export function carryRoom({ row, column }, moves) {
  const [area] = carryArea({ top: row, left: column, rows: 1, columns: 1 }, moves);
  return area ? { row: area.top, column: area.left } : null;
}

/** @type {(place: Place, moves: readonly Move[]) => Place | null} */
export function carryPlace(place, moves) {
  const room = moves.length && parseAddress(place);
  if (!room) return place;
  const carried = carryRoom(room, moves);
  return carried && address(carried);
}
