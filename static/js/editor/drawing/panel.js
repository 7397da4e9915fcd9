// @ts-check
// "Is it a good puzzle?", and what it draws on the grid.

import { outlineOf } from "../../shared/addresses.js";
import { say } from "../../shared/say.js";
import { isPanelShown } from "../core/layout.js";
import { isStale } from "../core/panel.js";
import { lockedAreas, locksText, movesIn, routeText } from "../core/wish.js";
import { clearResult } from "../dialogs/forms.js";
import { all, board, field, form, part, update } from "../page.js";

/** @type {Draw} */
export function drawPanel(state, before) {
  const { panel, answered, routes, wish, proposal, isAnswerHidden } = state;
  const hasNewPanel = panel !== before.panel || isAnswerHidden !== before.isAnswerHidden;
  if (hasNewPanel) {
    document.body.classList.toggle("answer-hidden", isAnswerHidden);
    field("hide-answer").checked = isAnswerHidden;
    update(part("insight"), { open: panel.isOpen });
    for (const fold of all("[data-fold]")) update(fold, { open: fold.dataset.fold === panel.fold });
    for (const button of all("[data-show]"))
      button.ariaPressed = `${button.dataset.show === panel.shown}`;
    if (!panel.rival) update(part("rival"), { textContent: say("Route {number}", { number: 1 }) });
  }
  const isOutdated = isStale(state);
  for (const id of ["insight", "overlay"]) part(id).classList.toggle("stale", isOutdated);
  board.classList.toggle("showing-other", !isOutdated && Boolean(answered?.hasRoute));
  // While routes are being counted the buttons stay as they are, so that the card does not jump.
  update(part("rivals"), { hidden: (routes?.count ?? 0) < 2 });

  if (hasNewPanel || wish !== before.wish || state.moves.length !== before.moves?.length)
    drawWish(state, before);
  if (proposal === before.proposal) return;
  board.classList.toggle("proposing", Boolean(proposal?.edit));
  if (proposal && !proposal.isSearching) return;
  clearResult(form("tuner-form"));
  part("proposed").replaceChildren();
}

/** @type {Draw} */
function drawWish(state) {
  const { unique, grade, health, low, high } = state.wish;
  const texts = { grade, health, low, high, locks: locksText(state), route: routeText(state) };
  const fields = form("tuner-form");
  fields.unique.checked = unique;
  for (const [name, value] of Object.entries(texts)) update(fields[name], { value });
  const [areas, route] = [lockedAreas(state), movesIn(texts.route)];
  part("wished").textContent = areas.length
    ? route
      ? say("(with locks and a route)")
      : say("(with locks)")
    : route && say("(with a route)");
  const boxes = areas.map(
    ({ top, left, rows, columns }) => `M${left} ${top}h${columns}v${rows}h${-columns}z`,
  );
  part("locked").setAttribute("d", isPanelShown(state) ? boxes.join("") : "");
  part("drawn").setAttribute("d", isPanelShown(state) && route ? outlineOf(route) : "");
}
