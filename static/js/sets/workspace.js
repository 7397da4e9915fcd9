// A set's workspace: its dialogs, and the focus and announcements after a reply.
import "../live/workspace.js";
import "../shared/copying.js";
import { announce, byId } from "../shared/dom.js";
import "../shared/errors.js";
import "../shared/more.js";
import { say } from "../shared/say.js";
import "../shared/times.js";
import "./ordering.js";
import "./requests.js";

// A reply is morphed into the page, and leaves alone what she is in the middle of.
htmx.config.morphSkip = "[data-unsaved], [data-kept]";
htmx.config.morphIgnore = [...htmx.config.morphIgnore, "open"];

function open(dialog) {
  for (const problem of dialog.querySelectorAll(".errors, .result")) problem.replaceChildren();
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("[data-focus], input:not([type=hidden])")?.focus();
  for (const form of dialog.querySelectorAll("form")) htmx.trigger(form, "opened");
}

document.addEventListener("click", ({ target }) => {
  const { opens, closes, dismiss, space } = target.closest("button")?.dataset ?? {};
  if (space) {
    const count = byId(opens).querySelector("[name=count]");
    const wanted = Number(count.value.normalize("NFKC"));
    if (Number(space) && wanted > Number(space)) count.value = space;
  }
  if (opens) open(byId(opens));
  if (closes !== undefined) target.closest("dialog").close();
  if (dismiss !== undefined) target.closest("button").parentElement.remove();
});

// Of a file and a pasted text, the later counts. A file that she has mended can be chosen again.
const { file, text } = byId("import-form");
text.addEventListener("input", () => (file.value = ""));
file.addEventListener("click", () => (file.value = ""));

document.addEventListener("htmx:before:swap", ({ detail: { ctx, tasks } }) => {
  ctx.renewed = tasks.map(({ target }) => target?.id);
  ctx.focusedText = document.activeElement.defaultValue;
});

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.response.status !== 200 || !ctx.renewed.includes("workspace")) return;
  // Morphing spares the field with the focus, even when it was changed in another tab.
  const field = document.activeElement;
  const isStale = field !== ctx.sourceElement && field.defaultValue !== ctx.focusedText;
  if (isStale && field.matches("[data-saves]:not([data-unsaved])"))
    field.value = field.defaultValue;
  const form = ctx.request.form;
  if (ctx.renewed.includes("changes")) open(byId("changes-dialog"));
  else form?.closest("dialog")?.close();
  if (form?.id === "import-form") form.reset();
  // Morphing changes only the attribute of a box that she has clicked.
  for (const box of byId("details").querySelectorAll("[type=checkbox]:not([data-unsaved])"))
    box.checked = box.defaultChecked;
  const title = byId("set-title").value || say("Untitled set");
  document.title = `${title} · Dungeon Studio`;
  if (ctx.renewed.includes("done")) announce(byId("done-text")?.textContent ?? say("Undone."));
  if (ctx.renewed.includes("done") && document.activeElement === document.body) {
    const next = document.querySelector("#done [data-focus], #levels [data-focus]");
    (next ?? byId("count")).focus({ preventScroll: !next });
  }
});

// Results change without the set, so polling alone would not bring them.
const refresh = () => htmx.trigger(byId("workspace"), "refresh");
addEventListener("visibilitychange", () => document.hidden || refresh());
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
