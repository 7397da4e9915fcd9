// @ts-check
// All that is around the grid: the toolbar, the state of saving, notices and the panel.
import { showAddress } from "../../shared/address-bar.js";
import { outlineOf } from "../../shared/addresses.js";
import { announce, element } from "../../shared/dom.js";
import { isPanelShown } from "../core/layout.js";
import { isStale } from "../core/panel.js";
import { saveStatus } from "../core/sending.js";
import { savedText } from "../core/texts.js";
import { undoButton } from "../core/undo.js";
import { awaitedEdit, canWithdraw, givesWay, isHolding, listed } from "../core/waiting.js";
import { lockedAreas, locksText, movesIn, routeText } from "../core/wish.js";
import { clearResult } from "../dialogs/forms.js";
import { all, board, field, form, part } from "../page.js";

/**
 * Writing even an unchanged value can cost a layout, or move a caret.
 * @type {(node: object, properties: object) => void}
 */
function update(node, properties) {
  for (const [name, value] of Object.entries(properties))
    if (Reflect.get(node, name) !== value) Reflect.set(node, name, value);
}

/** @type {Draw} */
export function drawToolbar(state, before) {
  const { saved, size, tool, fingerSelects } = state;
  if (saved !== before.saved) {
    update(field("source"), { value: saved.source });
    update(document, { title: `${saved.title ? `${saved.title} · ` : ""}Dungeon Studio` });
    if (saved.address && location.pathname !== saved.address) showAddress(saved.address);
  }
  update(part("undo"), undoButton(state, "undo"));
  update(part("redo"), undoButton(state, "redo"));
  update(part("rows"), { value: size.rows ?? `${saved.rows}` });
  update(part("columns"), { value: size.columns ?? `${saved.columns}` });
  part("resize").classList.toggle("primary", Object.keys(size).length > 0);
  if (tool === before.tool && fingerSelects === before.fingerSelects) return;
  for (const brush of all("#brushes input"))
    brush.checked = brush.value === tool.replace("route", "");
  board.classList.toggle("with-tool", Boolean(tool));
  board.classList.toggle("finger-selects", fingerSelects);
  part("select-mode").ariaPressed = `${fingerSelects}`;
  part("draw").ariaPressed = `${tool === "route"}`;
  part("draw-hint").hidden = tool !== "route";
}

/** @type {Draw} */
export function drawSaving(state) {
  const { saved, refused, failure, waiting } = state;
  const [status, label] = [saveStatus(state), part("save-state")];
  const places = refused.size > 2 ? `${refused.size} rooms` : [...refused.keys()].join(" and ");
  const settled = saved.address
    ? `Saved${places && `, except ${places}`}`
    : label.dataset.untouched;
  update(label, {
    textContent: { saved: settled, saving: "Saving…", failed: "Not saved" }[status],
  });
  update(label.dataset, { state: status });
  for (const id of ["answer", "layers"]) part(id).classList.toggle("behind", status === "failed");

  const awaited = awaitedEdit(state);
  const first = awaited ? (awaited.label ?? "A change") : waiting[0]?.name;
  const rest = listed(waiting.slice(awaited ? 0 : 1));
  const textContent = `${first}${failure ? ": waiting for the server." : "…"}${rest && ` Then: ${rest}`}`;
  if (first) update(part("awaited"), { textContent });
  update(part("waiting"), { hidden: !first });
  update(part("withdraw"), { hidden: !canWithdraw(state) });
  part("sheet").classList.toggle("held", isHolding(state) && !givesWay(state));
}

/** @type {Draw} */
export function drawNotices({ notices }, before) {
  if (notices === before.notices) return;
  const list = part("notices");
  const kept = notices.filter((notice) => before.notices?.includes(notice));
  for (const node of all("#notices [data-topic]"))
    if (!kept.some(({ topic }) => topic === node.dataset.topic)) node.remove();
  for (const { text, topic, times, isUrgent, stays, actions = [] } of notices.slice(kept.length)) {
    const words = element("p", {}, text);
    if (times > 1) words.dataset.times = times;
    const buttons = actions.map(([label], value) => element("button", { value }, label));
    if (!stays) buttons.push(element("button", { className: "quiet" }, "Dismiss"));
    const notice = element(
      "div",
      { className: `notice${isUrgent ? " urgent" : ""}` },
      words,
      ...buttons,
    );
    notice.dataset.topic = topic;
    list.append(notice);
    list.scrollTop = list.scrollHeight;
  }
}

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
    if (!panel.rival) update(part("rival"), { textContent: "Route 1" });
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
  const { unique, ...texts } = { ...state.wish, locks: locksText(state), route: routeText(state) };
  const fields = form("tuner-form");
  fields.unique.checked = unique;
  for (const [name, value] of Object.entries(texts)) update(fields[name], { value });
  const [areas, route] = [lockedAreas(state), movesIn(texts.route)];
  part("wished").textContent = [areas.length && "locks", route && "a route"]
    .filter(Boolean)
    .join(" and ");
  const boxes = areas.map(
    ({ top, left, rows, columns }) => `M${left} ${top}h${columns}v${rows}h${-columns}z`,
  );
  part("locked").setAttribute("d", isPanelShown(state) ? boxes.join("") : "");
  part("drawn").setAttribute("d", isPanelShown(state) && route ? outlineOf(route) : "");
}

/** @type {Draw} */
export function announceAsCued(state) {
  const { announce: text, announceAnswer: place } = state.cues;
  if (text) announce(text);
  if (place === undefined) return;
  const value = savedText(state, place);
  const room = value === undefined ? "" : `${place} is ${value === "#" ? "a wall" : value}. `;
  const health = !state.isAnswerHidden && Number(part("min-health").textContent);
  const verdicts = all('#answer .verdict:not([data-count=""])').map((each) =>
    each.textContent.trim(),
  );
  announce(`${room}${health ? `Minimum health ${health}. ` : ""}${verdicts.join(". ")}`);
}
