// Tell the designer how a game went. It only listens to the game, and no failure here reaches it.
// A play ends at its first win or surrender; what he does afterwards is not reported.

import { attempt, byId } from "../shared/dom.js";

const notice = byId("reporting");
const comment = byId("comment");
const PLAY = `dungeon-results:${notice.dataset.tally}`;
const DECLINED = "dungeon-results:declined";
const MOST_LOSSES = 50;
const RETRY_MS = 20_000;

/** The history entry outlives a reload even where storage is switched off, as in some embeds. */
const recall = (name) =>
  attempt(() => JSON.parse(localStorage.getItem(name))) ?? history.state?.[name];

function keep(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    attempt(() => history.replaceState({ ...history.state, [name]: value }, ""));
  }
}

/** Read afresh every time: another tab may have played on. */
const thisPlay = () => ({ failures: 0, seconds: 0, unsent: [], ...recall(PLAY) });

let watchedSince = document.hidden ? null : performance.now();

function update(change) {
  const play = thisPlay();
  if (watchedSince !== null) play.seconds += (performance.now() - watchedSince) / 1000;
  watchedSince = document.hidden ? null : performance.now();
  change?.(play);
  keep(PLAY, play);
  show(play);
}

function show(play) {
  const state = recall(DECLINED) ? "declined" : "sending";
  for (const part of notice.children) part.hidden = part.dataset.when !== state;
  comment.hidden = state === "declined" || !play.mayComment;
}

/** Each report has a random name of its own, so that nothing ties one to another. */
function queue(play, report) {
  if (recall(DECLINED)) return false;
  const bytes = [...crypto.getRandomValues(new Uint8Array(12))];
  play.unsent.push({ ...report, receipt: bytes.map((byte) => (byte % 36).toString(36)).join("") });
  return true;
}

function hear(play, { kind, moves, health }) {
  if (play.hasEnded) return;
  play.hasBegun ||= queue(play, { kind: "began" });
  if (kind === "hint") play.hadHint = true;
  else if (kind === "gave-up" || kind === "won") {
    const ending = kind === "gave-up" ? kind : play.hadHint ? "hinted" : "unaided";
    const effort = { tries: play.failures + 1, seconds: Math.round(play.seconds) };
    play.mayComment = queue(play, { kind: ending, moves, health, ...effort });
    play.hasEnded = true;
  } else if (kind === "spare") play.failures++;
  else if (kind !== "move" && play.failures++ < MOST_LOSSES)
    queue(play, { kind: "lost", moves, health });
}

let isSending = false;

async function sendAll() {
  const [report] = thisPlay().unsent;
  if (isSending || !report) return;
  isSending = true;
  const headers = { "Content-Type": "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify(report), keepalive: true };
  const { status } = await fetch(notice.dataset.url, request).catch(() => ({ status: 503 }));
  const isSettled = status < 500 && status !== 429;
  if (isSettled)
    update((play) => (play.unsent = play.unsent.filter((each) => each.receipt !== report.receipt)));
  else await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  isSending = false;
  sendAll();
}

document.addEventListener("play", ({ detail }) => {
  update((play) => hear(play, detail));
  sendAll();
});
document.addEventListener("visibilitychange", () => update());

notice.addEventListener("click", ({ target }) => {
  if (!target.matches("button")) return;
  keep(DECLINED, target.dataset.when === "sending");
  update((play) => (play.unsent = []));
  notice.querySelector("button:not([hidden])").focus();
});

comment.addEventListener("submit", (event) => {
  event.preventDefault();
  update((play) => {
    if (play.mayComment) queue(play, { kind: "comment", text: comment.elements.text.value });
    play.mayComment = false;
  });
  byId("thanks").textContent = "Thank you.";
  sendAll();
});

show(thisPlay());
sendAll();
