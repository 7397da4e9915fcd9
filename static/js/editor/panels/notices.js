// Messages under the grid. They never take the focus, so typing goes on.
import { byId, element } from "../../shared/dom.js";

const FADES_AFTER = 10_000;

/**
 * `actions` maps button labels to functions. An urgent notice waits to be dismissed; one that
 * `stays` can only be dismissed by calling the returned function.
 */
export function notify(text, { isUrgent = false, actions = {}, stays = false } = {}) {
  const notice = element(
    "div",
    { className: `notice${isUrgent ? " urgent" : ""}` },
    element("p", {}, text),
  );
  const dismiss = () => {
    if (notice.contains(document.activeElement))
      document.querySelector('.board [tabindex="0"]')?.focus();
    notice.remove();
  };
  for (const [label, action] of Object.entries(
    stays ? actions : { ...actions, Dismiss: () => {} },
  )) {
    const onclick = () => {
      if (!stays) dismiss();
      action();
    };
    notice.append(
      element(
        "button",
        { type: "button", className: label === "Dismiss" ? "quiet" : "", onclick },
        label,
      ),
    );
  }
  [...byId("notices").children].find((other) => other.textContent === notice.textContent)?.remove();
  byId("notices").append(notice);
  byId("notices").scrollTop = byId("notices").scrollHeight;
  if (!isUrgent && !stays && !Object.keys(actions).length) setTimeout(dismiss, FADES_AFTER);
  return dismiss;
}
