// What pages left in a player's browser before schema 0005: for each tally, how far his play had
// got, and a queue of single reports. webapp/store/results/early_reports.py takes those.
import { shelf } from "../play/shelf.js";
import { attempt } from "../shared/dom.js";
import { isTransient, post } from "./posting.js";

const EARLY = "dungeon-results:";
const sending = new Set();

// Where storage was denied, they used the history entry.
const inHistory = Object.entries(history.state ?? {}).filter(([name]) => name.startsWith(EARLY));
for (const [name, value] of inHistory) shelf.set(name, value);
if (inHistory.length) attempt(() => history.replaceState(null, ""));

/** What a record takes over from a play that began under one of these tallies. */
export function continuedFrom(tallies) {
  const plays = tallies.map((tally) => shelf.get(EARLY + tally)).filter((play) => play?.hasBegun);
  if (plays.some((play) => play.hasEnded)) return { hasEndedEarly: true };
  if (!plays.length) return {};
  const [{ failures = 0, seconds = 0, hadHint }] = plays;
  return { isContinued: true, tries: failures, seconds, hints: hadHint ? 1 : 0 };
}

const playNames = () => shelf.names(EARLY).filter((name) => name !== `${EARLY}declined`);

export function dropEarlyReports() {
  for (const name of playNames()) shelf.set(name, { ...shelf.get(name), unsent: [] });
}

export function sendEarlyReports() {
  for (const name of playNames())
    if (/:[a-z2-7]+$/.test(name) && !sending.has(name)) sendInOrder(name);
}

async function sendInOrder(name) {
  const unsent = () => shelf.get(name)?.unsent ?? [];
  sending.add(name);
  for (let [report] = unsent(); report; [report] = unsent()) {
    const { status } = await post(`/results/${name.slice(EARLY.length)}/reports`, report);
    if (status !== 204 && isTransient(status)) break;
    const rest = unsent().filter(({ receipt }) => receipt !== report.receipt);
    shelf.set(name, { ...shelf.get(name), unsent: rest });
  }
  sending.delete(name);
}
