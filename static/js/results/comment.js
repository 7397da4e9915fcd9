// A word for the designer, once the play has ended. It travels in the play's record.
import { byId } from "../shared/dom.js";
import { say } from "../shared/say.js";
import { noticeState, report, run, versionOf } from "./notice.js";
import { waitingState } from "./outbox.js";

const FATES = {
  sending: say("Sending…"),
  stored: say("Thank you."),
  safe: say(
    "Thank you. Your comment is saved in this browser, and will be sent once the site can be reached.",
  ),
  unsafe: say("Not sent yet. Keep this page open, and it will be tried again."),
  full: say("The designer has no space for more comments, so yours was not kept."),
  closed: say("The designer is not collecting results now, so your comment was not delivered."),
};

/** Returns the function that brings the comment's line up to date. */
export function offerComment(key, progress) {
  const [row, field, version] = [byId("comment"), byId("comment-text"), versionOf(key)];
  const save = (fields) => progress.save({ record: { ...progress.now.record, ...fields } });
  let isFirstAttempt = false;

  function fateOf({ comment, commentFate }) {
    if (commentFate || !comment) return commentFate;
    if (noticeState() === "closed") return "closed";
    return isFirstAttempt ? "sending" : waitingState(version, run.now.id);
  }

  function show() {
    const record = progress.now.record ?? {};
    const fate = noticeState() === "declined" ? null : fateOf(record);
    row.hidden = !record.ending || Boolean(fate) || noticeState() !== "sending";
    const text = FATES[fate] ?? "";
    if (byId("thanks").textContent !== text) byId("thanks").textContent = text;
  }

  function submit() {
    if (!field.value.trim()) return field.focus();
    save({ comment: field.value });
    isFirstAttempt = true;
    report(key);
    show();
    byId("board").focus({ preventScroll: true });
  }

  byId("send-comment")?.addEventListener("click", submit);
  field?.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    // The board gets the focus, and must not take this key for its large button.
    event.stopPropagation();
    submit();
  });
  document.addEventListener("notice-shown", show);
  document.addEventListener("reported", ({ detail }) => {
    if (detail.version === version && detail.report.comment) isFirstAttempt = false;
    show();
  });
  show();
  return show;
}
