// @ts-check
// A set's workspace follows what others do to the set, and says if they replace her words.
import { announce, element } from "../shared/dom.js";
import { say, sentences } from "../shared/say.js";
import { changesTeam, follow } from "./polling.js";

/** @type {(id: string) => HTMLElement} */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const version = () => part("version").dataset.version ?? "";
const refresh = () => htmx.trigger(part("workspace"), "refresh");
let company = "";

const greet = follow({
  page: crypto.getRandomValues(new Uint32Array(3)).join(""),
  address: () => part("workspace").getAttribute("hx-get"),
  version,
  cursor: () => ({}),
  catchUp(latest) {
    // The reply to a request that is under way brings the whole workspace anyway.
    const isNews = latest !== version() && !document.querySelector(".htmx-request");
    if (isNews) refresh();
    return isNews;
  },
  show(others) {
    const here = [...new Set(others.map(({ name }) => name))];
    const now = here.length ? say("Here now: {names}", { names: here }) : "";
    // Someone may have given another name, which the list of guests shows too.
    if (now !== company && now) refresh();
    company = now;
    part("company").textContent = now;
  },
  refused: shutOut,
});

/** The notice quotes what she was typing, since that can no longer be saved. */
function shutOut() {
  const unsaved = [...document.querySelectorAll(":is(input, textarea)[data-unsaved]")];
  const texts = unsaved.map((field) =>
    say("Not saved: “{text}”", { text: Reflect.get(field, "value") }),
  );
  const words = sentences(say("This set was deleted, or is no longer shared with you."), ...texts);
  const link = element(
    "a",
    { className: "button", href: part("replaced").dataset.wayOut },
    say("Go to Sets"),
  );
  const line = element("p", { role: "alert" }, words);
  part("replaced").replaceChildren(element("div", { className: "warning row" }, line, link));
  part("workspace").inert = true;
}

/**
 * The text that this page last saved in each field.
 * @type {Map<HTMLInputElement, string>}
 */
const written = new Map();

/** @type {(field: HTMLInputElement, text: string) => string} */
function replacedWords({ id, name }, text) {
  if (!id.startsWith("set-"))
    return say("Another edit has replaced the level’s title that you wrote: “{text}”", { text });
  if (name === "title")
    return say("Another edit has replaced the set’s title that you wrote: “{text}”", { text });
  if (name === "author")
    return say("Another edit has replaced the set’s author that you wrote: “{text}”", { text });
  if (name === "intro")
    return say("Another edit has replaced the set’s intro that you wrote: “{text}”", { text });
  return say("Another edit has replaced what you wrote: “{text}”", { text });
}

/** @type {(field: HTMLInputElement, text: string) => void} */
function tellReplaced(field, text) {
  const words = replacedWords(field, text);
  const dismiss = element("button", { className: "quiet" }, say("Dismiss"));
  dismiss.dataset.dismiss = "";
  part("replaced").append(
    element("div", { className: "warning row" }, element("p", {}, words), dismiss),
  );
  announce(words);
}

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.response?.status !== 200) return;
  const source = /** @type {HTMLInputElement} */ (ctx.sourceElement);
  if (changesTeam(ctx.request.action)) greet();
  else if (source.matches(":is(textarea, input:not([type]))[data-saves]"))
    written.set(source, source.defaultValue);
  for (const [field, text] of written) {
    if (field.defaultValue === text) continue;
    written.delete(field);
    // Renumbering and its Undo are her own doing.
    const isHers = source.closest("#contents .more, #done") && field.id.startsWith("title-");
    if (text && !isHers && !("unsaved" in field.dataset)) tellReplaced(field, text);
  }
});
