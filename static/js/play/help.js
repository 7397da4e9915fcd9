// The help that he has had with a level's rooms, under any link and on any terms.
import { newPlayerSince, PROGRESS } from "./progress.js";
import { shelf } from "./shelf.js";

const HELP = "dungeon-rooms:";

/** `kind` is "hint" or "answer". */
export function noteHelp(rooms, kind) {
  shelf.set(HELP + rooms, { ...shelf.get(HELP + rooms), [kind]: Date.now() });
}

/** What a win would count as now: "unaided", "hinted" or "saw-answer". */
export function aidFor({ rooms, link }) {
  const [since, { hint, answer }] = [newPlayerSince(link), shelf.get(HELP + rooms) ?? {}];
  // An earlier release noted that he gave up only in his progress.
  const gaveUp = shelf.names(`${PROGRESS}${rooms}+`).some((name) => shelf.get(name)?.gaveUp);
  if (answer > since || (gaveUp && !since)) return "saw-answer";
  return hint > since ? "hinted" : "unaided";
}
