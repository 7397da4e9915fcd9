// A model of the server in which every room has an identity. It finds an edit's rooms by their
// identities, so it shares no arithmetic with the core's carrying.
import { address, parseArea } from "../../static/js/shared/addresses.js";

const STILL = { mirror: 0, at: 0, removed: 0, added: 0 };
const transposed = (grid) => grid[0].map((_, column) => grid.map((row) => row[column]));

export class Server {
  /** The version of each revision: a grid of identities, and the value of each identity. */
  versions = [];
  moves = [];
  stacks = { undo: [], redo: [] };
  applied = {};
  outcomes = [];
  lastId = 0;

  constructor(rooms) {
    const grid = rooms.map((row) => row.map(() => ++this.lastId));
    const values = Object.fromEntries(grid.flat().map((id, at) => [id, `${rooms.flat()[at]}`]));
    this.versions.push({ grid, values, title: "" });
  }

  get revision() {
    return this.versions.length - 1;
  }

  get now() {
    return this.versions.at(-1);
  }

  get texts() {
    return this.now.grid.map((row) => row.map((id) => this.now.values[id] ?? "0"));
  }

  addressOf(id) {
    const row = this.now.grid.findIndex((line) => line.includes(id));
    return row < 0 ? null : address({ row, column: this.now.grid[row].indexOf(id) });
  }

  /** What another tab does. */
  elsewhere(edit) {
    const number = (this.applied.other ?? 0) + 1;
    this.take({ edits: [{ ...edit, page: "other", number, seen: this.revision }] });
  }

  take({ edits, since }) {
    for (const edit of edits.filter(({ page, number }) => number > (this.applied[page] ?? 0))) {
      this.applied[edit.page] = edit.number;
      const outcome = this.apply(edit);
      if (outcome) this.outcomes.push({ page: edit.page, number: edit.number, ...outcome });
    }
    return { ...this.saved(), moves: this.moves.filter(({ revision }) => revision > since) };
  }

  saved() {
    const [rows, columns] = [this.texts.length, this.texts[0].length];
    const top = (steps) => (steps.length ? { step: steps.at(-1).step, label: "a step" } : null);
    return {
      source: `draft:id:${this.revision}:seal`,
      address: "/d/id",
      revision: this.revision,
      moved: this.moves.at(-1)?.revision ?? 0,
      applied: { ...this.applied },
      outcomes: [...this.outcomes],
      undo: top(this.stacks.undo),
      redo: top(this.stacks.redo),
      title: this.now.title,
      rows,
      columns,
      digits: Math.max(...this.texts.flat().map(({ length }) => length)),
      layout: `${rows}x${columns}`,
      window: { top: 0, left: 0, rows, columns },
      texts: this.texts.map((row) => row.join(" ")),
      bottlenecks: [],
      routes: 1,
    };
  }

  /** It returns the outcome, if the edit is refused. */
  apply(edit) {
    const { kind, text, how, axis, at } = edit;
    const { grid, values } = this.now;
    const gone = { refused: "Its room has been deleted since", conflict: true };
    if (kind === "undo" || kind === "redo") return this.takeBack(edit);
    if (kind === "describe") return this.record(edit, { title: text });
    if (kind === "fill") {
      if (!/^(-?\d+|#|)$/.test(text)) return { refused: `“${text}” is not a number` };
      const { top, left, rows, columns } = parseArea(edit.area);
      const seen = this.versions[edit.seen].grid.slice(top, top + rows);
      const ids = seen.flatMap((row) => row.slice(left, left + columns));
      if (!ids.some((id) => this.addressOf(id))) return gone;
      const changed = ids.filter((id) => (values[id] ?? "0") !== (text || "0"));
      const filled = Object.fromEntries(changed.map((id) => [id, text || "0"]));
      return changed.length ? this.record(edit, { values: { ...values, ...filled } }) : undefined;
    }
    if (kind === "replace") {
      const fresh = grid.map((row) => row.map(() => ++this.lastId));
      return this.record(edit, { grid: fresh }, { replaces: true });
    }
    if (how === "transpose")
      return this.record(edit, { grid: transposed(grid) }, { transposes: true });
    if (how) {
      const rows = { ...STILL, mirror: grid.length };
      return this.record(edit, { grid: grid.toReversed() }, { rows });
    }
    if (kind === "cancel") return;

    // Inserts and deletes are taken as they stand, which is enough to move the rooms about.
    const lines = axis === "row" ? [...grid] : transposed(grid);
    const [removed, added] = kind === "insert" ? [0, 1] : [1, 0];
    if (at + removed > lines.length || lines.length === removed) return gone;
    lines.splice(at, removed, ...(added ? [lines[0].map(() => ++this.lastId)] : []));
    const move = { [`${axis}s`]: { ...STILL, at, removed, added } };
    return this.record(edit, { grid: axis === "row" ? lines : transposed(lines) }, move);
  }

  record({ page, number, joins }, changes, how) {
    const [step, before] = [`${page}:${joins ?? number}`, this.now];
    this.versions.push({ ...before, ...changes });
    const { revision } = this;
    const move = how && { id: `${revision}`, isBack: false, rows: STILL, columns: STILL, ...how };
    if (move) this.moves.push({ ...move, revision, page });
    if (this.stacks.undo.at(-1)?.step !== step) this.stacks.undo.push({ step, before, move });
    this.stacks.redo = [];
  }

  takeBack({ kind, step, page }) {
    if (this.stacks[kind].at(-1)?.step !== step) return { refused: `Nothing to ${kind}` };
    const { before, move: done } = this.stacks[kind].pop();
    const back = ({ removed, added, ...rest }) => ({ ...rest, removed: added, added: removed });
    const move = done && {
      ...done,
      isBack: !done.isBack,
      rows: back(done.rows),
      columns: back(done.columns),
    };
    this.stacks[kind === "undo" ? "redo" : "undo"].push({ step, before: this.now, move });
    this.versions.push(before);
    if (move) this.moves.push({ ...move, revision: this.revision, page });
  }
}
