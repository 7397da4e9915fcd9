// @ts-check
// The toolbar, and what she is told: the state of saving, notices and announcements.

import { showAddress } from "../../shared/address-bar.js";
import { announce, element } from "../../shared/dom.js";
import { fullStop, say, sayCount, sentences } from "../../shared/say.js";
import { saveStatus } from "../core/sending.js";
import { placeName, savedText } from "../core/texts.js";
import { undoButton } from "../core/undo.js";
import { awaitedEdit, canWithdraw, givesWay, isHolding, listed } from "../core/waiting.js";
import { all, board, field, part, update } from "../page.js";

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
  const [status, line] = [saveStatus(state), part("save-state")];
  const places = [...refused.keys()].map(placeName);
  const except =
    places.length > 2
      ? sayCount("Saved, except {count} room", "Saved, except {count} rooms", places.length)
      : places.length
        ? say("Saved, except {places}", { places })
        : say("Saved");
  const settled = saved.address ? except : line.dataset.untouched;
  update(line, {
    textContent: { saved: settled, saving: say("Saving…"), failed: say("Not saved") }[status],
  });
  update(line.dataset, { state: status });
  for (const id of ["answer", "layers"]) part(id).classList.toggle("behind", status === "failed");

  const awaited = awaitedEdit(state);
  const label = awaited ? (awaited.label ?? say("Your last change")) : waiting[0]?.name;
  const actions = listed(waiting.slice(awaited ? 0 : 1));
  const textContent = sentences(
    failure ? say("{label}: waiting for the server.", { label }) : `${label}…`,
    actions && say("Then: {actions}", { actions }),
  );
  if (label) update(part("awaited"), { textContent });
  update(part("waiting"), { hidden: !label });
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
    if (!stays) buttons.push(element("button", { className: "quiet" }, say("Dismiss")));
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
export function announceAsCued(state) {
  const { announce: text, announceAnswer: place } = state.cues;
  if (text) announce(text);
  if (place === undefined) return;
  const value = savedText(state, place);
  const room =
    value === "#"
      ? say("{room} is a wall.", { room: place })
      : value && say("{place} is now {value}.", { place: placeName(place), value });
  const health = !state.isAnswerHidden && Number(part("min-health").textContent);
  const verdicts = all('#answer .verdict:not([data-count=""])').map((each) =>
    fullStop(each.textContent.trim()),
  );
  announce(
    sentences(room, !!health && say("The minimum health is {health}.", { health }), ...verdicts),
  );
}
