// Rooms are { row, column } from 0; areas are { top, left, rows, columns }.
export function columnName(column) {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

export const address = ({ row, column }) => columnName(column) + (row + 1);

export function parseAddress(text) {
  const plain = text.normalize("NFKC").trim().toUpperCase();
  const [, letters, number] = /^([A-Z]{1,3})([1-9]\d*)$/.exec(plain) ?? [];
  if (!letters) return null;
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { row: number - 1, column: column - 1 };
}

export function areaBetween(one, other) {
  return {
    top: Math.min(one.row, other.row),
    left: Math.min(one.column, other.column),
    rows: Math.abs(one.row - other.row) + 1,
    columns: Math.abs(one.column - other.column) + 1,
  };
}

export function parseArea(text) {
  const corners = text.normalize("NFKC").split(":").map(parseAddress);
  return corners.length <= 2 && corners.every(Boolean)
    ? areaBetween(corners[0], corners.at(-1))
    : null;
}

export const firstRoom = (area) => ({ row: area.top, column: area.left });
export const lastRoom = (area) => ({
  row: area.top + area.rows - 1,
  column: area.left + area.columns - 1,
});
export const isOneRoom = (area) => area.rows * area.columns === 1;
export const sameRoom = (one, other) => one.row === other.row && one.column === other.column;

export function areaText(area) {
  return address(firstRoom(area)) + (isOneRoom(area) ? "" : `:${address(lastRoom(area))}`);
}

export function holds({ top, left, rows, columns }, { row, column }) {
  return row >= top && row < top + rows && column >= left && column < left + columns;
}

export const covers = (outer, inner) =>
  holds(outer, firstRoom(inner)) && holds(outer, lastRoom(inner));

export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/** A route as the walls of a corridor, in SVG; as Scene.outline in webapp/drawing/scene.py. */
export function outlineOf(moves) {
  const runs = (moves.match(/R+|D+/g) ?? []).map((run) => [run[0] === "R" ? "h" : "v", run.length]);
  const along = (sign) => runs.map((run) => run.join(sign)).join("");
  const out = along("");
  runs.reverse();
  return `M.03.03h.94${out}v.94h-.94${along("-")}z`;
}
