// @ts-check
// The editor follows what others do to its level, and draws their cursors. A level that is not
// saved has no others, so this is fetched only once there is a draft.
import { selection } from "../editor/core/cursor.js";
import { wholeLevel } from "../editor/core/layout.js";
import { carryRoom, movesSince } from "../editor/core/moves.js";
import { hearOf, retryNow } from "../editor/core/sending.js";
import { layOver } from "../editor/drawing/board.js";
import { act, parts, state } from "../editor/editor.js";
import { all, part } from "../editor/page.js";
import { address, areaText, holds, parseAddress } from "../shared/addresses.js";
import { announce, element } from "../shared/dom.js";
import { fullStop, say, shown } from "../shared/say.js";
import { changesTeam, follow } from "./polling.js";

const firstAddress = state.saved.address;
const [cursors, list] = [element("div", { ariaHidden: "true" }), part("company")];
list.dataset.heading = say("Here now:");
part("selection").after(cursors);
loadStyles();

/** The line may drop long after the page has loaded, so this tries until it succeeds. */
function loadStyles() {
  const link = element("link", { rel: "stylesheet", href: list.dataset.styles });
  link.addEventListener("error", () => {
    link.remove();
    setTimeout(loadStyles, 3000);
  });
  document.head.append(link);
}

/** @type {(company?: readonly Other[]) => string[]} */
const namesIn = (company = []) => [...new Set(company.map(({ name }) => name))];

/** @type {(tag: string, className: string, other: Other, ...children: unknown[]) => HTMLElement} */
function coloured(tag, className, { colour }, ...children) {
  const made = element(tag, { className }, ...children);
  made.dataset.colour = colour;
  return made;
}

/** @type {Query<HTMLElement[]>} */
function cursorsOf(state) {
  const { company, saved } = state;
  /** @type {Map<string, { room: Room, there: Other[] }>} */
  const byRoom = new Map();
  for (const other of company) {
    const told = parseAddress(other.room);
    const room = told && carryRoom(told, movesSince(state, other.seen));
    if (!room || !holds(wholeLevel(state), room)) continue;
    byRoom.set(address(room), {
      room,
      there: [...(byRoom.get(address(room))?.there ?? []), other],
    });
  }
  return [...byRoom].map(([place, { room, there }]) => {
    const names = new Set(there.map(({ name, isYou }) => (isYou ? say("You") : name)));
    const cursor = coloured("div", "other", there[0], element("b", {}, shown([...names])));
    cursor.dataset.room = place;
    cursor.classList.toggle("at-bottom", room.row === saved.rows - 1);
    cursor.classList.toggle("at-right", 2 * room.column >= saved.columns);
    layOver(cursor, { top: room.row, left: room.column });
    return cursor;
  });
}

/** @type {Draw} */
function drawCompany(state, before) {
  const { company, saved } = state;
  // She has lost her place, so the line that says whose level it is no longer holds.
  if (saved.address !== firstAddress) for (const line of all(".bearings")) line.remove();
  if (company === before.company && saved === before.saved) return;
  // The selection has followed its rooms, and the dialog that will change them names it.
  for (const label of all("dialog[open] #change-area"))
    label.textContent = areaText(selection(state));
  cursors.replaceChildren(...cursorsOf(state));
  const [names, earlier] = [namesIn(company), namesIn(before.company)];
  if (String(names) === String(earlier)) return;
  const people = company.filter(({ name }, at) => company.findIndex((o) => o.name === name) === at);
  list.hidden = !people.length;
  list.replaceChildren(...people.map((other) => coloured("li", "", other, other.name)));
  const arrived = people.filter(({ name, isYou }) => !isYou && !earlier.includes(name));
  if (arrived.length) announce(fullStop(say("Here now: {names}", { names: namesIn(arrived) })));
  for (const renewer of all("dialog[open] #renew-team")) htmx.trigger(renewer, "renew");
}

/** @type {Change<[readonly Other[]]>} */
function seeCompany(state, others) {
  state.company = others;
}

parts.push(drawCompany);

const greet = follow({
  page: state.pageId,
  address: () => state.saved.address,
  version: () => `${state.saved.revision}`,
  cursor: () => ({ room: address(state.cursor), seen: `${state.saved.revision}` }),
  catchUp: (version) => act(hearOf, Number(version)),
  show: (others) => act(seeCompany, others),
  refused: () => act(retryNow),
});

// She has invited someone, or given another name.
part("share-form").addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (changesTeam(ctx.request.action) && ctx.sourceElement.id !== "renew-team") greet();
});
