// An earlier release kept a set's form in the browser until it was published. This hands each such
// form to the server, and forgets it only once it is saved there.
import { attempt } from "../shared/dom.js";
import { causeOf, errorLine } from "../shared/errors.js";
import { LANGUAGE_HEADERS } from "../shared/language.js";
import { say, sentences } from "../shared/say.js";

const WAITING = "dungeon-set:";

/** The key ends in the form's action, which is /sets or /sets/<code>. Returns the set's address. */
async function handOver(key) {
  const code = /\/sets\/(\w+)$/.exec(key)?.[1] ?? "";
  const response = await fetch(`/sets/waiting?code=${code}`, {
    method: "POST",
    headers: LANGUAGE_HEADERS,
    body: new URLSearchParams(localStorage.getItem(key)),
  }).catch(() => null);
  if (!response?.ok) throw new Error(causeOf(response?.status ?? 0, await response?.text()));
  localStorage.removeItem(key);
  return response.headers.get("Location");
}

const keys = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) =>
  key.startsWith(WAITING),
);
const saved = [];
for (const key of keys) {
  try {
    saved.push({ key, address: await handOver(key) });
  } catch ({ message }) {
    const words = sentences(
      say("A set that you began earlier could not be saved yet, so it is kept in this browser."),
      message,
    );
    document.querySelector("main").prepend(errorLine(words));
  }
}
// She finds it where she left it: the form for a new set was at /sets/new.
const here = saved.find(({ key }) => key === WAITING + location.pathname.replace(/\/new$/, ""));
if (here && location.pathname !== "/sets") location.replace(here.address);
else if (saved.length) location.reload();
