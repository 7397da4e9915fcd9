// The line that tells a player what goes to the designer, with his choice and his name. Nothing is
// sent unless it says so.
import "../play/dialogs.js";
import { Progress } from "../play/progress.js";
import { byId } from "../shared/dom.js";
import { dropEarlyReports } from "./early.js";
import { dropWaiting, send } from "./outbox.js";
import { toSend } from "./record.js";
import { currentRuns, Run } from "./run.js";

const [notice, nameField] = [byId("reporting"), byId("player-name")];
const { link, early = "" } = notice.dataset;
let isClosed = false;

export const run = new Run(link);
export const earlyTallies = early.split(" ").filter(Boolean);
export const versionOf = (key) => key.split("/")[1];

/** "sending", "declined", or "closed" once the server has said that she no longer collects. */
export const noticeState = () => (run.hasDeclined ? "declined" : isClosed ? "closed" : "sending");

/** Send the record that the progress of this key holds. */
export function report(key) {
  const { record } = new Progress({ key }).now;
  if (!record?.hasBegun || run.hasDeclined) return;
  const name = nameField ? run.now.name : "";
  send(versionOf(key), { ...toSend(record), ...run.stamp(key), name });
}

function reportLast() {
  if (run.now.lastKey) report(run.now.lastKey);
}

function showNotice() {
  for (const part of notice.querySelectorAll("[data-when]"))
    part.hidden = !part.dataset.when.includes(noticeState());
  if (nameField && nameField !== document.activeElement) nameField.value = run.now.name;
  document.dispatchEvent(new Event("notice-shown"));
}

notice.addEventListener("click", ({ target }) => {
  if (!target.matches("button[data-when]")) return;
  run.hasDeclined = target.dataset.when !== "declined";
  if (run.hasDeclined) {
    for (const id of currentRuns()) dropWaiting(id);
    dropEarlyReports();
  } else {
    reportLast();
    document.dispatchEvent(new Event("consented"));
  }
  showNotice();
  notice.querySelector("button[data-when]:not([hidden])").focus();
});

nameField?.addEventListener("input", () => run.save({ name: nameField.value }));
nameField?.addEventListener("change", reportLast);
nameField?.addEventListener("keydown", ({ key, isComposing }) => {
  if (key === "Enter" && !isComposing) (byId("board") ?? byId("carry-on"))?.focus();
});

document.addEventListener("reported", ({ detail: { report, status, isTaken } }) => {
  if (report.run !== run.now.id) return;
  // A 404 may mean only that one level was taken down.
  if (status === 410 || isTaken) isClosed = !isTaken;
  showNotice();
});
for (const name of ["storage", "pageshow"]) addEventListener(name, showNotice);

showNotice();
