// The tuner's panel: drawing a route, locking rooms, and showing a proposal on the grid.

import { areaText, lastRoom, outlineOf, parseArea, sameRoom } from "../../shared/addresses.js";
import { byId } from "../../shared/dom.js";
import { board, bringIntoView, reveal, wholeLevel } from "../grid/board.js";
import { far, moveTo, selection } from "../grid/cursor.js";
import { on, state } from "../page.js";
import { whenSaved } from "../saving/barrier.js";
import { clearResult } from "./dialogs.js";
import { notify } from "./notices.js";

const panel = byId("tuner");
const form = byId("tuner-form");
const result = byId("tuner-result");
const { route, locks, unique } = form.elements;

const moves = () => route.value.toUpperCase().replace(/[^RD]/g, "");
const isDrawing = () => byId("draw").ariaPressed === "true";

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

function setDrawing(isOn) {
  byId("draw").ariaPressed = isOn;
  byId("draw-hint").hidden = !isOn;
}

function wishChanged() {
  discard();
  drawWish();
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
  if (!form.matches(".htmx-request") && !result.firstChild) return;
  clearResult(form);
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

export function proposeUnique() {
  unique.checked = panel.open = true;
  propose();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  propose();
});
form.addEventListener("htmx:after:swap", showProposal);
form.addEventListener("input", wishChanged);
form.addEventListener("click", ({ target }) => "discard" in target.dataset && discard());
panel.addEventListener("toggle", () => {
  setDrawing(false);
  if (!panel.open) discard();
  drawWish();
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

on("cursor", () => isDrawing() && extendRoute(far));
on("outbox", discard);

export function dropOutdatedWishes(before) {
  if (before.source !== state.source) discard();
  if (before.moved === state.moved || !(locks.value || route.value)) return;
  locks.value = route.value = "";
  drawWish();
  if (panel.open) notify("The rooms have moved, so the tuner's locks and route were cleared.");
}
