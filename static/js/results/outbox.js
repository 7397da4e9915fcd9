// Reports that the server has not taken yet. Each holds a whole play and replaces the one before,
// so they may arrive twice, late or out of order. Every published page sends all that wait.
import { PROGRESS, Progress } from "../play/progress.js";
import { shelf } from "../play/shelf.js";
import { sendEarlyReports } from "./early.js";
import { isTransient, post } from "./posting.js";

const WAITING = "dungeon-report:";
const RETRY_MS = 15_000;

const underWay = new Set();
/** Its designer has stopped collecting. She may resume, so his next report or page tries again. */
const turnedAway = new Set();

const nameOf = (version, run) => `${WAITING}${version}/${run}`;

export function send(version, report) {
  shelf.set(nameOf(version, report.run), report);
  deliver(nameOf(version, report.run));
}

/** "safe" if it would outlast this tab, "unsafe" if not, and null if nothing waits. */
export function waitingState(version, run) {
  const name = nameOf(version, run);
  return shelf.get(name) && (shelf.isSpilled(name) ? "unsafe" : "safe");
}

export function dropWaiting(run) {
  for (const name of shelf.names(WAITING)) if (name.endsWith(`/${run}`)) shelf.remove(name);
}

/** A newer report does not wait for an older one, since he may be about to leave the page. */
async function deliver(name) {
  const [report, [, version]] = [shelf.get(name), /:([a-z2-7]+)\//.exec(name) ?? []];
  if (!report || !version) return shelf.remove(name);
  const attemptName = `${name}/${report.number}`;
  if (underWay.has(attemptName) || turnedAway.has(attemptName)) return;
  underWay.add(attemptName);
  const { status, reply } = await post(`/plays/${version}`, report);
  underWay.delete(attemptName);
  // A network's sign-in page may answer 200 too.
  const isTaken = status === 200 && "hasComment" in Object(reply);
  const isRefused = status >= 400 && !isTransient(status);
  if (status === 410) turnedAway.add(attemptName);
  else if (isTaken || isRefused) {
    if (shelf.get(name)?.number === report.number) shelf.remove(name);
    const fate = isRefused ? "closed" : reply.hasComment ? "stored" : "full";
    if (report.comment) settleComment(version, report.comment, fate);
  }
  const detail = { version, report, isTaken, status };
  document.dispatchEvent(new CustomEvent("reported", { detail }));
}

/** He may be on another page by now, and is told when he comes back. */
function settleComment(version, comment, commentFate) {
  for (const name of shelf.names(PROGRESS).filter((each) => each.endsWith(`/${version}`))) {
    const progress = new Progress({ key: name.slice(PROGRESS.length) });
    const { record } = progress.now;
    if (record?.comment === comment)
      progress.save({ record: { ...record, comment: "", commentFate } });
  }
}

function deliverAll() {
  for (const name of shelf.names(WAITING)) deliver(name);
  sendEarlyReports();
}

deliverAll();
setInterval(deliverAll, RETRY_MS);
addEventListener("online", deliverAll);
