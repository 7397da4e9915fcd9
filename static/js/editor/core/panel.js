// @ts-check
// "Is it a good puzzle?": which figures are wanted, and what the tuner is asked and proposes.

import { address, areaText, parseArea } from "../../shared/addresses.js";
import { say } from "../../shared/say.js";
import { focusOn, moveTo, selection } from "./cursor.js";
import { isPanelShown } from "./layout.js";
import { cue } from "./notices.js";
import { ask, whenSaved } from "./waiting.js";
import { dated, movesIn, roomsOf, routeText, wishFor } from "./wish.js";

/** @type {Query<Question>} */
export function question(state) {
  const { saved, panel, cursor } = state;
  const asked = { source: saved.source, window: areaText(saved.window), rival: panel.rival };
  if (!isPanelShown(state)) return { ...asked, show: "", overlay: "" };
  return { ...asked, show: panel.shown, overlay: panel.overlay, room: address(cursor), open: "1" };
}

/** @type {Query<boolean, [Question | undefined]>} */
export const isCurrent = (state, asked) =>
  !state.outbox.length && JSON.stringify(asked) === JSON.stringify(question(state));

/** @type {Query<boolean>} */
export function wantsFigures(state) {
  const { answered, routes, saved, panel } = state;
  const isDrawn = answered?.hasRoute || answered?.question.overlay;
  const isNeeded = isPanelShown(state) || panel.rival || isDrawn || routes?.source !== saved.source;
  return Boolean(isNeeded) && !state.outbox.length && !isCurrent(state, answered?.question);
}

/**
 * Whether the figures in the page are of another version of the level.
 * @type {Query<boolean>}
 */
export function isStale(state) {
  const asked = state.answered?.question;
  const isOfThisLevel = asked?.source === state.saved.source && !state.outbox.length;
  return !isOfThisLevel || (isPanelShown(state) && !asked.open);
}

/** @type {Change<[Partial<Panel>]>} */
export function setPanel(state, changes) {
  state.panel = { ...state.panel, ...changes };
  if (isPanelShown(state)) return;
  state.panel = { ...state.panel, shown: "" };
  state.proposal = null;
  if (state.tool === "route") state.tool = "";
}

/** @type {Change<[isHidden: boolean]>} */
export function hideAnswer(state, isHidden) {
  state.isAnswerHidden = isHidden;
  setPanel(state, {});
}

/**
 * Choose what is drawn over the grid.
 * @type {Change<[Partial<Panel>]>}
 */
export function showOnGrid(state, changes) {
  setPanel(state, changes);
  cue(state, { showBoard: true });
}

/** @type {Change<[step: number]>} */
export function stepRival(state, step) {
  const count = state.routes?.count || 1;
  showOnGrid(state, { rival: (state.panel.rival + step + count) % count, shown: "" });
}

/** @type {Change} */
export function lockSelection(state) {
  wishFor(state, { locks: [...state.wish.locks, dated(state, areaText(selection(state)))] });
}

/**
 * It carries on from the end of the route, or starts afresh if that is whole.
 * @type {Change}
 */
export function toggleDrawing(state) {
  const { tool, saved } = state;
  state.tool = tool === "route" ? "" : "route";
  if (tool === "route") return;
  const route = movesIn(routeText(state));
  const isWhole = route.length >= saved.rows + saved.columns - 2;
  moveTo(state, roomsOf(route)[isWhole ? 0 : route.length]);
  focusOn(state, "grid");
  cue(state, { showBoard: true });
}

/** @type {Change} */
export function propose(state) {
  if (state.tool === "route") state.tool = "";
  state.proposal = null;
  whenSaved(state, say("Propose changes"), () => {
    if (isPanelShown(state)) state.proposal = { isSearching: true };
  });
}

/**
 * "Make it unique" and "Make it harder" ask for just that, within her locks and route.
 * @type {Change<[grade: string]>}
 */
export function proposeOnly(state, grade) {
  const areInSight = state.panel.isOpen && state.panel.fold === "tuner";
  wishFor(state, { unique: true, health: "", grade, ...(!areInSight && { low: "", high: "" }) });
  setPanel(state, { isOpen: true });
  propose(state);
}

/** @type {Change<[Proposal]>} */
export function takeProposal(state, proposal) {
  state.proposal = proposal;
  const first = parseArea(Object.keys(proposal.edit?.rooms ?? {})[0] ?? "");
  if (first)
    cue(state, { reveal: { room: { row: first.top, column: first.left } }, showBoard: true });
}

/**
 * With the server away it stays on offer.
 * @type {Change}
 */
export function acceptProposal(state) {
  const edit = state.proposal?.edit;
  if (edit) ask(state, edit.label ?? "", edit);
}
