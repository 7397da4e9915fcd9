// @ts-check
// To publish a level that is not saved yet makes a draft of it, which this page must then edit.
import { adoptDraft } from "../core/sending.js";
import "../dialogs/sharing.js";
import { act, state } from "../editor.js";
import { field, form } from "../page.js";

form("share-form").addEventListener("htmx:config:request", ({ detail: { ctx } }) =>
  /** @type {FormData} */ (ctx.request.body).set("first_page", state.origin.firstPage),
);

document.addEventListener("htmx:after:settle", () => {
  const source = field("shared-source")?.value;
  if (source && source !== state.origin.source && !state.saved.address) act(adoptDraft, source);
});
