// Picking and ordering the levels of a set. The rows come from the server; this only moves them.
import { announce, byId } from "../shared/dom.js";
import "../shared/errors.js";

const [form, chosen] = [byId("set"), byId("chosen")];
const most = Number(form.dataset.most);

const nameOf = (row) => row.querySelector(".name").textContent;
const placeOf = (row) =>
  `${nameOf(row)} is level ${[...chosen.children].indexOf(row) + 1} of ${chosen.children.length}.`;

// Buttons are never `disabled`, which would drop the keyboard's focus.
const setAvailable = (button, isAvailable) => button.setAttribute("aria-disabled", !isAvailable);

function refresh() {
  const rows = [...chosen.children];
  for (const row of rows) {
    setAvailable(row.querySelector('[data-change="earlier"]'), row !== rows[0]);
    setAvailable(row.querySelector('[data-change="later"]'), row !== rows.at(-1));
  }
  for (const button of document.querySelectorAll("[data-add]")) {
    const isAdded = rows.some((row) => row.dataset.draft === button.parentElement.dataset.draft);
    button.firstChild.textContent = isAdded ? "Added" : "Add";
    setAvailable(button, !isAdded && rows.length < most);
  }
  setAvailable(byId("sort"), rows.length > 1);
  byId("count").textContent = rows.length
    ? `${rows.length} of at most ${most} levels.`
    : `Add up to ${most} of your drafts.`;
}

// The neighbour moves rather than the row, so that the pressed button keeps the focus.
const CHANGES = {
  earlier(row) {
    row.after(row.previousElementSibling);
    announce(placeOf(row));
  },
  later(row) {
    row.before(row.nextElementSibling);
    announce(placeOf(row));
  },
  drop(row) {
    const neighbour = row.nextElementSibling ?? row.previousElementSibling;
    (neighbour?.querySelector('[data-change="drop"]') ?? byId("count")).focus();
    row.remove();
    announce(`${nameOf(row)} is out of the set.`);
  },
};

let lastPressed = null;

document.addEventListener("click", ({ target, detail: clicks }) => {
  const button = target.closest("[data-add], [data-change]");
  if (!button || button.getAttribute("aria-disabled") === "true") return;
  // The first half of a double click has brought another row under the pointer.
  if (clicks > 1 && lastPressed?.dataset.change && button !== lastPressed) return;
  lastPressed = button;
  const row = button.parentElement;
  if (button.dataset.change) {
    CHANGES[button.dataset.change](row);
    row.scrollIntoView({ block: "nearest" });
  } else {
    chosen.append(row.querySelector("template").content.firstElementChild.cloneNode(true));
    announce(placeOf(chosen.lastElementChild));
  }
  byId("problem").replaceChildren();
});

/** A level without a grade goes last. */
const rankOf = (row) =>
  Number((row.querySelector("option:checked") ?? row).dataset.rank ?? Number.MAX_VALUE);

byId("sort").addEventListener("click", () => {
  chosen.append(...[...chosen.children].sort((one, other) => rankOf(one) - rankOf(other)));
  announce("The easiest level is first, and the hardest last.");
});

form.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.response.status === 409) htmx.trigger(byId("review"), "review");
});
new MutationObserver(refresh).observe(chosen, { childList: true });
new MutationObserver(() => {
  refresh();
  announce(byId("found").textContent);
}).observe(byId("drafts"), { childList: true });

refresh();
