// Ask for the slow figures once typing rests, and hide them the moment that they are outdated.

import { address, areaText } from "../../shared/addresses.js";
import { attempt, byId } from "../../shared/dom.js";
import { board, bringIntoView, requireRoomSize } from "../grid/board.js";
import { cursor } from "../grid/cursor.js";
import { on, state } from "../page.js";
import * as outbox from "../saving/outbox.js";
import { post } from "../saving/requests.js";

const panel = byId("insight");
const form = byId("insight-form");
const showButtons = [...form.querySelectorAll("[data-show]")];
const countedRoutes = () => byId("verdict").firstElementChild.dataset.count;
const roomCount = () => state.rows * state.columns;

let rival = 0;
let shown = "";
let version = 0;
let isAsking = false;
let timer;

function schedule(delay = 0) {
  version++;
  clearTimeout(timer);
  timer = setTimeout(ask, delay);
  offerRivals();
}

/** While routes are being counted the buttons stay as they are, so that the card does not jump. */
function offerRivals() {
  if (countedRoutes())
    document.querySelector(".answer").classList.toggle("has-rivals", countedRoutes() > 1);
}

const isStale = () => panel.classList.contains("stale");

function markStale(isOn) {
  for (const part of [panel, byId("overlay")]) part.classList.toggle("stale", isOn);
}

// One request at a time: dropping a request would not stop the server's work on it.
async function ask() {
  const isNeeded =
    panel.open || rival || countedRoutes() === "" || byId("overlay").querySelector("path");
  if (isAsking || !outbox.isEmpty() || !isNeeded) return;
  isAsking = true;
  const asked = version;
  const values = {
    window: areaText(state.window),
    room: address(cursor),
    rival,
    show: shown,
  };
  if (panel.open) values.open = "1";
  const { ok, retryAfter } = await post(form, { values, isWanted: () => asked === version });
  isAsking = false;
  if (asked !== version) return schedule(restingTime());
  if (!ok) return schedule(Math.max(retryAfter, 3000));
  markStale(false);
  board.classList.toggle("showing-other", Boolean(byId("overlay").querySelector(".rival")));
  offerRivals();
}

const restingTime = () => (roomCount() > 40_000 ? 400 : roomCount() > 1024 ? 150 : 30);

function outdate() {
  version++;
  rival = 0;
  if (byId("rival").textContent !== "Route 1") byId("rival").textContent = "Route 1";
  const mostRooms = form.querySelector('[aria-pressed="true"]')?.dataset.mostRooms;
  if (roomCount() > mostRooms) show("");
  if (panel.open || byId("overlay").querySelector("path")) markStale(true);
  board.classList.remove("showing-other");
}

function show(name) {
  shown = name;
  for (const button of showButtons) button.ariaPressed = button.dataset.show === name;
}

function choiceChanged() {
  requireRoomSize(
    panel.open && ["need", "sensitive", "players"].includes(form.elements.overlay.value) ? 52 : 0,
  );
  schedule();
}

on("outbox", outdate);

export function renewFigures(before, delivered) {
  const isNew = before.source !== state.source;
  if (isNew) outdate();
  if (delivered.length || isNew || before.layout !== state.layout || isStale())
    schedule(restingTime());
}

on("cursor", () => panel.open && schedule(60));

form.addEventListener("change", () => {
  choiceChanged();
  bringIntoView();
});
form.addEventListener("click", ({ target }) => {
  if (!target.dataset.show) return;
  rival = 0;
  show(shown === target.dataset.show ? "" : target.dataset.show);
  schedule();
  bringIntoView();
});
panel.addEventListener("toggle", () => {
  attempt(() => localStorage.setItem("dungeon-insight", panel.open));
  if (panel.open) markStale(true);
  else show("");
  choiceChanged();
});
for (const button of document.querySelectorAll("[data-rival]")) {
  button.addEventListener("click", () => {
    const count = Number(countedRoutes()) || 1;
    rival = (rival + Number(button.dataset.rival) + count) % count;
    show("");
    schedule();
    bringIntoView();
  });
}

panel.open = attempt(() => localStorage.getItem("dungeon-insight")) === "true";
schedule();
