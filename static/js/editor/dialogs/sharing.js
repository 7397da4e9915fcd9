// @ts-check
// Share: no link is on offer for options that she has changed since, and none is forgotten.
import { attempt } from "../../shared/dom.js";
import { levelOf } from "../../shared/unsent.js";
import { all, field, form, part, targetOf } from "../page.js";

const shareForm = form("share-form");
const options = () => all("#share-options input, .published-options input");
const optionsKey = () => `dungeon-share:${levelOf(field("source").value)}`;

/** Her options while nothing is published. They outlast the first edit, which renames the level. */
let chosen = "";

/** Only what the server will take, as a refused number would keep Share from opening. */
const EXTRA = /^(\d{1,15}|\d{1,3}(,\d{3}){1,4})$/;

function remember() {
  const given = options().filter(
    (input) => input.checked || EXTRA.test(input.value.normalize("NFKC").trim()),
  );
  chosen = String(new URLSearchParams(given.map(({ name, value }) => [name, value])));
  attempt(() => localStorage.setItem(optionsKey(), chosen));
}

shareForm.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (ctx.sourceElement !== shareForm) return;
  const kept = chosen || attempt(() => localStorage.getItem(optionsKey()));
  const fields = /** @type {FormData} */ (ctx.request.body);
  for (const [name, value] of new URLSearchParams(kept ?? "")) fields.set(name, value);
});

shareForm.addEventListener("input", (event) => {
  if (!("stored" in part("share-options").dataset)) remember();
  if (part("publish-changes")) offerToPublish();
  if (!part("share-options").contains(targetOf(event))) return;
  part("copy").inert = true;
  for (const link of all("#copy input[readonly]")) link.value = "";
});

function offerToPublish() {
  const isChanged = options().some(
    (input) => input.checked !== input.defaultChecked || input.value !== input.defaultValue,
  );
  const isCurrent = !isChanged && "current" in part("publish-row").dataset;
  part("up-to-date").hidden = !isCurrent;
  for (const id of ["not-up-to-date", "what-restarts", "publish-changes"])
    part(id).hidden = isCurrent;
}

// A reply for what she had typed a moment ago must not bring its links back.
shareForm.addEventListener("htmx:before:swap", (event) => {
  const { target, request } = event.detail.ctx;
  if (target !== part("copy")) return;
  const [sent, now] = [new URLSearchParams(String(request.body)), new FormData(shareForm)];
  if (["extra", "ask"].some((name) => sent.get(name) !== now.get(name))) event.preventDefault();
  else part("copy").inert = false;
});
for (const failure of ["htmx:response:error", "htmx:error"])
  shareForm.addEventListener(failure, ({ target }) => {
    if (target === part("copy")) part("copy").inert = false;
  });

shareForm.addEventListener("submit", (event) => event.preventDefault());
