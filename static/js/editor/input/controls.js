// @ts-check
// The toolbar's fields, notices' buttons, and the panels beside the grid.
import { isComposing } from "../../shared/keys.js";
import { resize, typeSize } from "../core/commands.js";
import { returnToGrid, setTool } from "../core/cursor.js";
import { dismiss } from "../core/notices.js";
import * as panel from "../core/panel.js";
import { withdraw } from "../core/waiting.js";
import { dated, wishFor } from "../core/wish.js";
import { act, state } from "../editor.js";
import { all, field, part, targetOf } from "../page.js";

/** @type {(id: string, name: string, listener: (target: HTMLInputElement, event: Event) => void) => void} */
const listen = (id, name, listener) =>
  part(id).addEventListener(name, (event) => listener(targetOf(event), event));

listen("size", "input", ({ id, value }) => act(typeSize, { ...state.size, [id]: value }));
listen("size", "focusin", (input) => input.id in state.size || input.select?.());
part("size").addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !isComposing(event)) act(typeSize, {});
  if (event.key !== "Enter" || isComposing(event)) return;
  event.preventDefault();
  act(resize);
});
field("resize").type = "button"; // Without scripts, it submits the form.
listen("resize", "click", () => act(resize));

listen("brushes", "change", ({ value }) => act(setTool, { tool: /** @type {Tool} */ (value) }));
listen("strength", "input", ({ value }) => act(setTool, { strength: value }));
listen("withdraw", "click", () => act(withdraw));

listen("notices", "click", (button) => {
  if (!button.matches("button")) return;
  const notice = state.notices.find(({ topic }) => topic === button.parentElement?.dataset.topic);
  const [, action] = (button.value && notice?.actions?.[Number(button.value)]) || [];
  act((state) => {
    if (notice && !notice.stays) dismiss(state, notice.topic);
    returnToGrid(state);
    action?.(state);
  });
});

// The cookie is for the server's pages, and the channel for editors that are open already.
const channel = new BroadcastChannel("dungeon-answer");
channel.addEventListener("message", ({ data }) => act(panel.hideAnswer, data));
listen("hide-answer", "change", ({ checked }) => {
  // biome-ignore lint/suspicious/noDocumentCookie: cookieStore needs HTTPS.
  document.cookie = `dungeon_answer=hidden; path=/; samesite=lax${checked ? "" : "; max-age=0"}`;
  channel.postMessage(checked);
  act(panel.hideAnswer, checked);
});

listen("insight-form", "change", ({ value }) => act(panel.showOnGrid, { overlay: value }));
listen("tuner-form", "input", ({ name, value, checked }) => {
  const text = dated(state, value);
  act(wishFor, { [name]: { unique: checked, locks: [text], route: text }[name] ?? value });
});
listen("tuner-form", "submit", (_, event) => {
  event.preventDefault();
  act(panel.propose);
});

/** @type {Record<string, Change>} */
const BUTTONS = {
  lock: panel.lockSelection,
  draw: panel.toggleDrawing,
  stop: panel.toggleDrawing,
  accept: panel.acceptProposal,
  discard: (state) => wishFor(state, {}),
};

// A part that she unfolds stays in view as it fills, until she scrolls or clicks again.
const filling = new ResizeObserver(([{ target }]) => target.scrollIntoView({ block: "nearest" }));
for (const name of ["wheel", "pointerdown", "keydown"])
  addEventListener(name, () => filling.disconnect(), { passive: true });

all(".workspace")[0].addEventListener("click", (event) => {
  const control = /** @type {HTMLElement} */ (
    targetOf(event).closest("button, summary") ?? document.body
  );
  const { show, mostRooms, rival, tune } = control.dataset;
  const details = control.matches(".panels summary") ? control.parentElement : null;
  const { isOpen, fold, shown } = state.panel;
  if (!state.space.isNarrow && (details || show))
    filling.observe(control.closest("details") ?? control);
  if (details?.closest("#insight")) {
    event.preventDefault();
    const chosen = details.dataset.fold;
    act(panel.setPanel, chosen ? { fold: chosen === fold ? "" : chosen } : { isOpen: !isOpen });
  } else if (show)
    act(panel.showOnGrid, {
      shown: show === shown ? "" : show,
      mostRooms: Number(mostRooms),
      rival: 0,
    });
  else if (rival) act(panel.stepRival, Number(rival));
  else if (tune !== undefined) act(panel.proposeOnly, tune);
  else if (control.id in BUTTONS) act(BUTTONS[control.id]);
});
