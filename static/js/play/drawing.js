// Markup for the rooms in view, with the tiles and classes of templates/scene.html.
// It is made here because the offline file has no server to ask. It holds no text of a designer's.
import { columnName, outlineOf } from "../shared/addresses.js";
import { say } from "../shared/say.js";
import { movesOf } from "./rules.js";
import { shortNumber } from "./words.js";

const span = (first, count) => Array.from({ length: count }, (_, index) => first + index);

export function floorsMarkup(level, area) {
  const squares = {};
  for (const row of span(area.top, area.rows)) {
    for (const column of span(area.left, area.columns)) {
      const shade = level.shadeOf(level.valueAt(row, column));
      squares[shade] ??= [];
      squares[shade].push(`M${column} ${row}h1v1h-1z`);
    }
  }
  return Object.entries(squares)
    .map(([shade, rooms]) => `<path fill="url(#tile-${shade})" d="${rooms.join("")}"/>`)
    .join("");
}

export function tableMarkup(level, area) {
  const columns = span(area.left, area.columns);
  const cell = (value) =>
    value === null
      ? `<td><span class="visually-hidden">${say("wall")}</span></td>`
      : `<td data-length="${String(value).length}">${value}</td>`;
  const letters = columns.map(
    (column) => `<th scope="col" aria-colindex="${column + 2}">${columnName(column)}</th>`,
  );
  const rows = span(area.top, area.rows).map((row) => {
    const cells = columns.map((column) => cell(level.valueAt(row, column)));
    return `<tr aria-rowindex="${row + 2}"><th scope="row">${row + 1}</th>${cells.join("")}</tr>`;
  });
  return `<thead><tr aria-rowindex="1"><td class="corner"></td>${letters.join("")}</tr></thead>
    <tbody>${rows.join("")}</tbody>`;
}

export function trailMarkup(trail, id) {
  const moves = movesOf(trail);
  return `<path class="outline" id="${id}" data-moves="${moves}" d="${outlineOf(moves)}"/>`;
}

/** A thin line that keeps clear of the numbers. Each has its own lane, so that none hides another. */
export function failedMarkup(trail, lane) {
  const [inset, { row, column }] = [0.9 - 0.02 * lane, trail.at(-1)];
  const steps = movesOf(trail).replaceAll("R", "h1").replaceAll("D", "v1");
  return `<path data-moves="${movesOf(trail)}" d="M${inset} ${inset}${steps}"/>
    <circle cx="${column + inset}" cy="${row + inset}" r=".05"/>`;
}

export const badgeMarkup = ({ row, column, health }) =>
  `<text class="badges alive" transform="scale(.01)" x="${column}88" y="${row}27">${shortNumber(health)}</text>`;

const frame = (name, { row, column }) =>
  `<rect class="${name}" x="${column + 0.05}" y="${row + 0.05}" width=".9" height=".9" rx=".08"/>`;
export const doorMarkup = (room) => frame("door", room);
export const standMarkup = (room) => frame("stand", room);
export const cursorMarkup = (room) => frame("pencil-cursor", room);

/** A cross on the threshold that he should not have passed. */
export function wrongTurnMarkup({ row, column, move }) {
  const place = move === "R" ? `${column} ${row + 0.5}` : `${column + 0.5} ${row}`;
  return `<g class="wrong-turn" transform="translate(${place})">
    <circle r=".19"/><path d="m-.07-.07.14.14m0-.14-.14.14"/></g>`;
}
