// Texts that the server refused. Each stays in its place for correction, even over a reload.
import { attempt, byId, element } from "../../shared/dom.js";
import { state, WORDS } from "../page.js";
import { notify } from "../panels/notices.js";

const storageKey = () => `dungeon-marks${state.address}`;
const stored = attempt(() => JSON.parse(sessionStorage.getItem(storageKey())));
const marks = new Map(stored?.marks);

export const get = (place) => marks.get(place);
export const places = () => [...marks.keys()];

export function set(place, text, reason) {
  marks.delete(place);
  marks.set(place, { text, reason, revision: state.revision });
  list();
}

export function clear(place) {
  if (marks.delete(place)) list();
}

function list() {
  const items = [...marks].map(([place, { reason }]) => {
    const text =
      /^[A-Z]+\d/.test(place) && !reason.startsWith(place) ? `${place}: ${reason}.` : `${reason}.`;
    return element("li", { id: `problem-${place}` }, text);
  });
  byId("problems").replaceChildren(...items);
  attempt(() =>
    sessionStorage.setItem(storageKey(), JSON.stringify({ moved: state.moved, marks: [...marks] })),
  );
}

/** After rooms have moved, an address no longer says where the text belonged. */
export function turnIntoNotices() {
  const rooms = places().filter((place) => !WORDS.includes(place));
  const causes = rooms.map((place) => `${place} was not saved: ${get(place).reason}`);
  if (rooms.length) notify(`Before the rooms moved, ${causes.join("; ")}.`, { isUrgent: true });
  rooms.forEach(clear);
}

if (stored && stored.moved !== state.moved) turnIntoNotices();
if (marks.size) list();
