// Keeps the record of this page's play, and reports it. It only listens to the game, so no failure
// here can reach the game. The record is kept even while he declines, so that it is true if sent.
import { newPlayerSince, Progress } from "../play/progress.js";
import { byId } from "../shared/dom.js";
import { Clock } from "./clock.js";
import { offerComment } from "./comment.js";
import { continuedFrom } from "./early.js";
import { earlyTallies, report } from "./notice.js";
import { afterEvent, NEW_RECORD } from "./record.js";

/** A move alone is news only this often. It shows that he is still playing. */
const HEARTBEAT_MS = 120_000;

const page = byId("game").dataset;
const [progress, clock] = [new Progress(page), new Clock(byId("board"))];
const newSince = newPlayerSince(page.link);
let reportedAt = -Infinity;

function thisRecord() {
  const kept = progress.now.record ?? (newSince ? {} : continuedFrom(earlyTallies));
  return { ...NEW_RECORD, ...kept };
}

/** Returns whether the play was open, and so has changed. */
function update(change) {
  const [record, seconds] = [thisRecord(), clock.take()];
  const isHis = newPlayerSince(page.link) === newSince;
  if (record.ending || record.hasEndedEarly || !isHis) return false;
  const timed = { ...record, seconds: record.seconds + seconds, isLast: "last" in page };
  progress.save({ record: change(timed) });
  return true;
}

if (thisRecord().hasBegun) clock.start();
const showComment = offerComment(page.key, progress);

document.addEventListener("play", ({ detail }) => {
  if (!update((record) => afterEvent(record, detail))) return;
  clock.start();
  if (detail.kind === "move" && performance.now() < reportedAt + HEARTBEAT_MS) return;
  // Where the game does not ask, "won" follows at once.
  if (detail.kind === "reached" && !("asks" in page)) return;
  reportedAt = performance.now();
  report(page.key);
  showComment();
});

document.addEventListener("consented", () => report(page.key));

// A play that he leaves unfinished gets its time too. Merely to look at a level is no news.
document.addEventListener("visibilitychange", () => {
  if (document.hidden && update((record) => record) && reportedAt > -Infinity) report(page.key);
});
