// The tuner's panel: drawing a route, locking rooms, and showing a proposal on the grid.

import { areaText, lastRoom, outlineOf, parseArea, sameRoom } from "../../shared/addresses.js";
import { byId } from "../../shared/dom.js";
import { board, bringIntoView, isDrawing, reveal, wholeLevel } from "../grid/board.js";
import { dropBrush } from "../grid/brush.js";
import { cursor, moveTo, selection } from "../grid/cursor.js";
import { memoryOf } from "../memory.js";
import { on, state } from "../page.js";
import { whenSaved } from "../saving/barrier.js";
import { clearResult } from "./dialogs.js";
import { notify } from "./notices.js";

const panel = byId("tuner");
const form = byId("tuner-form");
const result = byId("tuner-result");
const { route, locks, unique, grade, health, low, high } = form.elements;
const memory = memoryOf("dungeon-wishes");

const moves = () => route.value.toUpperCase().replace(/[^RD]/g, "");

function endOf(someMoves) {
  const row = someMoves.replaceAll("R", "").length;
  return { row, column: someMoves.length - row };
}

/** Take back moves until the room lies ahead, then go right and down to it. */
function extendRoute(room) {
  let kept = moves();
  let { row, column } = endOf(kept);
  while (row > room.row || column > room.column) {
    if (kept.endsWith("D")) row--;
    else column--;
    kept = kept.slice(0, -1);
  }
  route.value = kept + "R".repeat(room.column - column) + "D".repeat(room.row - row);
  wishChanged();
  if (sameRoom(room, lastRoom(wholeLevel()))) setDrawing(false);
}

export function setDrawing(isOn) {
  if (isOn) dropBrush();
  board.classList.toggle("drawing", isOn);
  byId("draw").ariaPressed = isOn;
  byId("draw-hint").hidden = !isOn;
}

function wishChanged() {
  discard();
  drawWish();
  remember();
}

function remember() {
  const facts = { locks: locks.value, route: route.value, moved: state.moved, isOpen: panel.open };
  memory.keep((locks.value || route.value) && facts);
}

function drawWish() {
  const areas = locks.value
    .split(/[\s,;]+/)
    .map(parseArea)
    .filter(Boolean);
  const boxes = areas.map(
    ({ top, left, rows, columns }) => `M${left} ${top}h${columns}v${rows}h${-columns}z`,
  );
  byId("drawn").setAttribute("d", panel.open && moves() ? outlineOf(moves()) : "");
  byId("locked").setAttribute("d", panel.open ? boxes.join("") : "");
}

function discard() {
  if (form.matches(".htmx-request") || result.firstChild) clearResult(form);
}

function hideProposal() {
  byId("proposed").replaceChildren();
  board.classList.remove("proposing");
}

function propose() {
  setDrawing(false);
  discard();
  whenSaved("Propose changes", () => htmx.trigger(form, "saved"));
}

function showProposal() {
  const offer = result.querySelector("[data-edit]");
  if (!offer) return;
  board.classList.add("proposing");
  const { top, left } = parseArea(Object.keys(JSON.parse(offer.dataset.edit).rooms)[0]);
  reveal({ row: top, column: left });
  bringIntoView();
}

// "Make it unique" and "Make it harder" ask for just that, within her locks and route.
document.addEventListener("click", ({ target }) => {
  const { tune } = target.dataset;
  if (tune === undefined) return;
  if (!panel.open) low.value = high.value = "";
  [health.value, grade.value] = ["", tune];
  unique.checked = panel.open = true;
  propose();
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  propose();
});
form.addEventListener("htmx:after:swap", showProposal);
form.addEventListener("cleared", hideProposal);
form.addEventListener("input", wishChanged);
form.addEventListener("click", ({ target }) => "discard" in target.dataset && discard());
panel.addEventListener("toggle", () => {
  setDrawing(false);
  if (!panel.open) discard();
  drawWish();
  // The stored wish may be another tab's, and newer than these fields.
  const kept = memory.recall();
  if (kept) memory.keep({ ...kept, isOpen: panel.open });
});

byId("lock").addEventListener("click", () => {
  locks.value = `${locks.value} ${areaText(selection())}`.trim();
  wishChanged();
});
byId("draw").addEventListener("click", () => {
  if (isDrawing()) return setDrawing(false);
  if (moves().length >= state.rows + state.columns - 2) route.value = "";
  moveTo(endOf(moves()));
  bringIntoView();
  setDrawing(true);
  wishChanged();
});

byId("brushes").addEventListener("change", () => setDrawing(false));
on("cursor", () => isDrawing() && extendRoute(cursor));
on("outbox", discard);

export function dropOutdatedWishes(before) {
  if (before.source !== state.source) discard();
  if (!(locks.value || route.value)) return;
  if (before.moved !== state.moved) {
    locks.value = route.value = "";
    setDrawing(false);
    if (panel.open) notify("The rooms have moved, so the tuner's locks and route were cleared.");
  }
  if (before.moved !== state.moved || before.address !== state.address) wishChanged();
}

const recalled = memory.recall();
if (recalled?.moved === state.moved) {
  [locks.value, route.value, panel.open] = [recalled.locks, recalled.route, recalled.isOpen];
}
