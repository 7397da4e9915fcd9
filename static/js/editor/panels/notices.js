// Messages beside the grid. They never take the focus, so typing goes on.
import { byId, element } from "../../shared/dom.js";
import { on } from "../page.js";

const FADES_AFTER = 10_000;
const TIME_TO_READ = 3000;
const list = byId("notices");

function remove(notice) {
  if (notice.contains(document.activeElement))
    document.querySelector('.board [tabindex="0"]')?.focus();
  notice.remove();
}

export function dismissTopic(...topics) {
  [...list.children].filter((notice) => topics.includes(notice.dataset.topic)).forEach(remove);
}

/**
 * It replaces any notice on the same `topic`, and counts repeats. `actions` maps button labels to
 * functions. An urgent notice waits to be dismissed, and one that `stays` goes only by its topic.
 * Any other fades, or goes with a later edit.
 */
export function notify(text, { topic = text, isUrgent = false, actions = {}, stays = false } = {}) {
  const earlier = [...list.children].find((other) => other.dataset.topic === topic);
  const isRepeat = earlier?.firstChild.textContent === text && !stays;
  const times = isRepeat ? Number(earlier.firstChild.dataset.times ?? 1) + 1 : 1;
  dismissTopic(topic);

  const notice = element(
    "div",
    { className: "notice", shownAt: performance.now() },
    element("p", {}, text),
  );
  notice.dataset.topic = topic;
  if (times > 1) notice.firstChild.dataset.times = times;
  notice.classList.toggle("urgent", isUrgent);
  notice.classList.toggle("passing", !isUrgent && !stays);
  const Dismiss = () => remove(notice);
  for (const [label, onclick] of Object.entries(stays ? actions : { ...actions, Dismiss })) {
    const className = label === "Dismiss" ? "quiet" : "";
    notice.append(element("button", { type: "button", className, onclick }, label));
  }
  list.append(notice);
  list.scrollTop = list.scrollHeight;
  if (notice.matches(".passing") && !Object.keys(actions).length)
    setTimeout(() => remove(notice), FADES_AFTER);
}

// What she has had no time to read stays, unless she undoes it, or it offers an edit to rooms that
// may now move.
on("outbox", (edit) => {
  if (!edit) return;
  for (const notice of list.querySelectorAll(".passing")) {
    const isOffer = notice.querySelectorAll("button").length > 1;
    const isOvertaken = edit.label && (isOffer || edit.kind === "undo");
    if (isOvertaken || performance.now() - notice.shownAt > TIME_TO_READ) remove(notice);
  }
});

// So that the cursor and the panels can be scrolled clear of them.
new ResizeObserver(() =>
  document.documentElement.style.setProperty("--notices", `${list.offsetHeight}px`),
).observe(list);
