// The grid's size once the outbox is applied, so that keys typed ahead of a reply land right.

import { state } from "../page.js";
import * as outbox from "./outbox.js";

const isSide = (count) => Number.isInteger(count) && count >= 1 && count <= 1000;

function after({ rows, columns }, edit) {
  if (edit.kind === "resize")
    return { rows: Number(edit.rows ?? rows), columns: Number(edit.columns ?? columns) };
  if (edit.kind === "turn" && !edit.how.startsWith("flip")) return { rows: columns, columns: rows };
  const added = { insert: edit.count, delete: -edit.count }[edit.kind] ?? 0;
  return edit.axis === "row" ? { rows: rows + added, columns } : { rows, columns: columns + added };
}

export function expectedShape() {
  return outbox.pending().reduce((shape, edit) => {
    const next = after(shape, edit);
    return isSide(next.rows) && isSide(next.columns) ? next : shape;
  }, state);
}
