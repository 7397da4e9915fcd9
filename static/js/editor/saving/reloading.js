// A reload can overtake an edit: the new page is drawn before the edit is saved, and the old page
// lives just long enough to strike it from the outbox. So each reply leaves word for the next page.
import { attempt } from "../../shared/dom.js";
import { levelOf } from "../../shared/unsent.js";
import { state } from "../page.js";

const KEY = "dungeon-acknowledged";

const opened = levelOf(state.source);

/** The source that this page should have been drawn from, if it is behind; else null. */
export let missed = wordFromLastPage();

function wordFromLastPage() {
  const last = attempt(() => JSON.parse(sessionStorage.getItem(KEY)));
  const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
  const isOlder = last && levelOf(last.source) === opened && last.revision > state.revision;
  const predatesDraft = last && isReload && !state.address && last.opened === opened;
  if (isOlder || predatesDraft) return last.source;
  attempt(() => sessionStorage.removeItem(KEY));
  return null;
}

export function leaveWordForNextPage() {
  missed = null;
  const { source, revision, address } = state;
  if (address)
    attempt(() => sessionStorage.setItem(KEY, JSON.stringify({ opened, source, revision })));
}
